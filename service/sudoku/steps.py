"""A deduction as a player sees it."""

from dataclasses import dataclass

from service.sudoku.geometry import CELLS, UNITS, Cell, Mark, Unit, mark
from service.sudoku.logic.catalogue import NO_CEILING
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.walk import Walk
from service.sudoku.logic.wording.narration import narrate
from service.sudoku.logic.wording.phrasebook import Phrasebook


@dataclass(frozen=True, slots=True)
class Link:
    from_: Mark
    to: Mark
    strong: bool
    branch: int
    pattern: str | None


@dataclass(frozen=True, slots=True)
class Step:
    technique: str
    rating: float
    name: str
    placements: tuple[Mark, ...]
    eliminations: tuple[Mark, ...]
    cells: tuple[Cell, ...]
    units: tuple[Unit, ...]
    links: tuple[Link, ...]
    nudge: str
    text: str


def take_step(walk: Walk, solution: bytes, phrases: Phrasebook) -> Step:
    """Move the walk on by its easiest step. Only a reveal looks at the solution."""
    deduction = walk.next_deduction(NO_CEILING) or walk.reveal(solution)
    name, nudge, text = narrate(deduction, walk.board.as_cells(), phrases)
    walk.take(deduction)
    return Step(
        technique=deduction.technique,
        rating=deduction.rating / 10,
        name=name,
        placements=tuple(mark(*candidate) for candidate in deduction.placements),
        eliminations=tuple(mark(*candidate) for candidate in deduction.eliminations),
        cells=tuple(CELLS[cell] for cell in deduction.cells),
        units=tuple(UNITS[unit] for unit in deduction.units),
        links=_links(deduction),
        nudge=nudge,
        text=text,
    )


def _links(deduction: Deduction) -> tuple[Link, ...]:
    return tuple(
        Link(mark(*cause[:2]), mark(*claim[:2]), claim.is_on, branch, pattern.technique if pattern else None)
        for branch, trail in enumerate(deduction.branches)
        for claim, cause, _, pattern in trail
        if cause is not None
    )

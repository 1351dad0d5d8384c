"""A deduction as a player sees it."""

from dataclasses import dataclass

from service.sudoku.geometry import Cell, Mark, Unit
from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.difficulties import NO_CEILING
from service.sudoku.logic.walk import Walk
from service.sudoku.logic.wording.narration import narrate
from service.sudoku.logic.wording.phrasebook import Phrasebook
from service.sudoku.rules import Rules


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
    step = step_of(deduction, walk.board, phrases)
    walk.take(deduction)
    return step


def step_of(deduction: Deduction, board: Board, phrases: Phrasebook) -> Step:
    rules = phrases.rules
    name, nudge, text = narrate(deduction, board, phrases)
    return Step(
        technique=deduction.technique,
        rating=deduction.rating / 10,
        name=name,
        placements=tuple(rules.mark(*candidate) for candidate in deduction.placements),
        eliminations=tuple(rules.mark(*candidate) for candidate in deduction.eliminations),
        cells=tuple(rules.cells[cell] for cell in deduction.cells),
        units=tuple(rules.units[unit] for unit in deduction.units),
        links=_links(deduction, rules),
        nudge=nudge,
        text=text,
    )


def _links(deduction: Deduction, rules: Rules) -> tuple[Link, ...]:
    return tuple(
        Link(
            from_=rules.mark(cause.cell, cause.digit),
            to=rules.mark(claim.cell, claim.digit),
            strong=claim.is_on,
            branch=branch,
            pattern=pattern.technique if pattern else None,
        )
        for branch, trail in enumerate(deduction.branches)
        for claim, cause, _, pattern in trail
        if cause is not None
    )

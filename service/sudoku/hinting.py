"""What should a player do next?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from service.sudoku.errors import InvalidInputError, NotUniqueError
from service.sudoku.geometry import Cell
from service.sudoku.grid import Grid
from service.sudoku.logic.walk import Walk
from service.sudoku.logic.wording.phrasebook import phrasebook
from service.sudoku.search.searcher import NODE_LIMIT
from service.sudoku.solving import only_solution
from service.sudoku.steps import Step, take_step
from service.sudoku.text.marks import read_marks
from service.sudoku.validating import changed_givens, wrong_entries

ANY_DIGIT = ~0
HintStatus = Literal["mistake", "step", "solved"]
PencilMarks = Sequence[Sequence[Sequence[int]]]


@dataclass(frozen=True, slots=True)
class Hint:
    status: HintStatus
    mistakes: tuple[Cell, ...] = ()
    steps: tuple[Step, ...] = ()


def hint(
    grid: Grid,
    puzzle: Grid | None = None,
    *,
    candidates: PencilMarks | None = None,
    language: str = "en",
    node_limit: int = NODE_LIMIT,
) -> Hint:
    """The player's mistakes, or else the easiest steps up to the next placement.

    `candidates` has a list of digits for each cell, row by row: its full pencil marks, or none.
    """
    phrases = phrasebook(language, grid.rules)
    written = [0] * grid.rules.area if candidates is None else read_marks(candidates, grid.rules.size)
    marks = [mask or ANY_DIGIT for mask in written]
    puzzle = puzzle or grid
    if puzzle.rules != grid.rules:
        raise InvalidInputError("grid and puzzle need the same rules")
    solution = _solution_of(puzzle, candidates is not None, node_limit)
    mistakes = {*changed_givens(grid, puzzle), *wrong_entries(grid, puzzle, solution)}
    blanks = [cell for cell, digit in enumerate(grid.cells) if not digit]
    mistakes.update(grid.rules.cells[cell] for cell in blanks if not marks[cell] >> solution.cells[cell] & 1)
    if mistakes:
        return Hint("mistake", mistakes=tuple(sorted(mistakes)))
    if not blanks:
        return Hint("solved")
    walk = Walk(grid)
    for cell in blanks:
        walk.board.keep_only(cell, marks[cell])
    steps = [take_step(walk, solution.cells, phrases)]
    while not steps[-1].placements:
        steps.append(take_step(walk, solution.cells, phrases))
    return Hint("step", steps=tuple(steps))


def _solution_of(puzzle: Grid, has_marks: bool, node_limit: int) -> Grid:
    try:
        return only_solution(puzzle, node_limit=node_limit)
    except NotUniqueError as error:
        if has_marks:
            raise NotUniqueError(
                f"{error}; one that needs its pencil marks to be unique (Sukaku) is not supported"
            ) from None
        raise

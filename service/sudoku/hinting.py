"""What should a player do next?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from service.sudoku.errors import NotUniqueError
from service.sudoku.geometry import CELLS, Cell
from service.sudoku.grid import Grid
from service.sudoku.logic.masks import ALL_DIGITS
from service.sudoku.logic.walk import Walk
from service.sudoku.logic.wording.phrasebook import phrasebook
from service.sudoku.solving import only_solution
from service.sudoku.steps import Step, take_step
from service.sudoku.text.marks import read_marks
from service.sudoku.validating import changed_givens, wrong_entries

HintStatus = Literal["mistake", "step", "solved"]
PencilMarks = Sequence[Sequence[Sequence[int]]]


@dataclass(frozen=True, slots=True)
class Hint:
    status: HintStatus
    mistakes: tuple[Cell, ...] = ()
    steps: tuple[Step, ...] = ()


def hint(
    grid: Grid, puzzle: Grid | None = None, *, candidates: PencilMarks | None = None, language: str = "en"
) -> Hint:
    """The player's mistakes, or else the easiest steps up to the next placement.

    `candidates` is 9x9 lists of digits: a cell's full pencil marks, or none where the player wrote none.
    """
    phrases = phrasebook(language)
    marks = [mask or ALL_DIGITS for mask in ([0] * 81 if candidates is None else read_marks(candidates))]
    puzzle = puzzle or grid
    solution = _solution_of(puzzle, has_marks=candidates is not None)
    mistakes = {*changed_givens(grid, puzzle), *wrong_entries(grid, puzzle, solution)}
    blanks = [cell for cell in range(81) if not grid.cells[cell]]
    mistakes.update(CELLS[cell] for cell in blanks if not marks[cell] >> solution.cells[cell] & 1)
    if mistakes:
        return Hint("mistake", mistakes=tuple(sorted(mistakes)))
    if not blanks:
        return Hint("solved")
    walk = Walk(grid.cells)
    for cell in blanks:
        walk.board.keep_only(cell, marks[cell])
    steps = [take_step(walk, solution.cells, phrases)]
    while not steps[-1].placements:
        steps.append(take_step(walk, solution.cells, phrases))
    return Hint("step", steps=tuple(steps))


def _solution_of(puzzle: Grid, has_marks: bool) -> Grid:
    try:
        return only_solution(puzzle)
    except NotUniqueError as error:
        if has_marks:
            raise NotUniqueError(
                f"{error}; one that needs its pencil marks to be unique (Sukaku) is not supported"
            ) from None
        raise

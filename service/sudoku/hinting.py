"""What should a player do next?"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.geometry import CELLS, Cell
from service.sudoku.grid import Grid
from service.sudoku.logic.masks import ALL_DIGITS, mask_of
from service.sudoku.logic.walk import Walk
from service.sudoku.logic.wording.phrasebook import phrasebook
from service.sudoku.solving import only_solution
from service.sudoku.steps import Step, take_step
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
    marks = [ALL_DIGITS] * 81 if candidates is None else read_pencil_marks(candidates)
    puzzle = puzzle or grid
    solution = only_solution(puzzle)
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


def read_pencil_marks(rows: object) -> list[int]:
    """A mask of digits for each cell. No marks allow every digit."""
    if not isinstance(rows, list | tuple) or len(rows) != 9:
        raise InvalidInputError("the pencil marks need to be 9 rows, each of 9 lists of digits")
    masks = []
    for row, cells in enumerate(rows):
        if not isinstance(cells, list | tuple) or len(cells) != 9:
            raise InvalidInputError(f"row {row + 1} needs to be 9 lists of digits")
        masks += [_mask(Cell(row, col), digits) for col, digits in enumerate(cells)]
    return masks


def _mask(cell: Cell, digits: object) -> int:
    if not isinstance(digits, list | tuple | set | frozenset):
        raise InvalidInputError(f"{cell} is {excerpt(digits)}; it needs to be a list of digits, or []")
    for digit in digits:
        if isinstance(digit, bool) or digit not in range(1, 10):
            raise InvalidInputError(f"{cell} holds {excerpt(digit)}; a pencil mark is 1 to 9")
    return mask_of(map(int, digits)) or ALL_DIGITS

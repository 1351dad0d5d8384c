"""A player's position, checked against its puzzle."""

from typing import Literal, NamedTuple

from service.sudoku.errors import InvalidInputError, NotUniqueError
from service.sudoku.geometry import Cell
from service.sudoku.grid import Grid
from service.sudoku.logic.ladder import Ladder
from service.sudoku.logic.walk import Walk
from service.sudoku.solving import only_solution
from service.sudoku.text.marks import PencilMarks, read_marks
from service.sudoku.validating import changed_givens, wrong_entries

ANY_DIGIT = ~0
HintStatus = Literal["mistake", "step", "solved"]


class Play(NamedTuple):
    grid: Grid
    solution: Grid
    marks: dict[int, int]  # by blank, as a mask
    mistakes: tuple[Cell, ...]

    @property
    def status(self) -> HintStatus:
        return "mistake" if self.mistakes else "step" if self.marks else "solved"

    def walk(self, ladder: Ladder) -> Walk:
        """It may be taken only if there is no mistake."""
        walk = Walk(self.grid, ladder)
        for cell, digits in self.marks.items():
            walk.board.keep_only(cell, digits)
        return walk


def checked_play(grid: Grid, puzzle: Grid | None, candidates: PencilMarks | None, node_limit: int) -> Play:
    written = [0] * grid.rules.area if candidates is None else read_marks(candidates, grid.rules.size)
    puzzle = puzzle or grid
    if puzzle.rules != grid.rules:
        raise InvalidInputError("grid and puzzle need the same rules")
    solution = _solution_of(puzzle, candidates is not None, node_limit)
    marks = {cell: written[cell] or ANY_DIGIT for cell, digit in enumerate(grid.cells) if not digit}
    mistakes = {*changed_givens(grid, puzzle), *wrong_entries(grid, puzzle, solution)}
    mistakes.update(
        grid.rules.cells[cell] for cell, digits in marks.items() if not digits >> solution.cells[cell] & 1
    )
    return Play(grid, solution, marks, tuple(sorted(mistakes)))


def _solution_of(puzzle: Grid, has_marks: bool, node_limit: int) -> Grid:
    try:
        return only_solution(puzzle, node_limit=node_limit)
    except NotUniqueError as error:
        if has_marks:
            raise NotUniqueError(
                f"{error}; one that needs its pencil marks to be unique (Sukaku) is not supported"
            ) from None
        raise

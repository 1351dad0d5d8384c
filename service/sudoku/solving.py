"""How many solutions has a grid, which are they, and what would leave it just one?"""

from dataclasses import dataclass
from typing import Literal

from service.sudoku.conflicts import Conflict, find_conflicts
from service.sudoku.errors import ConflictError, InvalidInputError, NotUniqueError, UnsolvableError
from service.sudoku.geometry import CELLS, Mark, mark
from service.sudoku.grid import Grid
from service.sudoku.search.searcher import NODE_LIMIT, searcher

MAX_COUNT = 100_000
FEWEST_CLUES = 17  # proved by McGuire, Tugemann and Civario in 2012

SolveStatus = Literal["unique", "multiple", "unsolvable", "conflict"]


@dataclass(frozen=True, slots=True)
class SolveResult:
    status: SolveStatus
    grid: Grid
    solution: Grid | None
    alternative: Grid | None
    solution_count: int
    conflicts: tuple[Conflict, ...]
    repairs: tuple[Mark, ...] | None


def count_solutions(grid: Grid, limit: int = 2) -> int:
    """The number of solutions, or `limit` if there are more."""
    if not 1 <= limit <= MAX_COUNT:
        raise InvalidInputError(f"limit must be from 1 to {MAX_COUNT:,}")
    return searcher().count(grid.cells, limit, NODE_LIMIT)


def solve(
    grid: Grid, *, count_limit: int = 2, repair: bool = False, node_limit: int = NODE_LIMIT
) -> SolveResult:
    """Solve any grid. Raises `WorkLimitError` rather than pass `node_limit` in one search."""
    if not 2 <= count_limit <= MAX_COUNT:
        raise InvalidInputError(f"count_limit must be from 2 to {MAX_COUNT:,}")
    search = searcher()
    count = search.count(grid.cells, count_limit, node_limit)
    solutions = search.solutions()
    conflicts = () if count else find_conflicts(grid)
    status: SolveStatus = "conflict" if conflicts else "unsolvable"
    if count:
        status = "unique" if count == 1 else "multiple"
    repairs = None
    if repair:
        repairs = () if count == 1 else _find_repairs(grid, node_limit)
    solution = Grid(solutions[0]) if count else None
    alternative = Grid(solutions[1]) if count > 1 else None
    return SolveResult(status, grid, solution, alternative, count, conflicts, repairs)


def only_solution(puzzle: Grid) -> Grid:
    """The solution of a proper puzzle. For any other grid, an error that says what is wrong."""
    result = solve(puzzle)
    if result.conflicts:
        raise ConflictError(f"the puzzle breaks the rules: {result.conflicts[0]}")
    if result.solution is None:
        raise UnsolvableError("the puzzle has no solution, although no digit repeats")
    if result.alternative is not None:
        one, other = result.solution.cells, result.alternative.cells
        cell = next(cell for cell in range(81) if one[cell] != other[cell])
        raise NotUniqueError(
            f"the puzzle has more than one solution: {CELLS[cell]} can be {one[cell]} or {other[cell]}"
        )
    return result.solution


def is_minimal(puzzle: Grid) -> bool:
    """Whether a proper puzzle needs every one of its givens."""
    return searcher().needs_every_given(puzzle.cells)


def _find_repairs(grid: Grid, node_limit: int) -> tuple[Mark, ...]:
    if grid.clues + 1 < FEWEST_CLUES:
        return ()
    search = searcher()
    return tuple(
        mark(cell, digit)
        for cell in range(81)
        for digit in range(1, 10)
        if search.count(_with_digit(grid.cells, cell, digit), 2, node_limit) == 1
    )


def _with_digit(cells: bytes, cell: int, digit: int) -> bytes:
    return b"%b%c%b" % (cells[:cell], digit, cells[cell + 1 :])

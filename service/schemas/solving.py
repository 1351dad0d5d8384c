"""`/solve` and `/validate`."""

from typing import Annotated

from pydantic import Field, model_validator

from service import sudoku
from service.schemas.base import WHOLE, Reply, Request, example
from service.schemas.grids import EXAMPLE_LINE, EXAMPLE_ROWS, Cell, Conflict, Grid, GridInput, Mark
from service.sudoku.errors import InvalidInputError
from service.sudoku.solving import MAX_COUNT, SolveStatus
from service.sudoku.text.reader import cells_or_raise, read_entry


class SolveRequest(Request):
    model_config = example(grid=EXAMPLE_ROWS)

    grid: GridInput
    count_limit: Annotated[int, Field(ge=2, le=MAX_COUNT), WHOLE] = 2
    """Count solutions up to this many."""
    repair: bool = False
    """List the one-cell changes that would leave exactly one solution."""


class SolveResult(Reply):
    status: SolveStatus
    """`unsolvable` means that no digit repeats, yet there is no solution."""
    grid: Grid
    """The grid as it was read."""
    solution: Grid | None
    alternative: Grid | None
    """A different solution, when there are several."""
    solution_count: int
    """The true count or `count_limit`, whichever is less."""
    conflicts: list[Conflict]
    repairs: list[Mark] | None
    """Each mark that, written over a blank or a given, leaves one solution. Null unless asked."""


class ValidateRequest(Request):
    model_config = example(grid=[[5, 3, 1, 0, 7, 0, 0, 0, 0], *EXAMPLE_ROWS[1:]], puzzle=EXAMPLE_LINE)

    grid: GridInput
    puzzle: GridInput | None = None
    """The givens that the player started from."""

    @model_validator(mode="before")
    @classmethod
    def _read_answer_beside_puzzle(cls, fields: object) -> object:
        if not (isinstance(fields, dict) and isinstance(fields.get("grid"), str)):
            return fields
        try:
            entry = read_entry(fields["grid"])
        except InvalidInputError:
            return fields  # the field's own validation will report it
        read = fields_to_validate(*entry)
        return fields | (read if fields.get("puzzle") is None else {"grid": read["grid"]})


def fields_to_validate(line: int, puzzle: bytes | str, answer: bytes | str | None) -> dict[str, sudoku.Grid]:
    """Where text holds an answer beside its puzzle, the answer is the grid to check."""
    first = sudoku.Grid(cells_or_raise(line, puzzle))
    if answer is None:
        return {"grid": first}
    return {"grid": sudoku.Grid(cells_or_raise(line, answer)), "puzzle": first}


class Validation(Reply):
    valid: bool
    """No conflicts and no changed givens."""
    complete: bool
    """No blanks."""
    solved: bool
    """Valid and complete."""
    solvable: bool
    """The grid, as it stands, has a solution."""
    unique: bool
    """It has exactly one."""
    conflicts: list[Conflict]
    changed_givens: list[Cell]
    """Givens of `puzzle` that are altered or erased in `grid`."""
    mistakes: list[Cell] | None
    """Entries that differ from the solution. Null unless `puzzle` is sent and has one solution."""

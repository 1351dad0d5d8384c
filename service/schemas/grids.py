"""Grids, and places in a grid."""

from operator import attrgetter
from typing import Annotated, Any

from pydantic import Field, GetPydanticSchema, PlainSerializer, PlainValidator, WithJsonSchema
from pydantic_core import core_schema
from typing_extensions import TypeAliasType

from service import sudoku
from service.schemas.base import Reply
from service.sudoku.errors import excerpt
from service.sudoku.geometry import UnitKind

EXAMPLE_LINE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
EXAMPLE_ROWS = sudoku.Grid.parse(EXAMPLE_LINE).rows


def _read_grid(value: object) -> sudoku.Grid:
    if isinstance(value, sudoku.Grid):
        return value
    if isinstance(value, list):
        return sudoku.Grid.from_rows(value)
    if isinstance(value, str):
        return sudoku.Grid.parse(value)
    raise ValueError(f"a grid is 9 lists of 9 cells, or text; this is {excerpt(value)}")


def array_of(length: int, items: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": items, "minItems": length, "maxItems": length}


_CELL = {"type": "integer", "minimum": 0, "maximum": 9}
_CELL_OR_NULL = _CELL | {"type": ["integer", "null"]}
_ANY_FORM = {
    "description": "9 rows of 9 cells, 81 cells, 9 strings of 9 characters, or text such as 81 characters. "
    "A blank is 0 or null, or `.` in a string.",
    "anyOf": [
        array_of(9, array_of(9, _CELL_OR_NULL)),
        array_of(81, _CELL_OR_NULL),
        array_of(9, {"type": "string", "minLength": 9, "maxLength": 9}),
        {"type": "string", "minLength": 81},
    ],
}
_ROWS = array_of(9, array_of(9, _CELL)) | {"description": "9 rows of 9 cells, with 0 for a blank."}

GridInput = TypeAliasType(
    "GridInput", Annotated[sudoku.Grid, PlainValidator(_read_grid), WithJsonSchema(_ANY_FORM)]
)
Grid = TypeAliasType(
    "Grid",
    Annotated[
        sudoku.Grid,
        GetPydanticSchema(lambda kind, _: core_schema.is_instance_schema(kind)),
        PlainSerializer(attrgetter("rows"), return_type=list[list[int]]),
        WithJsonSchema(_ROWS),
    ],
)

Index = Annotated[int, Field(ge=0, le=8)]
Digit = Annotated[int, Field(ge=1, le=9)]


class Cell(Reply):
    """Counted from 0, so that `grid[row][col]` works."""

    row: Index
    col: Index


class Mark(Cell):
    """A digit in a cell."""

    digit: Digit


class Unit(Reply):
    """Counted from 0. Boxes run left to right, then down."""

    kind: UnitKind
    index: Index


class Conflict(Reply):
    """A digit that stands more than once in a unit."""

    unit: Unit
    digit: Digit
    cells: list[Cell]

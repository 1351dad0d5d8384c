"""The board's vocabulary.

cell       one of 81 squares, numbered 0 to 80 row by row
digit      1 to 9; 0 stands for a blank
unit       a box, a column or a row: nine cells that hold each digit once
peer       another cell in one of a cell's three units
given      a digit that the puzzle starts with; also called a clue
candidate  a digit that a blank cell may still hold
"""

from typing import Literal, NamedTuple

UnitKind = Literal["box", "column", "row"]


class Cell(NamedTuple):
    """A square, counted from 0, so that `rows[row][col]` works."""

    row: int
    col: int

    def __str__(self) -> str:
        return f"r{self.row + 1}c{self.col + 1}"


class Mark(NamedTuple):
    """A digit in a cell."""

    row: int
    col: int
    digit: int


class Unit(NamedTuple):
    """A box, column or row, counted from 0. Boxes run left to right, then down."""

    kind: UnitKind
    index: int  # type: ignore[assignment]  # shadows tuple.index, which nothing needs

    def __str__(self) -> str:
        return f"{self.kind} {self.index + 1}"


CELLS = tuple(Cell(*divmod(cell, 9)) for cell in range(81))

# Units are numbered 0 to 26 in the order that Sudoku Explainer scans them.
_KINDS: tuple[UnitKind, ...] = ("box", "column", "row")
UNITS = tuple(Unit(kind, index) for kind in _KINDS for index in range(9))
UNITS_OF = tuple((row // 3 * 3 + col // 3, 9 + col, 18 + row) for row, col in CELLS)
UNIT_CELLS = tuple(tuple(cell for cell in range(81) if unit in UNITS_OF[cell]) for unit in range(27))
PEERS = tuple(
    tuple(sorted({peer for unit in UNITS_OF[cell] for peer in UNIT_CELLS[unit]} - {cell}))
    for cell in range(81)
)


def mark(cell: int, digit: int) -> Mark:
    return Mark(*CELLS[cell], digit)

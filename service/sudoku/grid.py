"""An immutable 9x9 grid."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from service.sudoku.errors import InvalidInputError
from service.sudoku.text.arrays import read_array
from service.sudoku.text.reader import read_one
from service.sudoku.text.writer import as_block, as_line

_CELL_VALUES = bytes(range(10))


@dataclass(frozen=True, slots=True, repr=False)
class Grid:
    """81 cells, row by row, each 1 to 9 or 0 for a blank. The digits may break the rules."""

    cells: bytes

    def __post_init__(self) -> None:
        # The compiled engine indexes its tables with these values, unchecked.
        cells = self.cells
        if type(cells) is not bytes or len(cells) != 81 or cells.translate(None, _CELL_VALUES):
            raise InvalidInputError("a grid's cells are 81 bytes from 0 to 9; for text, use Grid.parse")

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read the givens of one puzzle, from 81 characters or from pasted text."""
        return cls(read_one(text).givens)

    @classmethod
    def from_rows(cls, rows: Sequence[object]) -> Self:
        """Read 9 lists of 9 cells, 9 strings of 9 characters, or one list of 81 cells."""
        return cls(read_array(rows))

    @property
    def rows(self) -> list[list[int]]:
        return memoryview(self.cells).cast("B", (9, 9)).tolist()  # type: ignore[return-value]

    @property
    def line(self) -> str:
        """81 characters, with `.` for a blank."""
        return as_line(self.cells)

    @property
    def clues(self) -> int:
        return 81 - self.cells.count(0)

    def __str__(self) -> str:
        return as_block(self.cells)

    def __repr__(self) -> str:
        return f"Grid.parse({self.line!r})"

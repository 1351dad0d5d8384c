"""Find repeated digits."""

from dataclasses import dataclass

from service.sudoku.geometry import CELLS, UNIT_CELLS, UNITS, Cell, Unit
from service.sudoku.grid import Grid


@dataclass(frozen=True, slots=True)
class Conflict:
    """A digit that stands more than once in a unit."""

    unit: Unit
    digit: int
    cells: tuple[Cell, ...]

    def __str__(self) -> str:
        return f"{self.unit} has more than one {self.digit} ({', '.join(map(str, self.cells))})"


def find_conflicts(grid: Grid) -> tuple[Conflict, ...]:
    conflicts = []
    for unit, cells in zip(UNITS, UNIT_CELLS, strict=True):
        digits = bytes(map(grid.cells.__getitem__, cells))
        for digit in sorted(set(digits) - {0}):
            if digits.count(digit) > 1:
                holders = tuple(CELLS[cell] for cell in cells if grid.cells[cell] == digit)
                conflicts.append(Conflict(unit, digit, holders))
    return tuple(conflicts)

"""Is a grid another one in disguise?"""

import hashlib

from service.sudoku.conflicts import find_conflicts
from service.sudoku.errors import ConflictError, InvalidInputError
from service.sudoku.grid import Grid
from service.sudoku.making.minlex import Minlex, has_conflict
from service.sudoku.text.writer import as_line


def fingerprint(grid: Grid) -> str:
    """The least line that a classic 9x9 can become by transposing, reordering its lines and relabelling.

    Two grids are disguises of each other exactly when their fingerprints are equal.
    """
    if not grid.rules.is_classic:
        raise InvalidInputError("only a classic 9x9 has a fingerprint")
    return as_line(_least_form(grid))


def identity(grid: Grid) -> bytes:
    """A short key that copies share: of a classic 9x9 any disguise, and of another kind a relabelling."""
    form = _least_form(grid) if grid.rules.is_classic else _relabelled(grid).text.encode()
    return hashlib.blake2b(form, digest_size=15).digest()  # the longest that Python stores in 48 bytes


def _least_form(grid: Grid) -> bytes:
    if has_conflict(grid.cells):
        raise ConflictError(f"the grid breaks the rules: {find_conflicts(grid)[0]}")
    return Minlex().of(grid.cells)


def _relabelled(grid: Grid) -> Grid:
    if grid.rules.cages:  # whose sums tell the digits apart
        return grid
    labels = {digit: label for label, digit in enumerate(dict.fromkeys(b"\0" + grid.cells))}
    return Grid(bytes(labels[digit] for digit in grid.cells), grid.rules)

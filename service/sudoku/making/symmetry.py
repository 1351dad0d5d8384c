"""The symmetries that a puzzle's pattern of givens can have."""

from collections.abc import Callable
from typing import Literal

Symmetry = Literal["none", "rotational", "quarter_turn", "mirror", "diagonal"]

_IMAGE: dict[Symmetry, Callable[[int, int], tuple[int, int]]] = {
    "none": lambda row, col: (row, col),
    "rotational": lambda row, col: (8 - row, 8 - col),
    "quarter_turn": lambda row, col: (col, 8 - row),
    "mirror": lambda row, col: (row, 8 - col),
    "diagonal": lambda row, col: (col, row),
}


def _orbit(cell: int, symmetry: Symmetry) -> bytes:
    cells = set()
    while cell not in cells:
        cells.add(cell)
        row, col = _IMAGE[symmetry](*divmod(cell, 9))
        cell = row * 9 + col
    return bytes(sorted(cells))


# An orbit is a group of cells that are all given or all blank.
ORBITS = {symmetry: sorted({_orbit(cell, symmetry) for cell in range(81)}) for symmetry in _IMAGE}


def allows_clues(symmetry: Symmetry, fewest: int, most: int) -> bool:
    """Whether some pattern with this symmetry has from `fewest` to `most` givens."""
    # Orbits of four, and the centre. The other symmetries can make any count.
    return any(symmetry != "quarter_turn" or clues % 4 < 2 for clues in range(fewest, most + 1))

"""Masks as lists, for the code that describes a pattern once it is found."""

from collections.abc import Iterable

from service.sudoku.geometry import PEERS, UNIT_CELLS

ALL_DIGITS = 0b11_1111_1110
MEMBERS = [tuple(bit for bit in range(10) if mask >> bit & 1) for mask in range(1024)]
_PEER_SETS = [frozenset(peers) for peers in PEERS]


def mask_of(members: Iterable[int]) -> int:
    return sum({1 << member for member in members})


def cells_at(unit: int, places: int) -> list[int]:
    cells = UNIT_CELLS[unit]
    return [cells[place] for place in MEMBERS[places]]


def common_peers(cells: Iterable[int]) -> list[int]:
    return sorted(frozenset.intersection(*[_PEER_SETS[cell] for cell in cells]))

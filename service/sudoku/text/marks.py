"""Pencil marks as masks, with a bit for each of the digits 1 to 9."""

from collections.abc import Iterable, Sequence

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.geometry import PEERS, Cell

ALL_DIGITS = 0b11_1111_1110


def mask_of(digits: Iterable[str | int]) -> int:
    return sum({1 << int(digit) for digit in digits})


def digits_of(mask: int) -> list[int]:
    return [digit for digit in range(1, mask.bit_length()) if mask >> digit & 1]


def open_marks(cells: bytes) -> list[int]:
    """For each blank, the digits that none of its peers holds."""
    return [
        0 if digit else ALL_DIGITS & ~mask_of([cells[peer] for peer in peers])
        for digit, peers in zip(cells, PEERS, strict=True)
    ]


def read_marks(rows: object) -> tuple[int, ...]:
    """From 9x9 lists of digits."""
    if not isinstance(rows, list | tuple) or len(rows) != 9:
        raise InvalidInputError("the pencil marks need to be 9 rows, each of 9 lists of digits")
    masks = []
    for row, cells in enumerate(rows):
        if not isinstance(cells, list | tuple) or len(cells) != 9:
            raise InvalidInputError(f"row {row + 1} needs to be 9 lists of digits")
        masks += [_checked_mask(Cell(row, col), digits) for col, digits in enumerate(cells)]
    return tuple(masks)


def as_lists(marks: Sequence[int]) -> list[list[list[int]]]:
    return [[digits_of(mask) for mask in marks[start : start + 9]] for start in range(0, 81, 9)]


def _checked_mask(cell: Cell, digits: object) -> int:
    if not isinstance(digits, list | tuple | set | frozenset):
        raise InvalidInputError(f"{cell} is {excerpt(digits)}; it needs to be a list of digits, or []")
    for digit in digits:
        if isinstance(digit, bool) or digit not in range(1, 10):
            raise InvalidInputError(f"{cell} holds {excerpt(digit)}; a pencil mark is 1 to 9")
    return mask_of(digits)

"""Write a grid or a position as text."""

from collections.abc import Sequence
from math import isqrt

from service.sudoku.geometry import CELLS
from service.sudoku.text.marks import digits_of, open_marks

DIGITS = "123456789ABCDEFG"
_CHARACTERS = bytes.maketrans(bytes(range(17)), f".{DIGITS}".encode())


def as_line(cells: bytes) -> str:
    return cells.translate(_CHARACTERS).decode()


def as_block(cells: bytes) -> str:
    """A line for each row, with a space between cells."""
    line, size = as_line(cells), isqrt(len(cells))
    return "\n".join(" ".join(line[start : start + size]) for start in range(0, len(line), size))


def as_pencil_grid(cells: bytes, marks: Sequence[int]) -> str:
    """As the forums paste it: each cell is its digit or its marks."""
    texts = ["".join(map(str, digits)) or "." for digits in _options(cells, marks)]
    widths = [max(map(len, texts[column::9])) for column in range(9)]
    rule = "+" + "+".join("-" * (sum(widths[first : first + 3]) + 6) for first in (0, 3, 6)) + "+"
    lines = [rule]
    for row in range(9):
        padded = list(map(str.ljust, texts[row * 9 : row * 9 + 9], widths))
        lines.append("| " + " | ".join("  ".join(padded[first : first + 3]) for first in (0, 3, 6)) + " |")
        lines += [rule] * (row % 3 == 2)
    return "\n".join(lines)


def as_sukaku(cells: bytes, marks: Sequence[int]) -> str:
    """729 characters."""
    options = _options(cells, marks)
    return "".join(str(digit) if digit in digits else "." for digits in options for digit in range(1, 10))


def as_hodoku(givens: bytes, cells: bytes, marks: Sequence[int]) -> str:
    grid = "".join(
        "+" * (digit != given) + str(digit or ".") for given, digit in zip(givens, cells, strict=True)
    )
    struck = [
        f"{digit}{row + 1}{col + 1}"
        for (row, col), possible, kept in zip(CELLS, open_marks(cells), marks, strict=True)
        for digit in digits_of(possible & ~kept if kept else 0)
    ]
    return f":0000:x:{grid}:{' '.join(sorted(struck))}::"


def _options(cells: bytes, marks: Sequence[int]) -> list[list[int]]:
    """A blank with no marks gets every digit that its peers allow."""
    each = zip(cells, marks, open_marks(cells), strict=True)
    return [[digit] if digit else digits_of(kept or possible) for digit, kept, possible in each]

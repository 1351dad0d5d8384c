"""What the reader finds."""

from typing import NamedTuple


class Entry(NamedTuple):
    """A puzzle, or the damage where one should be. A `str` in place of cells says what is wrong."""

    line: int  # where it begins, from 1
    puzzle: bytes | str
    answer: bytes | str | None = None

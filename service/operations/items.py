"""The items of a batch: read from a file, or numbered from a seed."""

from collections.abc import Iterable, Iterator
from typing import IO, Any

from service.sudoku import Rules
from service.sudoku.text.position import Found, Position
from service.sudoku.text.reader import read_file

# An index, a line number or 0, and then what the reader found there, or the seed of a puzzle to make.
Item = tuple[int, int, Found | str]


class Chunk(list[Item]):
    """Items for one trip to a worker. Its positions travel as plain tuples, which pickle far faster."""

    def __reduce__(self) -> tuple[Any, ...]:
        plain = [(index, line, tuple(own) if type(own) is Position else own) for index, line, own in self]
        return _with_positions, (plain,)


def _with_positions(plain: Iterable[tuple[int, int, Any]]) -> list[Item]:
    return [(index, line, Position._make(own) if type(own) is tuple else own) for index, line, own in plain]


def items_in(
    stream: IO[bytes], first_index: int = 0, most_lines: int | None = None, rules: Rules | None = None
) -> Iterator[Item]:
    """The puzzles of a file in any form. `rules` are for those that bring none."""
    return (
        (index, found.line, found)
        for index, found in enumerate(read_file(stream, most_lines, rules), first_index)
    )

"""Where the puzzles come from: files, standard input, or the command line itself."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import IO, Annotated

import typer

from service.operations.items import Item, items_in
from service.sudoku.text.position import Damage
from service.sudoku.text.reader import NOTHING_FOUND
from service.sudoku.text.symbols import SYMBOLS

Files = Annotated[
    list[str] | None,
    typer.Argument(help="Puzzle files in any form, or a puzzle as 81 characters. Default: standard input."),
]


class Sources:
    def __init__(self, names: list[str] | None) -> None:
        self._names = names or ["-"]
        self._firsts: list[int] = []  # the first index of each source that has been opened
        self._sizes = [Path(name).stat().st_size if _is_file(name) else 0 for name in self._names]
        self._read = 0

    @property
    def share_read(self) -> float | None:
        """None when the size is not known."""
        return self._read / sum(self._sizes) if all(self._sizes) else None

    def name_of(self, index: int) -> str:
        """The file that an item came from, as the start of a message."""
        name = self._names[sum(first <= index for first in self._firsts) - 1]
        return f"{name}: " if _is_file(name) else ""

    def items(self) -> Iterator[Item]:
        index = 0
        for number, name in enumerate(self._names):
            self._firsts.append(index)
            with nullcontext(sys.stdin.buffer) if name == "-" else _opened(name) as stream:
                for item in items_in(stream, index):
                    if self._sizes[number] and index % 64 == 0:
                        self._read = sum(self._sizes[:number]) + stream.tell()
                    index += 1
                    yield item
            if index == self._firsts[-1]:  # damage like any other, so that the other files are still answered
                yield index, 1, Damage(1, NOTHING_FOUND)
                index += 1


def _is_file(name: str) -> bool:
    """Not standard input, nor a puzzle, whole or damaged, that is given as an argument."""
    is_like_a_puzzle = sum(map(name.count, SYMBOLS)) >= 70
    # `Path.exists` would raise on a long name.
    return name != "-" and (not is_like_a_puzzle or os.path.exists(name))  # noqa: PTH110


def _opened(name: str) -> IO[bytes]:
    return Path(name).open("rb") if _is_file(name) else io.BytesIO(os.fsencode(name))

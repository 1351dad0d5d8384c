"""The items of a batch: read from a file, or numbered from a seed."""

import hashlib
import io
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import IO

from service.sudoku.errors import TooLargeError
from service.sudoku.text.decoding import SAMPLE, encoding_of
from service.sudoku.text.reader import read_entries

LONGEST_LINE = 64 * 2**20  # a whole XML or JSON file may be one line
_JSON_OBJECT = re.compile(r'\s*\{\s*"')

# An index, a line number or 0, and then the item: the text of a request, or a puzzle and an answer
# as the reader found them. Plain tuples, because they travel to workers fastest.
Item = tuple[int, int, str | tuple[bytes | str, bytes | str | None]]


def _lines_of(stream: IO[bytes]) -> Iterator[str]:
    """A byte that cannot be decoded spoils only its own line."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    text = io.TextIOWrapper(buffered, encoding_of(buffered.peek(SAMPLE)), errors="replace")
    try:
        while line := text.readline(LONGEST_LINE):
            if len(line) == LONGEST_LINE:
                raise TooLargeError(f"a line is over {LONGEST_LINE:,} characters long")
            yield line
    finally:
        if not buffered.closed:
            text.detach()  # the stream is the caller's to close


def items_in(stream: IO[bytes], first_index: int = 0, most_lines: int | None = None) -> Iterator[Item]:
    """The puzzles of a file in any form, or its JSON Lines of requests."""
    rest = _lines_of(stream)
    head = list(islice(rest, 20))
    if any(map(_JSON_OBJECT.match, head)):
        requests = ((number, line) for number, line in enumerate(chain(head, rest), 1) if not line.isspace())
        return ((index, number, line) for index, (number, line) in enumerate(requests, first_index))
    entries = enumerate(read_entries(chain(head, rest), most_lines), first_index)
    return ((index, line, (puzzle, answer)) for index, (line, puzzle, answer) in entries)


def seed_of_item(seed: str, index: int) -> str:
    """Part of the promise that seeds last."""
    return hashlib.sha256(f"{index} {seed}".encode()).hexdigest()[:16]

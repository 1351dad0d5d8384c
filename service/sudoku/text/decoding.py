"""Bytes to text: UTF-8 or UTF-16, with or without a byte-order mark, or a legacy code page."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import IO

from service.sudoku.errors import InvalidInputError
from service.sudoku.text.characters import folded

SAMPLE = 4096  # bytes that are enough to tell the encoding
# Only no-break spaces, middle dots, full-width digits and box drawing matter, and these cover them.
CODE_PAGES = ("cp1252", "gb18030", "cp932", "cp950", "cp437")

_UNDECODED = re.compile("[\udc80-\udcff]")


def encoding_of(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    sample = start[:SAMPLE]
    # UTF-8 text has no 00 or FF bytes. In UTF-16, each digit has one, always on the same side.
    even, odd = (side.count(0) + side.count(0xFF) for side in (sample[::2], sample[1::2]))
    if max(even, odd) * 10 <= len(sample):
        return "utf-8-sig"
    return "utf-16-be" if even > odd else "utf-16-le"


def decode(content: bytes) -> str:
    """For JSON, which has no code pages."""
    try:
        return content.decode(encoding_of(content))
    except UnicodeDecodeError as error:
        raise InvalidInputError(f"the text is neither UTF-8 nor UTF-16: see byte {error.start + 1}") from None


def decode_any(content: bytes) -> str:
    with line_reader(io.BytesIO(content)) as read_line:
        return "".join(iter(lambda: read_line(-1), ""))


@contextmanager
def line_reader(stream: IO[bytes]) -> Iterator[Callable[[int], str]]:
    """Gives a `readline`. A byte that cannot be decoded spoils only its own line."""
    buffered = stream if isinstance(stream, io.BufferedReader) else io.BufferedReader(stream)  # type: ignore[type-var]
    encoding = encoding_of(buffered.peek(SAMPLE))
    text = io.TextIOWrapper(buffered, encoding, "surrogateescape" if encoding == "utf-8-sig" else "replace")

    def read_line(longest: int) -> str:
        line = text.readline(longest)
        return line if line.isascii() or not _UNDECODED.search(line) else _from_code_page(line)

    try:
        yield read_line
    finally:
        if not buffered.closed:  # the stream is the caller's to close
            text.detach()
            if buffered is not stream:
                buffered.detach()


def _from_code_page(line: str) -> str:
    """The first reading in which every character has a meaning in a grid, or else Western European."""
    content = line.encode(errors="surrogateescape")
    readings = [content.decode(page, "replace") for page in CODE_PAGES]
    return min(readings, key=lambda reading: not folded(reading).isascii())

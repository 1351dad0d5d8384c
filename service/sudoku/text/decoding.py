"""Bytes to text: UTF-8 or UTF-16, with or without a byte-order mark."""

import codecs

from service.sudoku.errors import InvalidInputError

SAMPLE = 4096  # bytes that are enough to tell the encoding


def encoding_of(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    sample = start[:SAMPLE]
    if 0 not in sample:
        return "utf-8-sig"
    # UTF-8 text has no zero bytes. In UTF-16, each digit and line break has one, always on one side.
    return "utf-16-be" if sample[::2].count(0) > sample[1::2].count(0) else "utf-16-le"


def decode(content: bytes) -> str:
    try:
        return content.decode(encoding_of(content))
    except UnicodeDecodeError as error:
        raise InvalidInputError(f"the text is neither UTF-8 nor UTF-16: see byte {error.start + 1}") from None

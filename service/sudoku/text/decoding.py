"""Bytes to text: UTF-8 or UTF-16, with or without a byte-order mark."""

import codecs

from service.sudoku.errors import InvalidInputError

SAMPLE = 4096  # bytes that are enough to tell the encoding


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
    try:
        return content.decode(encoding_of(content))
    except UnicodeDecodeError as error:
        raise InvalidInputError(f"the text is neither UTF-8 nor UTF-16: see byte {error.start + 1}") from None

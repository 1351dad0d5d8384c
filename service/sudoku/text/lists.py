"""Unfold bracketed lists, as Python, NumPy and JSON print them, into one row or one grid a line."""

import re
from collections.abc import Iterable, Iterator

NumberedLine = tuple[int, str]

# `[[5, 3`, perhaps after `grid =` or `array(`.
_OPENING = re.compile(
    r"""\s*(?:[A-Za-z_][\w .:=(\[\]]{0,60}?[=(:]\s*)?(?=\[\s*(?:$|[\[\d"'.]|None|null|nan))"""
)
_PIECE = re.compile(r"""[\[\]]|"[^"\[\]]{9,}"|'[^'\[\]]{9,}'|[^\[\]"']+|["']""")
_STRING_OF_CELLS = re.compile(r"""["'][^,]{9,}["']""")
_COMMENT = re.compile(r"#.*|//.*")
_NO_LIST_HAS = re.compile(r"""^\s*(?:[^\s,"'\[\]]{9}|[A-Za-z]{5})""")  # compact cells, or a title


def unfolded(lines: Iterable[NumberedLine]) -> Iterator[NumberedLine]:
    """Each innermost list, or string in a list, becomes a line. Other lines pass through."""
    depth = 0
    start, parts = 0, list[str]()
    for number, line in lines:
        if depth and (_NO_LIST_HAS.match(line) or len(parts) > 1000):  # a bracket was never closed
            yield from _flush(start, parts)
            depth = 0
        if not depth:
            opening = _OPENING.match(line) if "[" in line else None
            if opening is None:
                yield number, line
                continue
            line = line[opening.end() :]
        previous = ""
        for match in _PIECE.finditer(_COMMENT.sub("", line)):
            piece = match[0]
            if piece in ("[", "]"):
                yield from _flush(start, parts)
                depth = max(0, depth + (1 if piece == "[" else -1))
                if piece == previous:  # the edge of a grid
                    yield number, ""
            elif not depth:
                yield number, piece.lstrip("),;")
            elif _STRING_OF_CELLS.fullmatch(piece):
                yield from _flush(start, parts)
                yield number, piece[1:-1]
            elif parts or piece.strip(", \t"):
                start = start if parts else number
                parts.append(piece)
            previous = piece
        if parts:
            parts.append(" ")
    yield from _flush(start, parts)


def _flush(start: int, parts: list[str]) -> Iterator[NumberedLine]:
    if parts:
        yield start, "".join(parts).strip(", \t")
        parts.clear()

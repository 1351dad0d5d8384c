"""Cages: dashed outlines, each broken at its top left corner for the sum."""

from collections.abc import Iterator
from itertools import count, product
from math import ceil
from string import ascii_lowercase

from service.printing.outlines import outline, pieces
from service.printing.shapes import Lines, Point, Segment, Shape, Text
from service.sudoku import Rules
from service.sudoku.geometry import Cell

INSET = 0.1
DASH_PERIOD = INSET  # every side is then a whole number of periods, so every corner is inked
SUM_SIZE = 0.26
SUM_LEFT = 0.075
SUM_MIDDLE = 0.18
SUM_BOTTOM = 0.3  # below this, a cell is free for its digit or its marks
FIGURE_WIDTH = 0.64  # of the size


def cage_shapes(rules: Rules, line_width: float) -> list[Shape]:
    segments: list[Segment] = []
    sums = []
    for piece, label in _labelled_pieces(rules):
        size = SUM_SIZE * min(1, 4 / len(label))
        width = len(label) * FIGURE_WIDTH * size
        top, left, *others = outline(piece, INSET)
        segments += [*_shortened(top, width), *_shortened(left, SUM_BOTTOM - INSET), *others]
        middle = Point(piece[0].col + SUM_LEFT + width / 2, piece[0].row + SUM_MIDDLE)
        sums.append(Text(label, middle, size))
    return [Lines(segments, line_width, dash_period=DASH_PERIOD), *sums] if sums else []


def has_split_cage(rules: Rules) -> bool:
    return any(len(pieces(cage.cells)) > 1 for cage in rules.cages)


def _labelled_pieces(rules: Rules) -> Iterator[tuple[list[Cell], str]]:
    """The pieces of a split cage share a letter. With a sum each, they would pass for separate cages."""
    letters = ("".join(word) for length in count(1) for word in product(ascii_lowercase, repeat=length))
    for cage in rules.cages:
        first, *others = pieces(cage.cells)
        letter = next(letters) if others else ""
        yield first, f"{cage.sum}{letter}"
        for piece in others:
            yield piece, letter


def _shortened(side: Segment, room: float) -> list[Segment]:
    """Without the dashes in its first `room`. It runs rightwards or downwards."""
    start, end = side
    cut = ceil(room / DASH_PERIOD) * DASH_PERIOD
    start = Point(start.x + cut, start.y) if start.y == end.y else Point(start.x, start.y + cut)
    return [(start, end)] if max(end.x - start.x, end.y - start.y) > DASH_PERIOD / 2 else []

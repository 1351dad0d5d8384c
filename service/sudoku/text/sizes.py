"""Recognise a grid of another size where no size is known."""

from itertools import islice

from service.sudoku.rules import SIZES
from service.sudoku.text.dispatch import found_in, lines_of
from service.sudoku.text.forms import sized
from service.sudoku.text.position import Position

OTHER_SIZES = tuple(size for size in SIZES if size != 9)
# Enough for 16x16 with all its borders.
LONGEST_GRID, MOST_LINES = 4_000, 40


def grid_of_another_size(text: str) -> Position | None:
    """If the text is just one, and whole."""
    if len(text) > LONGEST_GRID:
        return None
    if text.count("\n") > MOST_LINES or text.lstrip().startswith("["):
        text = " ".join(text.split())  # an array may have a line for each cell
    for size in OTHER_SIZES:
        if size * size <= len(text):
            found = list(islice(found_in(lines_of(text, size=size), [sized]), 2))
            if len(found) == 1 and isinstance(found[0], Position):
                return found[0]
    return None

"""Boards drawn by hand. Cells are named as players name them: `r1c3`."""

from service.sudoku import Grid
from service.sudoku.logic.board import Board
from service.sudoku.logic.masks import mask_of


def at(name):
    return (int(name[1]) - 1) * 9 + int(name[3]) - 1


def board(**marks):
    """An empty grid in which the named cells have only these digits, and the others all nine."""
    drawn = Board()
    drawn.load(bytes(81))
    for name, digits in marks.items():
        drawn.keep_only(at(name), mask_of(map(int, str(digits))))
    return drawn


def board_at(line, marks):
    """A position in a real puzzle."""
    drawn = Board()
    drawn.load(Grid.parse(line).cells)
    for cell, digits in marks.items():
        drawn.keep_only(cell, mask_of(digits))
    return drawn


def confine(drawn, digits, unit, names):
    """Leave the digits no place in a unit but the named cells."""
    for cell in set(unit) - {at(name) for name in names.split()}:
        drawn.keep_only(cell, ~mask_of(map(int, str(digits))))
    return drawn


def removed(deduction):
    """Eliminations, as in `r1c3-5`."""
    return {f"r{cell // 9 + 1}c{cell % 9 + 1}-{digit}" for cell, digit in deduction.eliminations}

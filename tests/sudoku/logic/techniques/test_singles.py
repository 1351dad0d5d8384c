import pytest

from service.sudoku import Grid
from service.sudoku.logic.techniques.singles import hidden_single, naked_single
from tests.support.boards import at, board, confine
from tests.support.oracle import BOXES, ROWS


@pytest.mark.parametrize(
    ("unit", "technique"), [(BOXES[4], "hidden_single_box"), (ROWS[4], "hidden_single_line")]
)
def test_hidden_single(unit, technique):
    found = hidden_single(confine(board(), 7, unit, "r5c5"))
    assert (found.technique, found.placements) == (technique, [(at("r5c5"), 7)])
    assert hidden_single(confine(board(), 7, unit, "r5c5 r5c6")) is None


def test_full_house():
    drawn = board()
    drawn.load(Grid.parse("12345678".ljust(81, ".")).cells)
    found = hidden_single(drawn)
    assert (found.technique, found.placements) == ("full_house", [(8, 9)])
    drawn.load(Grid.parse("1234567".ljust(81, ".")).cells)
    assert hidden_single(drawn) is None


def test_naked_single():
    assert naked_single(board(r2c3=4)).placements == [(at("r2c3"), 4)]
    assert naked_single(board(r2c3=45)) is None

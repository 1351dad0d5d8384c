import pytest

from service.sudoku import Grid
from tests.support.boards import at, board, confine, first
from tests.support.oracle import BOXES, ROWS


@pytest.mark.parametrize(
    ("unit", "technique"), [(BOXES[4], "hidden_single_box"), (ROWS[4], "hidden_single_line")]
)
def test_hidden_single(unit, technique):
    found = first(confine(board(), 7, unit, "r5c5"), technique)
    assert (found.technique, found.placements) == (technique, [(at("r5c5"), 7)])
    assert first(confine(board(), 7, unit, "r5c5 r5c6"), technique) is None


def test_full_house():
    drawn = board()
    drawn.load(Grid.parse("12345678".ljust(81, ".")).cells)
    found = first(drawn, "full_house")
    assert (found.technique, found.placements) == ("full_house", [(8, 9)])
    drawn.load(Grid.parse("1234567".ljust(81, ".")).cells)
    assert first(drawn, "full_house") is None


def test_naked_single():
    assert first(board(r2c3=4), "naked_single").placements == [(at("r2c3"), 4)]
    assert first(board(r2c3=45), "naked_single") is None

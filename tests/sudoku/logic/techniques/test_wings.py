from service.sudoku.logic.techniques.wings import wing
from tests.support.boards import board, removed


def test_xy_wing():
    assert removed(wing(board(r1c1=12, r1c5=13, r5c1=23), 2)) == {"r5c5-3"}
    assert wing(board(r1c1=12, r1c5=13, r5c1=24), 2) is None
    assert wing(board(r1c1=12, r1c5=13, r5c2=23), 2) is None


def test_xyz_wing():
    assert removed(wing(board(r1c1=123, r1c5=13, r2c2=23), 3)) == {"r1c2-3", "r1c3-3"}
    assert wing(board(r1c1=123, r1c5=13, r5c1=23), 3) is None

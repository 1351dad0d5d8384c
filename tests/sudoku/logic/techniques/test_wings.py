from tests.support.boards import board, first, removed


def test_xy_wing():
    assert removed(first(board(r1c1=12, r1c5=13, r5c1=23), "xy_wing")) == {"r5c5-3"}
    assert first(board(r1c1=12, r1c5=13, r5c1=24), "xy_wing") is None
    assert first(board(r1c1=12, r1c5=13, r5c2=23), "xy_wing") is None


def test_xyz_wing():
    assert removed(first(board(r1c1=123, r1c5=13, r2c2=23), "xyz_wing")) == {"r1c2-3", "r1c3-3"}
    assert first(board(r1c1=123, r1c5=13, r5c1=23), "xyz_wing") is None

from tests.support.boards import board, first, removed


def aligned_exclusion(drawn, size):
    return first(drawn, f"aligned_{'pair' if size == 2 else 'triple'}_exclusion")


def test_aligned_pair():
    # With 1 in r1c1, a 2 in r1c2 empties r1c9, and a 3 empties r3c3.
    assert removed(aligned_exclusion(board(r1c2=23, r1c9=12, r3c3=13), 2)) == {"r1c1-1"}
    assert aligned_exclusion(board(r1c2=234, r1c9=12, r3c3=13), 2) is None


def test_aligned_triple():
    marks = {"r1c2": 23, "r1c3": 45, "r1c8": 124, "r1c9": 125, "r3c2": 134, "r3c3": 135}
    assert aligned_exclusion(board(**marks), 2) is None
    assert removed(aligned_exclusion(board(**marks), 3)) == {"r1c1-1"}
    assert aligned_exclusion(board(**marks | {"r3c3": 136}), 3) is None

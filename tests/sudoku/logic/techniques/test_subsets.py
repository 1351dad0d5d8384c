import pytest

from tests.support.boards import at, board, confine, first, removed
from tests.support.oracle import ROWS

CELLS = ["r1c1", "r1c4", "r1c7", "r1c8"]


def finder(family):
    return lambda drawn, size: first(drawn, family + {2: "pair", 3: "triple", 4: "quad"}[size])


naked_set, hidden_set, direct_hidden_set = map(finder, ["naked_", "hidden_", "direct_hidden_"])


@pytest.mark.parametrize("marks", [[12, 12], [12, 23, 13], [12, 23, 34, 14]])
def test_naked_set(marks):
    size, cells = len(marks), dict(zip(CELLS, marks, strict=False))
    others = {f"r1c{col}" for col in range(1, 10)} - set(cells)
    assert removed(naked_set(board(**cells), size)) == {f"{c}-{d + 1}" for c in others for d in range(size)}
    assert naked_set(board(**cells | {"r1c1": 129}), size) is None


@pytest.mark.parametrize("size", [2, 3, 4])
def test_hidden_set(size):
    digits, cells = "1234"[:size], " ".join(CELLS[:size])
    found = hidden_set(confine(board(), digits, ROWS[0], cells), size)
    assert removed(found) == {f"{cell}-{digit}" for cell in CELLS[:size] for digit in range(size + 1, 10)}
    assert hidden_set(confine(board(), digits, ROWS[0], cells + " r1c2"), size) is None


@pytest.mark.parametrize("size", [2, 3])
def test_direct_hidden_set(size):
    def find(places):
        drawn = confine(board(), "123"[:size], ROWS[0], " ".join(CELLS[:size]))
        return direct_hidden_set(confine(drawn, 9, ROWS[0], places), size)

    assert find("r1c1 r1c5").placements == [(at("r1c5"), 9)]
    assert find("r1c1 r1c5 r1c6") is None

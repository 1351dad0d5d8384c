import pytest

from tests.support.boards import board, confine, first, removed
from tests.support.oracle import ROWS


@pytest.mark.parametrize(("size", "technique"), [(2, "x_wing"), (3, "swordfish"), (4, "jellyfish")])
def test_fish(size, technique):
    lines = [1, 4, 7, 9][:size]

    def find(fin):
        drawn = board()
        for row, col in zip(lines, lines[1:] + lines[:1], strict=True):
            confine(drawn, 6, ROWS[row - 1], f"r{row}c{row} r{row}c{col} {fin}")
        return first(drawn, technique)

    assert find("").technique == technique
    assert removed(find("")) == {
        f"r{row}c{col}-6" for row in range(1, 10) if row not in lines for col in lines
    }
    assert find("r1c2") is None

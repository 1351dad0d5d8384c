import pytest

from tests.support import positions
from tests.support.boards import board, board_at, confine, first, removed
from tests.support.oracle import ROWS


def test_nishio():
    # A 1 in r2c3 or r3c3 leaves row 1 only r1c5, and then row 5 has no place.
    def find(places):
        drawn = confine(confine(board(), 1, ROWS[0], "r1c1 r1c2 r1c5"), 1, ROWS[4], places)
        return first(drawn, "nishio")

    (victim,) = removed(find("r5c3 r5c5"))
    assert victim in {"r2c3-1", "r3c3-1"}
    assert find("r5c3 r5c5 r5c9") is None


def test_every_candidate_of_a_cell_agrees():
    marks = {"r1c1": 123, "r1c2": 19, "r1c3": 29, "r1c9": 39}
    found = first(board(**marks), "multiple_chain")
    assert (found.facts.argument, len(found.branches), removed(found)) == ("every_candidate", 3, {"r1c4-9"})
    assert first(board(**marks | {"r1c1": 1234}), "multiple_chain") is None


@pytest.mark.parametrize(
    ("weaker", "technique"), [("multiple_chain", "dynamic_chain"), ("dynamic_chain", "dynamic_plus_chain")]
)
def test_a_dynamic_chain_fires_where_the_weaker_rules_just_fail(weaker, technique):
    line, marks, _ = positions.position_for(technique)
    drawn = board_at(line, marks)
    assert first(drawn, technique).technique == technique
    assert first(drawn, weaker) is None
    assert first(board(r1c1=12, r1c2=23), technique) is None

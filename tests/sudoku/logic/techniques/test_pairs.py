from tests.support import oracle
from tests.support.boards import board, coach_removes, confine


def test_a_w_wing_clears_its_other_digit():
    drawn = confine(board(r1c1=12, r5c5=12), 1, oracle.COLUMNS[8], "r1c9 r5c9")
    assert coach_removes(drawn, "w_wing") == {"r1c5-2", "r5c1-2"}


def test_a_w_wing_must_see_every_place_of_its_link():
    for places in ("r1c9 r6c9", "r1c9 r5c9 r9c9"):
        assert not coach_removes(confine(board(r1c1=12, r5c5=12), 1, oracle.COLUMNS[8], places), "w_wing")


def test_the_ends_of_a_remote_pair_clear_both_digits():
    drawn = board(r1c1=12, r1c5=12, r5c5=12, r5c9=12)
    assert coach_removes(drawn, "remote_pair") == {"r1c9-1", "r1c9-2", "r5c1-1", "r5c1-2"}


def test_ends_an_even_number_of_links_apart_do_not_differ():
    drawn = board(r1c1=12, r1c5=12, r5c5=12, r5c9=12, r9c9=12)
    assert "r9c1-1" not in coach_removes(drawn, "remote_pair")


def test_a_third_candidate_breaks_a_remote_pair():
    assert not coach_removes(board(r1c1=12, r1c5=123, r5c5=12, r5c9=12), "remote_pair")

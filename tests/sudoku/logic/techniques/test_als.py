from tests.support.boards import board, coach_removes


def test_two_sets_with_a_restricted_digit_clear_another_that_they_share():
    assert coach_removes(board(r1c1=12, r5c1=134, r5c5=234, r5c6=34), "als_xz") >= {"r1c5-2"}


def test_the_digit_is_not_restricted_if_one_of_its_places_is_out_of_sight():
    assert "r1c5-2" not in coach_removes(board(r1c1=12, r5c1=134, r5c5=234, r5c6=134), "als_xz")


def test_with_two_restricted_digits_both_sets_lock():
    assert coach_removes(board(r1c1=13, r1c5=23, r5c1=14, r5c5=24), "als_xz") >= {"r1c9-3", "r9c1-1"}
    assert "r1c9-3" not in coach_removes(board(r1c1=13, r1c5=23, r5c1=14, r5c6=24), "als_xz")


def test_a_wing_of_three_sets():
    assert "r5c5-3" in coach_removes(board(r1c1=12, r1c5=134, r2c5=34, r5c1=23), "als_xy_wing")


def test_a_wing_needs_two_different_links():
    assert "r5c5-3" not in coach_removes(board(r1c1=12, r1c5=134, r2c5=34, r5c1=13), "als_xy_wing")

from tests.support.boards import coach_removes, confined


def test_a_skyscraper_clears_what_sees_both_tops():
    drawn = confined(3, row_2="r2c4 r2c9", row_6="r6c6 r6c9")
    assert coach_removes(drawn, "skyscraper") == {"r1c6-3", "r3c6-3", "r4c4-3", "r5c4-3"}
    assert not coach_removes(drawn, "two_string_kite")


def test_a_skyscraper_needs_a_level_base_and_strong_walls():
    assert not coach_removes(confined(3, row_2="r2c4 r2c9", row_6="r6c6 r6c8"), "skyscraper")
    assert not coach_removes(confined(3, row_2="r2c4 r2c9", row_6="r6c1 r6c6 r6c9"), "skyscraper")


def test_a_kite_clears_where_its_strings_cross():
    drawn = confined(5, row_1="r1c2 r1c7", column_1="r3c1 r8c1")
    assert coach_removes(drawn, "two_string_kite") == {"r8c7-5"}
    assert not coach_removes(drawn, "skyscraper")


def test_a_kite_needs_its_strings_to_meet_in_a_box():
    assert not coach_removes(confined(5, row_1="r1c2 r1c7", column_1="r4c1 r8c1"), "two_string_kite")


def test_a_turbot_fish_may_have_a_link_in_a_box():
    assert coach_removes(confined(7, box_1="r1c1 r3c3", column_8="r3c8 r7c8"), "turbot_fish") == {"r7c1-7"}


def test_a_turbot_fish_needs_its_links_to_touch():
    assert not coach_removes(confined(7, box_1="r1c1 r3c3", column_8="r2c8 r7c8"), "turbot_fish")


def test_an_empty_rectangle_turns_a_link_around_a_corner():
    drawn = confined(4, box_1="r1c2 r1c3 r2c1 r3c1", column_6="r1c6 r8c6")
    assert coach_removes(drawn, "empty_rectangle") == {"r8c1-4"}


def test_an_empty_rectangle_must_be_empty():
    drawn = confined(4, box_1="r1c2 r1c3 r2c1 r3c1 r2c2", column_6="r1c6 r8c6")
    assert not coach_removes(drawn, "empty_rectangle")

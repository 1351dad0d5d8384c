from tests.support.boards import coach_removes, confined


def test_a_cell_that_sees_both_colors_loses_the_digit():
    drawn = confined(6, row_1="r1c1 r1c5", column_5="r1c5 r5c5", row_5="r5c5 r5c2")
    assert coach_removes(drawn, "simple_coloring") == {"r2c2-6", "r3c2-6", "r4c1-6", "r6c1-6"}


def test_a_color_that_sees_itself_is_false():
    drawn = confined(6, row_1="r1c1 r1c5", column_5="r1c5 r5c5", row_5="r5c5 r5c2", column_2="r5c2 r2c2")
    assert coach_removes(drawn, "simple_coloring") >= {"r1c1-6", "r5c5-6", "r2c2-6"}
    assert not coach_removes(drawn, "simple_coloring") & {"r1c5-6", "r5c2-6"}


def test_color_does_not_spread_through_a_unit_with_three_places():
    drawn = confined(6, row_1="r1c1 r1c5", column_5="r1c5 r5c5 r9c5", row_5="r5c5 r5c2")
    assert not coach_removes(drawn, "simple_coloring")

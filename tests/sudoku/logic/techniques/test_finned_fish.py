import pytest

from tests.support.boards import coach_removes, confined

# Row 1 also has r1c1 and r1c4 in each, and gets the fin.
OTHER_ROWS = {
    "finned_x_wing": {"row_5": "r5c1 r5c4"},
    "finned_swordfish": {"row_5": "r5c4 r5c7", "row_8": "r8c1 r8c7"},
    "finned_jellyfish": {"row_5": "r5c4 r5c7", "row_8": "r8c7 r8c9", "row_6": "r6c1 r6c9"},
}


@pytest.mark.parametrize(("technique", "rows"), OTHER_ROWS.items())
def test_only_what_sees_the_fin_goes(technique, rows):
    assert coach_removes(confined(2, row_1="r1c1 r1c4 r1c5", **rows), technique) == {"r2c4-2", "r3c4-2"}


@pytest.mark.parametrize(("technique", "rows"), OTHER_ROWS.items())
def test_a_sashimi_lacks_the_corner_beside_its_fins(technique, rows):
    assert coach_removes(confined(2, row_1="r1c1 r1c5 r1c6", **rows), technique) == {"r2c4-2", "r3c4-2"}


@pytest.mark.parametrize(("technique", "rows"), OTHER_ROWS.items())
def test_fins_in_two_boxes_remove_nothing(technique, rows):
    assert not coach_removes(confined(2, row_1="r1c1 r1c2 r1c4 r1c5", **rows), technique)


@pytest.mark.parametrize(("technique", "rows"), OTHER_ROWS.items())
def test_a_fish_with_no_fin_is_not_finned(technique, rows):
    assert not coach_removes(confined(2, row_1="r1c1 r1c4", **rows), technique) & {"r2c4-2", "r3c4-2"}

from service.sudoku import Rules
from tests.support.boards import at, board, first, removed

# The boxes, but r3c1 and r3c2 have changed places with r4c3 and r5c3.
REGIONS = [[row // 3 * 3 + col // 3 for col in range(9)] for row in range(9)]
REGIONS[2][0] = REGIONS[2][1] = 3
REGIONS[3][2] = REGIONS[4][2] = 0
RULES = Rules(regions=REGIONS)


def test_a_digit_that_one_side_lacks_leaves_the_other():
    rest = 12345678
    assert removed(first(board(RULES, r3c1=rest, r3c2=rest), "law_of_leftovers")) == {"r4c3-9", "r5c3-9"}
    assert first(board(RULES, r3c1=rest), "law_of_leftovers") is None


def test_a_digit_that_one_side_holds_is_in_the_other():
    drawn = board(RULES, r4c3=12345678)
    drawn.place(at("r3c1"), 9)
    assert first(drawn, "law_of_leftovers").placements == [(at("r5c3"), 9)]

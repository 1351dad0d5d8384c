from tests.support.boards import at, board, caged, confine, first, removed
from tests.support.oracle import COLUMNS

PAIR = "r1c1 r1c2"


def marks(cells, digits):
    return {f"{cell}-{digit}" for cell in cells.split() for digit in digits}


def test_the_last_cell():
    drawn = board(caged(sum_12="r1c1 r1c2 r1c3"))
    drawn.place(at("r1c1"), 5)
    assert first(drawn, "cage_last_cell") is None
    drawn.place(at("r1c3"), 3)
    assert first(drawn, "cage_last_cell").placements == [(at("r1c2"), 4)]


def test_a_digit_leaves_its_whole_cage():
    drawn = board(caged(sum_12="r1c1 r9c9"))
    drawn.place(at("r1c1"), 5)
    assert not drawn.marks([at("r9c9")], 1 << 5)


def test_combinations():
    assert removed(first(board(caged(sum_6=PAIR)), "cage_combination")) == marks(PAIR, "36789")
    assert first(board(caged(sum_15="r1c1 r1c2 r1c3")), "cage_combination") is None


def test_a_combination_needs_all_its_digits():
    found = first(board(caged(sum_6=PAIR), r1c1=124, r1c2=124), "cage_combination")
    assert removed(found) == marks(PAIR, "1")


def test_a_candidate_needs_partners():
    assert removed(first(board(caged(sum_6=PAIR), r1c1=124, r1c2=1245), "cage_fit")) == {"r1c2-1"}
    assert first(board(caged(sum_6=PAIR), r1c1=124, r1c2=245), "cage_fit") is None


def test_in_a_large_cage_too():
    rules, cells = caged(sum_14="r1c1 r1c2 r1c3 r1c4"), {"r1c1": 12, "r1c2": 12, "r1c3": 34}
    assert removed(first(board(rules, **cells, r1c4=678), "large_cage_fit")) == {"r1c4-6"}
    assert first(board(rules, **cells, r1c4=78), "large_cage_fit") is None


def test_a_digit_that_a_cage_must_hold():
    found = first(board(caged(sum_8="r1c3 r1c4 r1c5")), "cage_must_hold")
    assert removed(found) == marks("r1c1 r1c2 r1c6 r1c7 r1c8 r1c9", "1")
    assert first(board(caged(sum_9="r1c3 r1c4 r1c5")), "cage_must_hold") is None


def test_a_house_that_needs_a_digit_in_a_cage():
    def find(places):
        drawn = board(caged(sum_10="r1c1 r2c1"), r1c1=1289, r2c1=1289)
        return first(confine(drawn, 9, COLUMNS[0], places), "cage_claiming")

    assert removed(find("r1c1 r2c1")) == marks("r1c1 r2c1", "28")
    assert find("r1c1 r2c1 r3c1") is None


def test_a_cell_blocks_the_combination_that_would_empty_it():
    def find(**blocker):
        return first(board(caged(sum_5=PAIR), r1c1=1234, r1c2=1234, **blocker), "cage_blocking")

    assert removed(find(r1c9=14)) == marks(PAIR, "14")
    assert find(r1c9=13) is find(r9c1=14) is None

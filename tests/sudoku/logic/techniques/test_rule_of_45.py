from tests.support.boards import at, board, caged, first, removed


def row(number, start, end):
    return " ".join(f"r{number}c{col}" for col in range(start, end + 1))


def test_an_innie():
    found = first(board(caged(sum_20=row(1, 1, 4), sum_18=row(1, 5, 8))), "rule_of_45")
    assert found.placements == [(at("r1c9"), 7)]
    assert first(board(caged(sum_20=row(1, 1, 4), sum_18=row(1, 5, 7))), "rule_of_45") is None


def test_an_outie():
    found = first(board(caged(sum_20=row(1, 1, 4), sum_28=row(1, 5, 9) + " r2c9")), "rule_of_45")
    assert found.placements == [(at("r2c9"), 3)]


def test_an_outie_needs_every_blank_inside_to_be_caged():
    assert first(board(caged(sum_20=row(1, 1, 4), sum_28=row(1, 5, 8) + " r2c8")), "rule_of_45") is None


def test_placed_digits_count():
    drawn = board(caged(sum_20=row(1, 1, 4), sum_18=row(1, 5, 7)))
    drawn.place(at("r1c8"), 2)
    assert first(drawn, "rule_of_45").placements == [(at("r1c9"), 5)]


TWO_ROWS = {"sum_30": f"{row(1, 1, 3)} {row(2, 1, 3)}", "sum_29": f"{row(1, 4, 6)} {row(2, 4, 6)}"}


def test_two_rows():
    drawn = board(caged(**TWO_ROWS, sum_27=f"{row(1, 7, 9)} {row(2, 7, 8)}"))
    assert first(drawn, "rule_of_45") is None
    assert first(drawn, "rule_of_45_wide").placements == [(at("r2c9"), 4)]


def test_two_innies_are_a_hidden_cage():
    found = first(board(caged(sum_20=row(1, 1, 4), sum_21=row(1, 5, 7))), "hidden_cage")
    assert removed(found) == {f"r1c{col}-{digit}" for col in (8, 9) for digit in (2, 4, 5, 6, 7, 8, 9)}
    assert first(board(caged(sum_20=row(1, 1, 4))), "hidden_cage") is None


def test_a_digit_may_repeat_where_the_cells_do_not_see_each_other():
    cages = {"sum_26": "r1c2 r1c3 r2c1 r2c2 r2c3", "sum_30": f"{row(1, 4, 6)} {row(2, 4, 6)}"}
    drawn = board(caged(**cages, sum_30b=f"{row(1, 7, 9)} {row(2, 7, 8)}"))
    found = first(drawn, "hidden_cage_wide")
    assert removed(found) == {f"{cell}-{digit}" for cell in ("r1c1", "r2c9") for digit in range(4, 10)}

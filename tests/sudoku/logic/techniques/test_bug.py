from tests.support import oracle, positions
from tests.support.boards import board_at, first


def find(line, marks):
    return first(board_at(line, marks), "bug")


def test_the_one_cell_with_three_candidates_takes_the_digit_that_stands_three_times():
    line, marks, _ = positions.position_for("bug")
    (cell,) = [cell for cell, digits in marks.items() if len(digits) > 2]
    (extra,) = [d for d in marks[cell] if sum(d in marks.get(c, ()) for c in oracle.ROWS[cell // 9]) == 3]
    found = find(line, marks)
    assert (found.rating, set(found.eliminations)) == (56, {(cell, digit) for digit in marks[cell] - {extra}})


def test_a_board_that_is_one_candidate_off_is_no_grave():
    line, marks, _ = positions.position_for("bug")
    pair = next(cell for cell, digits in marks.items() if len(digits) == 2)
    assert find(line, marks | {pair: {min(marks[pair])}}) is None

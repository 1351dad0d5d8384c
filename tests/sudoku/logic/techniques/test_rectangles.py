from service.sudoku.logic import facts
from tests.support import oracle
from tests.support.boards import board, coach_removes, coached, confine, removed


def removed_by(way, drawn):
    found = [own for own in coached(drawn, "unique_rectangle") if isinstance(own.facts.way, way)]
    return {mark for deduction in found for mark in removed(deduction)}


def test_type_5_has_one_extra_digit_on_opposite_corners():
    drawn = board(r1c1=12, r1c4=123, r2c1=123, r2c4=12)
    assert removed_by(facts.Type5, drawn) == {"r1c2-3", "r1c3-3", "r2c5-3", "r2c6-3"}


def test_type_5_needs_the_same_extra_digit_and_two_boxes():
    assert not removed_by(facts.Type5, board(r1c1=12, r1c4=123, r2c1=124, r2c4=12))
    assert not removed_by(facts.Type5, board(r1c1=12, r1c4=123, r4c1=123, r4c4=12))


def test_type_6_has_a_digit_confined_to_the_rectangle():
    drawn = confine(board(r1c1=12, r1c4=123, r2c1=124, r2c4=12), 1, oracle.ROWS[0], "r1c1 r1c4")
    assert not removed_by(facts.Type6, drawn)
    assert removed_by(facts.Type6, confine(drawn, 1, oracle.ROWS[1], "r2c1 r2c4")) == {"r1c4-1", "r2c1-1"}


def test_a_hidden_rectangle_needs_both_lines_of_the_far_corner():
    drawn = confine(board(r1c1=12, r1c4=123, r2c1=124, r2c4=125), 1, oracle.ROWS[1], "r2c1 r2c4")
    assert not coach_removes(drawn, "hidden_rectangle")
    assert coach_removes(confine(drawn, 1, oracle.COLUMNS[3], "r1c4 r2c4"), "hidden_rectangle") == {"r2c4-2"}


def test_a_hidden_rectangle_needs_a_bare_corner():
    drawn = confine(board(r1c1=126, r1c4=123, r2c1=124, r2c4=125), 1, oracle.ROWS[1], "r2c1 r2c4")
    assert not coach_removes(confine(drawn, 1, oracle.COLUMNS[3], "r1c4 r2c4"), "hidden_rectangle")

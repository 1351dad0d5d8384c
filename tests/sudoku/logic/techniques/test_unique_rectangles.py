import pytest

from service.sudoku import Rules
from tests.support.boards import board, confine, first, removed
from tests.support.oracle import ROWS

FLOOR = {"r1c1": 12, "r1c4": 12}


def unique_loop(drawn):
    return first(drawn, "unique_rectangle", "unique_loop")


def test_type_1():
    found = unique_loop(board(**FLOOR, r2c1=12, r2c4=123))
    assert (found.technique, found.rating, removed(found)) == ("unique_rectangle", 45, {"r2c4-1", "r2c4-2"})


def test_a_rectangle_in_four_boxes_cannot_swap():
    assert unique_loop(board(**FLOOR, r4c1=12, r4c4=123)) is None


def test_type_2():
    assert removed(unique_loop(board(**FLOOR, r2c1=123, r2c4=123))) == {
        f"r2c{c}-3" for c in (2, 3, 5, 6, 7, 8, 9)
    }
    assert unique_loop(board(**FLOOR, r2c1=123, r2c4=124)) is None


def test_type_3_with_a_naked_pair():
    found = unique_loop(board(**FLOOR, r2c1=123, r2c4=124, r2c9=34))
    assert (found.rating, removed(found)) == (46, {f"r2c{c}-{d}" for c in (2, 3, 5, 6, 7, 8) for d in (3, 4)})


def test_type_3_with_a_hidden_pair():
    found = unique_loop(confine(board(**FLOOR, r2c1=123, r2c4=124, r2c9=125), 12, ROWS[1], "r2c1 r2c4 r2c9"))
    assert (found.rating, removed(found)) == (45, {"r2c9-5"})


def test_type_4():
    found = unique_loop(confine(board(**FLOOR, r2c1=123, r2c4=124), 1, ROWS[1], "r2c1 r2c4"))
    assert removed(found) == {"r2c1-2", "r2c4-2"}


def test_a_loop_of_six():
    loop = {**FLOOR, "r2c1": 12, "r2c7": 12, "r3c4": 12, "r1c7": 345, "r2c4": 345, "r3c1": 345}
    found = unique_loop(board(**loop, r3c7=123))
    assert (found.technique, found.rating, removed(found)) == ("unique_loop", 46, {"r3c7-1", "r3c7-2"})
    assert unique_loop(board(**loop, r3c7=13)) is None


@pytest.mark.parametrize(
    "rules", [Rules(diagonals=True), Rules(windows=True), Rules(cages=[(5, [(1, 3), (2, 3)])])]
)
def test_another_unit_that_touches_the_rectangle_could_tell_its_solutions_apart(rules):
    assert unique_loop(board(rules, **FLOOR, r2c1=12, r2c4=123)) is None


def test_a_rectangle_clear_of_the_diagonals_counts():
    found = unique_loop(board(Rules(diagonals=True), r1c3=12, r1c4=12, r2c3=12, r2c4=123))
    assert removed(found) == {"r2c4-1", "r2c4-2"}

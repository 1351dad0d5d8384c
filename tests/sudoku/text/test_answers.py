import pytest

from tests.support import grids, oracle
from tests.support.forms import block
from tests.support.reading import read_all, with_answers

A, B, SOLVED = grids.EASY, grids.HARDEST, grids.EASY_SOLVED
HALF_DONE, WRONG = oracle.put(A, 2, 4), SOLVED[::-1]


@pytest.mark.parametrize("answer", [SOLVED, HALF_DONE, WRONG], ids=["right", "half done", "wrong"])
@pytest.mark.parametrize("between", [",", " ", "\t", '","'])
def test_in_either_order_on_a_line(answer, between):
    assert with_answers(f'"{A}{between}{answer}"\n"{answer}{between}{A}"') == [(A, answer)] * 2


def test_a_name_settles_it():
    assert with_answers(f"id;Answer;Puzzle\n1;{B};{A}") == [(A, B)]


def test_names_that_do_not_line_up_are_not_trusted():
    assert with_answers(f"puzzle,solution\n1,{A},{SOLVED}") == [(A, SOLVED)]


def test_other_grids_are_all_kept():
    assert read_all(f"{A} {B}\n{B},{grids.SPARSE_MULTIPLE},{A}") == [A, B, B, grids.SPARSE_MULTIPLE, A]
    assert read_all(f"{A}\n{HALF_DONE}\n{A}\n{A}") == [A, HALF_DONE, A, A]
    assert read_all(f"id,solution\n1,{SOLVED}\n2,{SOLVED}") == [SOLVED] * 2


@pytest.mark.parametrize("puzzle", ["", A[:80], "5.3007E+80"])
def test_an_answer_that_comes_first_never_stands_in_for_its_puzzle(puzzle):
    assert read_all(f"solution,puzzle\n{SOLVED},{puzzle}\n{SOLVED},{A}") == [None, A]


@pytest.mark.parametrize(("between", "gap"), [(",", ",,"), (" ", "    "), ("", " ")])
def test_side_by_side(between, gap):
    def beside(*lines):
        return "\n".join(
            map(gap.join, zip(*[block(between)(line).split("\n") for line in lines], strict=True))
        )

    assert with_answers(beside(A, SOLVED)) == [(A, SOLVED)]
    assert read_all(beside(A, B)) == [A, B]


def test_a_grid_after_a_word_is_not_taken_for_a_comment():
    rows = zip(*[block(" ")(line).split("\n") for line in (A, B)], strict=True)
    assert read_all("\n".join(map("  and  ".join, rows))) == [None]


def test_in_81_columns_each():
    header = ",".join(["id", *(f"c{n}" for n in range(162))])
    assert with_answers(f"{header}\n7,{','.join(SOLVED + A)}") == [(A, SOLVED)]


def test_in_code():
    assert with_answers(str({"solution": oracle.rows_of(SOLVED), "puzzle": oracle.rows_of(A)})) == [
        (A, SOLVED)
    ]
    assert with_answers(f"p = {oracle.rows_of(A)}\ns = {oracle.rows_of(SOLVED)}") == [(A, SOLVED)]

import json
import pprint

import pytest

from tests.support import grids
from tests.support.forms import braces
from tests.support.oracle import rows_of
from tests.support.reading import read_all, with_answers

A, SOLVED, OTHER = grids.EASY, grids.EASY_SOLVED, grids.HARDEST


@pytest.mark.parametrize("puzzle", [A, OTHER], ids=["right", "wrong"])
@pytest.mark.parametrize(
    "write",
    [
        lambda puzzle: f"solution = {rows_of(SOLVED)}\n\npuzzle = {rows_of(puzzle)}",
        lambda puzzle: f"int solution[9][9] = {braces(SOLVED)};\nint grid[9][9] = {braces(puzzle)};",
        lambda puzzle: pprint.pformat({"answer": rows_of(SOLVED), "board": rows_of(puzzle)}),
        lambda puzzle: f'7,"{rows_of(SOLVED)}","{rows_of(puzzle)}"',
    ],
    ids=["python", "c", "dictionary", "csv"],
)
def test_an_answer_before_its_puzzle(write, puzzle):
    assert with_answers(write(puzzle)) == [(puzzle, SOLVED)]


@pytest.mark.parametrize("outer", [lambda table: table, lambda table: {"data": table}])
def test_a_table_of_lists_is_read_alike_however_it_is_indented(outer):
    table = outer([[1, SOLVED, A, 30, 0.5, "easy", 9], [2, OTHER]])
    for indent in (None, 2):
        assert with_answers(json.dumps(table, indent=indent)) == [(A, SOLVED), (OTHER, None)]


@pytest.mark.parametrize(("name", "grid"), [("no_solution", A), ("full", SOLVED)])
def test_a_neighbouring_variable_is_not_an_answer(name, grid):
    assert read_all(f"hard = {rows_of(OTHER)}\n{name} = {rows_of(grid)}") == [OTHER, grid]


def test_a_long_list_keeps_its_order():
    lines = [A, OTHER, grids.SPARSE_MULTIPLE] * 150
    assert read_all(json.dumps([A, [rows_of(line) for line in lines], OTHER])) == [A, *lines, OTHER]


def test_statements_that_lack_a_row_are_damage():
    assert read_all("\n".join(f"grid.append({row})" for row in rows_of(A)[1:])) == [None]

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from service.sudoku import Grid, count_solutions, solve
from service.sudoku.errors import InvalidInputError, WorkLimitError
from service.sudoku.solving import is_minimal
from tests.support import grids, oracle


@given(
    st.one_of(
        grids.partial_grids(),
        grids.partial_grids(damage=2),
        grids.partial_grids(fewest=0, most=14, damage=4),
    )
)
def test_agrees_with_a_plain_solver_on_valid_damaged_and_sparse_grids(line):
    count = len(oracle.solutions(line, 6))
    result = solve(Grid.parse(line), count_limit=6)
    found = {grid.line for grid in (result.solution, result.alternative) if grid}
    status = "conflict" if oracle.has_repeat(line) else ["unsolvable", "unique", "multiple"][min(count, 2)]
    assert (result.status, result.solution_count, len(found)) == (status, count, min(count, 2))
    assert all(oracle.solves(solution, line) for solution in found)


@pytest.mark.parametrize("peer", sorted(oracle.PEERS[40]))
def test_a_repeated_given_is_never_solved(peer):
    assert solve(Grid.parse(oracle.put(oracle.put(grids.EMPTY, 40, 7), peer, 7))).status == "conflict"


def test_81_ones_conflict_in_every_unit():
    result = solve(Grid.parse("1" * 81))
    assert (result.status, result.solution, len(result.conflicts)) == ("conflict", None, 27)


def test_a_conflict_names_its_unit_digit_and_cells():
    (conflict,) = solve(Grid.parse(oracle.put(oracle.put(grids.EMPTY, 9, 4), 17, 4))).conflicts
    assert (conflict.unit, conflict.digit, conflict.cells) == (("row", 1), 4, ((1, 0), (1, 8)))


def test_running_out_of_work_is_not_taken_for_an_answer():
    with pytest.raises(WorkLimitError):
        solve(Grid.parse(grids.HARDEST), node_limit=5)


def test_limits_are_checked():
    with pytest.raises(InvalidInputError, match="limit"):
        count_solutions(Grid.parse(grids.EASY), 0)


def test_repairs_are_all_the_changes_that_leave_one_solution():
    line = oracle.put(grids.EASY_SOLVED[:45] + grids.EASY[45:], 46, 5)
    marks = [(cell, digit) for cell in range(81) for digit in range(1, 10)]
    wanted = [(*divmod(c, 9), d) for c, d in marks if len(oracle.solutions(oracle.put(line, c, d))) == 1]
    assert wanted
    assert list(solve(Grid.parse(line), repair=True).repairs) == wanted


def test_a_proper_puzzle_needs_no_repair():
    assert solve(Grid.parse(grids.EASY), repair=True).repairs == ()
    assert solve(Grid.parse(grids.EASY)).repairs is None


def test_minimal_means_that_no_given_is_spare():
    assert is_minimal(Grid.parse(grids.HARDEST))
    assert not is_minimal(Grid.parse(oracle.put(grids.HARDEST, 1, 1)))


def test_threads_do_not_share_a_search():
    lines = [grids.shuffled(grids.EASY, random.Random(seed)) for seed in range(200)]
    with ThreadPoolExecutor(8) as threads:
        solutions = threads.map(lambda line: solve(Grid.parse(line)).solution.line, lines)
    assert all(map(oracle.solves, solutions, lines))

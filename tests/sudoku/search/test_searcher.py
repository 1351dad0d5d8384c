import random

import pytest

from service import engine
from service.sudoku import Grid, count_solutions, solve
from tests.support import grids, oracle


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(("line", "count"), [(grids.SPARSE_UNSOLVABLE, 0), (grids.SPARSE_MULTIPLE, 2)])
def test_sparse_traps_take_few_nodes(line, count, seed):
    line = grids.shuffled(line, random.Random(seed))
    result = solve(Grid.parse(line), node_limit=10_000)
    found = {grid.line for grid in (result.solution, result.alternative) if grid}
    assert result.solution_count == len(found) == count
    assert all(oracle.solves(solution, line) for solution in found)


def test_the_empty_grid_counts_to_the_limit():
    limit = 100_000 if engine.in_use() == "compiled" else 3_000
    assert count_solutions(Grid.parse(grids.EMPTY), limit) == limit


def test_every_solution_is_counted_once():
    line = "." * 18 + grids.EASY[18:]
    assert 10 < count_solutions(Grid.parse(line), 5_000) == len(oracle.solutions(line, 5_000)) < 5_000

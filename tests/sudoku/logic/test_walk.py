from service.sudoku import Grid
from service.sudoku.logic.difficulties import NO_CEILING
from service.sudoku.logic.ladder import explainer
from service.sudoku.logic.walk import Walk
from service.sudoku.rules import CLASSIC
from tests.support import oracle, positions


def test_a_ceiling_stops_the_climb():
    grid = Grid.parse(positions.puzzle_for("x_wing"))
    assert not Walk(grid).climb(31)
    assert Walk(grid).climb(32)


def test_when_work_runs_out_the_rating_is_the_base_of_that_row_and_a_lower_bound():
    line = positions.puzzle_for("multiple_chain")
    walk = Walk(Grid.parse(line), explainer(CLASSIC)._replace(work_limit=0))
    assert not walk.climb(NO_CEILING)
    reveal = walk.reveal(Grid.parse(oracle.solutions(line)[0]).cells)
    walk.take(reveal)
    assert (reveal.technique, reveal.rating, walk.is_lower_bound) == ("reveal", 75, True)

"""The whole way through a puzzle, step by step."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, fields, replace

from service.sudoku.grid import Grid
from service.sudoku.logic.ladder import LadderName, ladder_of
from service.sudoku.logic.walk import Walk
from service.sudoku.logic.wording.phrasebook import phrasebook
from service.sudoku.rating import Rating, TechniqueCount, rating_of, walk_to_the_end
from service.sudoku.search.searcher import NODE_LIMIT
from service.sudoku.solving import only_solution
from service.sudoku.step import Step, steps_along


@dataclass(frozen=True, slots=True)
class Explanation(Rating):
    solution: Grid
    steps: tuple[Step, ...]

    @property
    def complete(self) -> bool:
        """Whether logic goes the whole way, with no digit revealed."""
        return all(step.technique != "reveal" for step in self.steps)


def explain(
    grid: Grid,
    *,
    language: str = "en",
    ladder: LadderName = "explainer",
    avoid: Collection[str] = (),
    node_limit: int = NODE_LIMIT,
) -> Explanation:
    """Give every step through a puzzle that has exactly one solution. Its rating is the explainer's."""
    phrases, rungs = phrasebook(language, grid.rules), ladder_of(ladder, grid.rules, avoid)
    solution = only_solution(grid, node_limit=node_limit)
    walk = Walk(grid, rungs)
    start = walk.board.clone()
    steps = steps_along(walk.path(solution.cells, start.blanks), start, phrases, rungs.is_coach)
    if rungs.is_coach:
        rating = _with_techniques_of(steps, rating_of(grid, solution, walk_to_the_end(grid, solution)))
    else:
        rating = rating_of(grid, solution, walk)
    rated = {field.name: getattr(rating, field.name) for field in fields(rating)}
    return Explanation(**rated, solution=solution, steps=steps)


def _with_techniques_of(steps: tuple[Step, ...], rating: Rating) -> Rating:
    counts = Counter(step.technique for step in sorted(steps, key=lambda step: step.rating))
    tally = tuple(TechniqueCount(*pair) for pair in counts.items())
    return replace(rating, techniques=tally, technique=tally[-1].technique if tally else None)

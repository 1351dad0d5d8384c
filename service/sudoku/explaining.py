"""The whole way through a puzzle, step by step."""

from dataclasses import dataclass, fields

from service.sudoku.grid import Grid
from service.sudoku.logic.walk import Walk
from service.sudoku.logic.wording.phrasebook import phrasebook
from service.sudoku.rating import Rating, rating_of
from service.sudoku.search.searcher import NODE_LIMIT
from service.sudoku.solving import only_solution
from service.sudoku.steps import Step, take_step


@dataclass(frozen=True, slots=True)
class Explanation(Rating):
    solution: Grid
    steps: tuple[Step, ...]


def explain(grid: Grid, *, language: str = "en", node_limit: int = NODE_LIMIT) -> Explanation:
    """Rate a puzzle that has exactly one solution, and give every step to it."""
    phrases = phrasebook(language, grid.rules)
    solution = only_solution(grid, node_limit=node_limit)
    walk = Walk(grid)
    steps = []
    while walk.board.blanks:
        steps.append(take_step(walk, solution.cells, phrases))
    rating = rating_of(grid, solution, walk)
    rated = {field.name: getattr(rating, field.name) for field in fields(rating)}
    return Explanation(**rated, solution=solution, steps=tuple(steps))

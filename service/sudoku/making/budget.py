"""What generation may spend on one order.

Work is counted in the ladder's steps, never in seconds or search nodes, so that a seed gives out at the same
point everywhere. A unit takes about 10 µs.
"""

from service.sudoku.logic.catalogue import TECHNIQUES
from service.sudoku.logic.walk import Walk

BUDGET = 100_000
WALK_COST = 2
STEP_COSTS = {85: 800, 75: 300, 62: 45, 42: 4, 17: 1, 0: 0}  # from each rating up


def step_cost(rating: int) -> int:
    return next(cost for least, cost in STEP_COSTS.items() if rating >= least)


_COST_OF_TECHNIQUE = {technique.id: step_cost(technique.rating) for technique in TECHNIQUES.values()}


def cost_of(walk: Walk) -> int:
    return WALK_COST + sum([_COST_OF_TECHNIQUE[name] * count for name, count in walk.counts.items()])

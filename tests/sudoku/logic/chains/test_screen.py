"""An unmetered search skips the starts that the screen rules out, and must find the very same chain."""

from random import Random

import pytest

from service import engine
from service.sudoku.logic.catalogue import TECHNIQUES
from service.sudoku.logic.chains.simple import simple_chains
from service.sudoku.logic.deduction import Finds
from tests.support.boards import first, loaded
from tests.support.variants import grid_of, random_rules

CYCLES = ("x_cycle", "y_cycle", "mixed_cycle")
EVERY_KIND = (*CYCLES, "x_chain", "mixed_chain")
MOST_STEPS = 30
SIZES = [6, 8, 9, 9] * 5 if engine.in_use() == "compiled" else [6, 6, 6]


def thinned(size, random):
    """A board of random rules and givens, with some wrong candidates struck."""
    fields, solution = random_rules(size, random)
    share = random.uniform(0.15, 0.6)
    drawn = loaded(grid_of(fields, [digit * (random.random() < share) for digit in solution]))
    for cell, digit in drawn.marks(range(size * size), ~0):
        if digit != solution[cell] and random.random() < 0.2:
            drawn.eliminate(cell, digit)
    return drawn


def place_naked_singles(drawn):
    while single := first(drawn, "naked_single"):
        single.apply_to(drawn)


def best_chain(drawn, techniques, is_metered):
    finds = Finds({name: TECHNIQUES[name].rating for name in techniques})
    finds.is_metered = is_metered
    simple_chains(drawn, finds)
    return [
        (own.technique, own.rating, own.eliminations, own.branches) for own in finds.deductions
    ], finds.work


@pytest.mark.parametrize("techniques", [EVERY_KIND, CYCLES, ("mixed_cycle", "mixed_chain")])
def test_the_screen_saves_work_and_changes_no_chain(techniques):
    found = saved = 0
    for seed, size in enumerate(SIZES):
        drawn = thinned(size, Random(seed))
        for _ in range(MOST_STEPS):
            place_naked_singles(drawn)
            wanted, full_work = best_chain(drawn, techniques, is_metered=True)
            chains, work = best_chain(drawn, techniques, is_metered=False)
            assert chains == wanted
            saved += full_work - work
            if not chains:
                break
            found += 1
            for cell, digit in chains[0][2]:
                drawn.eliminate(cell, digit)
    assert found and saved > 0

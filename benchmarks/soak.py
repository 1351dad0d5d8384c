"""Judge many generated puzzles: python -m benchmarks.soak [--seeds 2000] [--steps 50000]

For each band, every seed must give a new puzzle with the right label. Then no step on the way
through any of `--steps` puzzles may remove a true digit or place a false one, nor in a tenth
as many of each variant.
"""

import argparse
from collections import Counter
from functools import partial
from multiprocessing import Pool
from statistics import fmean
from typing import get_args

from service import sudoku
from service.sudoku import Grid
from service.sudoku.logic.difficulties import BANDS, NO_CEILING, Difficulty
from service.sudoku.logic.walk import Walk
from service.sudoku.making.variants import Variant


def labelled(band: Difficulty, seed: int) -> tuple[str, float]:
    puzzle = sudoku.generate(difficulty=band, source="generated", seed=seed)
    rated = sudoku.rate(puzzle.grid)
    assert (rated.difficulty, rated.rating, rated.effort) == (band, puzzle.rating, puzzle.effort), puzzle
    return puzzle.line, puzzle.effort


def proper_puzzle(variant: Variant, seed: int) -> tuple[Grid, bytes]:
    """With every given gone that the search can do without, as the ladder had a say in making a variant."""
    if variant == "classic":
        puzzle = sudoku.generate(min_clues=17, symmetry="none", seed=seed)
        return puzzle.grid, puzzle.solution.cells
    bands: list[Difficulty] = ["easy", "medium", "hard", "expert"] if variant == "killer" else ["medium"]
    puzzle = sudoku.generate(variant=variant, difficulty=bands[seed % len(bands)], seed=seed)
    grid = puzzle.grid
    for cell in [cell for cell, digit in enumerate(grid.cells) if digit]:
        fewer = Grid(grid.cells[:cell] + b"\0" + grid.cells[cell + 1 :], grid.rules)
        grid = fewer if sudoku.count_solutions(fewer) == 1 else grid
    return grid, puzzle.solution.cells


def sound_steps(variant: Variant, seed: int) -> Counter[str]:
    puzzle, truth = proper_puzzle(variant, seed)
    walk = Walk(puzzle)
    while walk.board.blanks:
        step = walk.next_deduction(NO_CEILING) or walk.reveal(truth)
        assert all(truth[cell] == digit for cell, digit in step.placements), (puzzle, step.technique)
        assert all(truth[cell] != digit for cell, digit in step.eliminations), (puzzle, step.technique)
        walk.take(step)
    return Counter(walk.counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2000)
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--variant", action="append", choices=get_args(Variant))
    args = parser.parse_args()
    with Pool() as pool:
        for band in BANDS if args.seeds else ():
            made = dict(pool.starmap(labelled, [(band, seed) for seed in range(args.seeds)]))
            assert len(made) == args.seeds, f"{band} repeats a puzzle"
            print(f"{band:9} {len(made)} puzzles, none wrong or repeated; effort {fmean(made.values()):.0f}")
        for variant in args.variant or get_args(Variant):
            count = args.steps if variant == "classic" else args.steps // 10
            walks = pool.imap_unordered(partial(sound_steps, variant), range(count), 100)
            steps = sum(walks, Counter[str]())
            print(f"{variant}: {steps.total():,} sound steps of {len(steps)} techniques in {count:,} puzzles")


if __name__ == "__main__":
    main()

"""Judge many generated puzzles: python -m benchmarks.soak [--seeds 2000] [--steps 50000]

For each band, every seed must give a new puzzle with the right label. Then no step on the way
through any of `--steps` puzzles may remove a true digit or place a false one.
"""

import argparse
from collections import Counter
from multiprocessing import Pool
from statistics import fmean

from service import sudoku
from service.sudoku.logic.difficulties import BANDS, NO_CEILING, Difficulty
from service.sudoku.logic.walk import Walk


def labelled(band: Difficulty, seed: int) -> tuple[str, float]:
    puzzle = sudoku.generate(difficulty=band, source="generated", seed=seed)
    rated = sudoku.rate(puzzle.grid)
    assert (rated.difficulty, rated.rating, rated.effort) == (band, puzzle.rating, puzzle.effort), puzzle
    return puzzle.line, puzzle.effort


def sound_steps(seed: int) -> Counter[str]:
    puzzle = sudoku.generate(min_clues=17, symmetry="none", seed=seed)
    truth = puzzle.solution.cells
    walk = Walk(puzzle.grid)
    while walk.board.blanks:
        step = walk.next_deduction(NO_CEILING) or walk.reveal(truth)
        assert all(truth[cell] == digit for cell, digit in step.placements), (puzzle.line, step)
        assert all(truth[cell] != digit for cell, digit in step.eliminations), (puzzle.line, step)
        walk.take(step)
    return Counter(walk.counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2000)
    parser.add_argument("--steps", type=int, default=50_000)
    args = parser.parse_args()
    with Pool() as pool:
        for band in BANDS:
            made = dict(pool.starmap(labelled, [(band, seed) for seed in range(args.seeds)]))
            assert len(made) == args.seeds, f"{band} repeats a puzzle"
            print(f"{band:9} {len(made)} puzzles, none wrong or repeated; effort {fmean(made.values()):.0f}")
        steps = sum(pool.imap_unordered(sound_steps, range(args.steps), 100), Counter[str]())
    print(f"{steps.total():,} sound steps of {len(steps)} techniques in {args.steps:,} puzzles")


if __name__ == "__main__":
    main()

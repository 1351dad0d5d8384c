"""Generation of the variants beside Simon Tatham's Solo: python -m benchmarks.variants_generate

Then every order that /variants lists, for many seeds. It needs Debian's sgt-puzzles.
"""

import argparse
import shutil
import time
from statistics import fmean

from benchmarks.common import percentile, seconds_to_run
from service import sudoku
from service.sudoku.logic.difficulties import Difficulty
from service.sudoku.making.variants import Variant

# Solo's "basic" is singles, and its "advanced" adds intersections, subsets and fish.
RACES: list[tuple[str, Variant, int, Difficulty]] = [
    ("9jda", "jigsaw", 9, "hard"),
    ("3x3xda", "diagonal", 9, "hard"),
    ("4x4db", "classic", 16, "easy"),
    ("3x3k", "killer", 9, "medium"),
]
SOLO_COUNT = 50


def times(variant: Variant, size: int, difficulty: Difficulty, seeds: int) -> list[float]:
    seconds = []
    for seed in range(seeds):
        start = time.perf_counter()
        sudoku.generate(variant=variant, size=size, difficulty=difficulty, seed=seed)
        seconds.append(time.perf_counter() - start)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=200)
    seeds = parser.parse_args().seeds
    solo = shutil.which("sgt-solo") or "/usr/games/sgt-solo"
    for level, variant, size, difficulty in RACES:
        theirs = seconds_to_run([solo, "--generate", str(SOLO_COUNT), level]) / SOLO_COUNT
        ours = fmean(times(variant, size, difficulty, seeds))
        print(f"{level:7} {theirs * 1000:6.1f} ms; ours {ours * 1000:6.1f} ms, {theirs / ours:.2f} times")
    for variant, size, difficulties in sudoku.variants():
        for difficulty in difficulties if (variant, size) != ("classic", 9) else ():
            seconds = times(variant, size, difficulty, seeds)
            p50, p99 = (percentile(seconds, share) * 1000 for share in (0.5, 0.99))
            print(f"{variant:8} {size:2} {difficulty:8} p50 {p50:6.1f} ms   p99 {p99:6.1f} ms", flush=True)


if __name__ == "__main__":
    main()

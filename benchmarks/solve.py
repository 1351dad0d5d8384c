"""Solving and proving uniqueness, beside qqwing: python -m benchmarks.solve FILE... [--sparse FILE]"""

import argparse
import time
from pathlib import Path
from statistics import median

from benchmarks.common import Client, qqwing_seconds_each, read_lines, serving
from service import engine
from service.sudoku import Grid, count_solutions

ROUNDS = 5


def seconds_each(grids: list[Grid]) -> float:
    start = time.perf_counter()
    for grid in grids:
        count_solutions(grid, 2)
    return (time.perf_counter() - start) / len(grids)


def compare_with_qqwing(path: Path) -> None:
    lines = read_lines(path)
    grids = [Grid.parse(line) for line in lines]
    ours = median(seconds_each(grids) for _ in range(ROUNDS))
    theirs = qqwing_seconds_each(lines)
    print(f"{path.name:14} {ours * 1e6:7.1f} µs   qqwing {theirs * 1e6:8.0f} µs   {theirs / ours:4.0f} times")


def compare_over_http(easy: Path, sparse: Path) -> None:
    with serving() as (port, _):
        client = Client(port)

        def seconds(line: str) -> float:
            return median(client.post("/solve", {"grid": line})[0] for _ in range(ROUNDS))

        usual = median(map(seconds, read_lines(easy)[:300]))
        slowest = max(map(seconds, read_lines(sparse)))
    print(f"over HTTP, the slowest of {sparse.name} takes {slowest / usual:.1f} times one of {easy.name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="one puzzle a line; the easiest file first")
    parser.add_argument("--sparse", type=Path, help="grids that trap solvers, to time over HTTP")
    args = parser.parse_args()
    print(f"engine: {engine.in_use()}")
    for path in args.files:
        compare_with_qqwing(path)
    if args.sparse:
        compare_over_http(args.files[0], args.sparse)


if __name__ == "__main__":
    main()

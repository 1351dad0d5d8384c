"""Generation over HTTP with one client, beside qqwing: python -m benchmarks.generate"""

import argparse
from statistics import fmean

from benchmarks.common import Client, percentile, seconds_to_run, serving

QQWING_LEVELS = {
    "beginner": "easy",
    "easy": "easy",
    "medium": "easy",
    "hard": "intermediate",
    "expert": "intermediate",
    "master": "expert",
    "extreme": "expert",
}


def qqwing_seconds(level: str) -> float:
    return (
        seconds_to_run(["qqwing", "--generate", "100", "--symmetry", "rotate180", "--difficulty", level])
        / 100
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=400, help="puzzles for each band")
    count = parser.parse_args().count
    theirs = {level: qqwing_seconds(level) for level in set(QQWING_LEVELS.values())}
    with serving() as (port, _):
        client = Client(port)
        for _ in range(50):
            client.post("/puzzles", {})
        for band, level in QQWING_LEVELS.items():
            requests = [{"difficulty": band, "source": "generated", "seed": seed} for seed in range(count)]
            times = [client.post("/puzzles", request)[0] for request in requests]
            p50, p99 = (percentile(times, share) * 1000 for share in (0.5, 0.99))
            ratio = theirs[level] / fmean(times)
            print(f"{band:9} p50 {p50:6.1f} ms   p99 {p99:6.1f} ms   {ratio:5.1f} times qqwing's {level}")


if __name__ == "__main__":
    main()

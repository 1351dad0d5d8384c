"""Batches and the command, for speed, growth and memory: python -m benchmarks.batch FILE"""

import argparse
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from pathlib import Path
from statistics import fmean
from subprocess import DEVNULL, Popen

from benchmarks.common import QQWING_SOLVE, SUDOKU, Client, megabytes, read_lines, seconds_to_run, serving

CROWD = 16


def repeated(lines: list[str], count: int, width: int = 0) -> bytes:
    return "".join(f"{line:{width}}\n" for line in islice(cycle(lines), count)).encode()


def peak_megabytes(pid: int, work: Callable[[], object]) -> float:
    worker = threading.Thread(target=work)
    worker.start()
    peak = 0.0
    while worker.is_alive():
        peak = max(peak, megabytes(pid))
        worker.join(0.005)
    return peak


def over_http(lines: list[str]) -> None:
    with serving() as (port, pid):
        client = Client(port)
        client.post("/batch/solve", repeated(lines, 2000))
        idle = megabytes(pid)
        largest = repeated(lines, 200_000, width=166)  # at both limits
        added = peak_megabytes(pid, lambda: client.post("/batch/solve", largest)) - idle
        single = fmean(client.post("/solve", {"grid": line})[0] for line in lines)
        small, large = (client.post("/batch/solve", repeated(lines, count))[0] for count in (10_000, 100_000))
    print(f"/batch/solve: {100_000 / large:,.0f} a second, {single * 100_000 / large:.1f} times one by one")
    print(f"ten times the puzzles takes {large / small:.1f} times as long")
    print(f"the largest batch adds {added:.0f} MB to the server and its workers")


def many_at_once(lines: list[str]) -> None:
    largest = repeated(lines, 200_000, width=166)

    def is_served(port: int) -> bool:
        try:
            return bool(Client(port).post("/batch/solve", largest))
        except RuntimeError as refusal:
            assert " 503 " in str(refusal), refusal
            return False

    with serving() as (port, pid), ThreadPoolExecutor(CROWD) as threads:
        served: list[bool] = []
        peak = peak_megabytes(pid, lambda: served.extend(threads.map(is_served, [port] * CROWD)))
    print(f"{CROWD} of the largest at once: {sum(served)} served, the rest shed; {peak:.0f} MB in all")


def on_the_command_line(lines: list[str]) -> None:
    many = list(islice(cycle(lines), 100_000))
    ours, theirs = seconds_to_run([SUDOKU, "solve"], many), seconds_to_run(QQWING_SOLVE, many)
    print(f"sudoku solve on 100,000: {ours:.2f} s, {theirs / ours:.1f} times faster than qqwing")
    for count in (100_000, 1_000_000):
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(repeated(lines, count))
            with Popen([SUDOKU, "solve", file.name], stdout=DEVNULL) as command:
                print(
                    f"sudoku solve on {count:,}: {peak_megabytes(command.pid, command.wait):.0f} MB at most"
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="one puzzle a line")
    lines = read_lines(parser.parse_args().file)
    over_http(lines)
    many_at_once(lines)
    on_the_command_line(lines)


if __name__ == "__main__":
    main()

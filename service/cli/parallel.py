"""Use every core, keep the order, and keep memory flat."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import chain, islice
from typing import TypeVar

from service.settings import load_settings

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_parallel(function: Callable[[Job], Result], jobs: Iterable[Job]) -> Generator[Result, None, None]:
    rest = iter(jobs)
    first = list(islice(rest, 2))
    workers = load_settings().workers
    if len(first) < 2 or workers == 1:
        yield from map(function, chain(first, rest))
        return
    # Forking saves importing everything again. It is safe, as the progress bar's thread starts later.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    pool = ProcessPoolExecutor(workers, context, _start_worker)
    running: deque[Future[Result]] = deque()
    try:
        for job in chain(first, rest):
            running.append(_submit(pool, function, job))
            if len(running) > 3 * workers:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        if running:  # Ctrl-C, or the reader has left: do not wait for the work in hand
            for worker in multiprocessing.active_children():
                worker.kill()
        pool.shutdown(cancel_futures=True)


def _submit(pool: ProcessPoolExecutor, function: Callable[[Job], Result], job: Job) -> Future[Result]:
    """Workers start here, and inherit the mask, so Ctrl-C never reaches them, even as they start."""
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        return pool.submit(function, job)
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _start_worker() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)

"""The command's worker processes."""

import gc
import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.process import BaseProcess
from typing import TypeVar

from service import system

Job = TypeVar("Job")
Result = TypeVar("Result")

WATCH_SECONDS = 0.5


def in_workers(
    function: Callable[[Job], Result], jobs: Iterable[Job], workers: int
) -> Generator[Result, None, None]:
    gc.freeze()  # or each worker's collector would walk all that was imported, and so copy its pages
    context = multiprocessing.get_context(system.START_METHOD)  # before the progress bar's thread starts
    pool = ProcessPoolExecutor(workers, context, _start_worker)
    running: deque[Future[Result]] = deque()
    started: set[BaseProcess] = set()
    try:
        for job in jobs:
            with system.interrupts_held():  # workers start here
                running.append(pool.submit(function, job))
            if len(started) < workers:
                started.update(multiprocessing.active_children())
            if len(running) > 3 * workers:
                yield _take_first(running, started)
        while running:
            yield _take_first(running, started)
    finally:
        if running:  # Ctrl-C, a lost worker, or the reader has left
            _abandon(pool)
        pool.shutdown(cancel_futures=True)


def _take_first(running: deque[Future[Result]], workers: set[BaseProcess]) -> Result:
    """The pool misses the death of a worker that was halfway through a reply, and waits for the rest."""
    while not wait([running[0]], WATCH_SECONDS).done:
        if not all(worker.is_alive() for worker in workers):
            raise BrokenProcessPool
    return running.popleft().result()


def _abandon(pool: ProcessPoolExecutor) -> None:
    """Do not wait for the work in hand."""
    for worker in multiprocessing.active_children():
        worker.kill()
    # Only the end of its pipe frees the pool from half a reply, and there is no public way to close it.
    pool._result_queue._writer.close()  # type: ignore[attr-defined]


def _start_worker() -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)

"""A fixed number of workers behind a bounded queue.

`concurrent.futures.ProcessPoolExecutor` will not do: one killed worker breaks it for good, its
workers outlive a killed server, and a call cannot be timed out.
"""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar, TypeVarTuple

from service.pool.process import Worker, WorkerLostError, running_worker
from service.pool.roster import Roster

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

DEADLINE = 28.0  # seconds from admission to an answer of some kind; clients are promised 30
LONGEST_CALL = 120.0  # seconds, after which a worker counts as hung
RESTART_PAUSE = 0.2  # seconds, so that a worker that cannot start does not spin

NO_WORKER = "no worker process could be started"
TWICE_LOST = "two workers were lost while doing this work"

log = logging.getLogger(__name__)


class OverloadedError(Exception):
    """The work was not done, and may be sent again."""


@asynccontextmanager
async def deadline() -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(DEADLINE):
            yield
    except TimeoutError:
        raise OverloadedError("the work could not be done in time") from None


@dataclass
class Seat:
    """Keeps calls that share state in one worker: whichever takes the first."""

    worker: Worker | None = None


@dataclass(eq=False)
class _Job:
    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    seat: Seat | None = None
    result: asyncio.Future[Any] = field(default_factory=asyncio.Future)
    is_retry: bool = False

    @property
    def bound_to(self) -> Worker | None:
        return self.seat.worker if self.seat else None

    def fail(self, error: Exception) -> None:
        if not self.result.done():
            self.result.set_exception(error)


class Pool:
    def __init__(self, size: int, queue_limit: int, warm_up: Callable[[], object] = int) -> None:
        """Each new worker first calls `warm_up`, to have its imports done before a request needs them."""
        self.size = size
        self.restarts = 0
        self._queue_limit = queue_limit
        self._warm_up = warm_up
        self._singles: deque[_Job] = deque()
        self._parts: deque[_Job] = deque()
        self._turns = deque([self._singles, self._parts])
        self._keepers: list[asyncio.Task[None]] = []
        self._roster = Roster(self._refuse_all)
        self._news = asyncio.Event()

    @property
    def queue_depth(self) -> int:
        return len(self._singles) + len(self._parts)

    def start(self) -> None:
        """Start the workers, unless they are running."""
        if all(keeper.done() for keeper in self._keepers):
            self._news = asyncio.Event()
            self._roster.open()
            self._keepers = [asyncio.create_task(self._keep_a_worker()) for _ in range(self.size)]

    async def stop(self) -> None:
        for keeper in self._keepers:
            keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)
        self._roster.close()

    async def check(self) -> None:
        """Return once some worker is up, however busy. Raise `OverloadedError` if none will start."""
        self.start()
        await self._roster.settled()
        if self._roster.is_outage:
            raise OverloadedError(NO_WORKER)

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call a function in a worker, or raise `OverloadedError`. Cancelling drops it from the queue."""
        if len(self._singles) >= self._queue_limit:
            raise OverloadedError("the queue of heavy work is full")
        async with deadline():
            result: Result = await self._submit(self._singles, _Job(function, arguments))
        return result

    async def run_part(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """As `run`, for a part of a batch. It waits its turn for as long as there are workers.

        The caller bounds the number of parts, so a full queue turns none away.
        """
        result: Result = await self._submit(self._parts, _Job(function, arguments))
        return result

    async def run_once(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """For slow work that may crash its worker. It then raises `WorkerLostError`, and spares the next.

        The caller bounds the number of these. They wait with the parts, so single requests get their turn.
        """
        async with deadline():
            return await self.run_at(Seat(), function, *arguments)

    async def run_at(
        self, seat: Seat, function: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        """As `run_part`, in the seat's worker. Raises `WorkerLostError` if that has gone."""
        if seat.worker and seat.worker not in self._roster:
            raise WorkerLostError
        result: Result = await self._submit(self._parts, _Job(function, arguments, seat))
        return result

    def leave(self, seat: Seat, tidy_up: Callable[[*Arguments], None], *arguments: *Arguments) -> None:
        """Queue a last call for the seat's worker, if it has one. Nobody waits for it."""
        if seat.worker and seat.worker in self._roster:
            job = _Job(tidy_up, arguments, seat)
            job.result.add_done_callback(asyncio.Future.exception)  # or asyncio would log a lost worker
            self._parts.appendleft(job)
            self._news.set()

    async def _submit(self, queue: deque[_Job], job: _Job) -> Any:
        self.start()
        if self._roster.is_outage:
            raise OverloadedError(NO_WORKER)
        queue.append(job)
        self._news.set()
        try:
            return await job.result
        finally:
            if job in queue:
                queue.remove(job)
            del job  # an error's traceback would otherwise keep the arguments in a cycle

    def _take(self, worker: Worker) -> _Job | None:
        """The two queues take turns, so that neither starves the other."""
        self._turns.rotate()
        for queue in self._turns:
            for job in queue:
                if job.bound_to in (None, worker):
                    queue.remove(job)
                    return job
        return None

    def _refuse_all(self) -> None:
        log.error(NO_WORKER)
        for job in (*self._singles, *self._parts):
            job.fail(OverloadedError(NO_WORKER))

    def _fail_jobs_bound_to(self, worker: Worker) -> None:
        for job in [job for job in self._parts if job.bound_to is worker]:
            self._parts.remove(job)
            job.fail(WorkerLostError())

    async def _keep_a_worker(self) -> None:
        while True:
            try:
                async with running_worker() as worker:
                    await self._serve(worker)
            except Exception as error:  # whatever it is, the pool must not shrink
                log.warning("replacing a worker: %r", error)
            self.restarts += 1
            await asyncio.sleep(RESTART_PAUSE)

    async def _serve(self, worker: Worker) -> None:
        worker.exit.add_done_callback(lambda _: self._news.set())
        async with asyncio.timeout(LONGEST_CALL):
            await worker.call(self._warm_up)
        try:
            with self._roster.listing(worker):
                await self._do_jobs(worker)
        finally:
            self._fail_jobs_bound_to(worker)

    async def _do_jobs(self, worker: Worker) -> None:
        while not worker.exit.done():
            if job := self._take(worker):
                await self._do(job, worker)
                del job  # it may hold a large body, and the next may be long in coming
            else:
                self._news.clear()
                await self._news.wait()
        raise WorkerLostError

    async def _do(self, job: _Job, worker: Worker) -> None:
        if job.result.done():
            return
        if job.seat:
            job.seat.worker = worker
        try:
            async with asyncio.timeout(LONGEST_CALL):
                result, error = await worker.call(job.function, *job.arguments)
        except (WorkerLostError, TimeoutError):
            self._retry_once(job)
            raise
        if job.result.done():
            return
        if error is None:
            job.result.set_result(result)
        else:
            job.result.set_exception(error)

    def _retry_once(self, job: _Job) -> None:
        if job.seat:  # its state went with the worker, so only the caller can start again
            job.fail(WorkerLostError())
        elif not job.is_retry:
            job.is_retry = True
            self._singles.appendleft(job)
            self._news.set()
        else:
            job.fail(OverloadedError(TWICE_LOST))

"""The server's side of a long job: it stays in one worker, and takes turns there with other work."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from typing import IO, Any, TypeVar, TypeVarTuple

from service.pool import pausable
from service.pool.pool import TWICE_LOST, OverloadedError, Pool, Seat
from service.pool.process import WorkerLostError

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

PIECE = 2**19  # bytes of input that a worker holds at a time

_keys = count()


async def run_sliced(
    pool: Pool,
    function: Callable[[IO[bytes], Callable[[], None], *Arguments], Iterable[Result]],
    content: bytes,
    *arguments: *Arguments,
) -> list[Result]:
    """All that `function(stream, pause, *arguments)` yields, where the stream reads `content`.

    The function must call `pause` often. Cancelling unwinds it from there.
    """
    for _ in range(2):
        with suppress(WorkerLostError):
            return await _attempt(pool, function, content, arguments)
    raise OverloadedError(TWICE_LOST)


async def _attempt(
    pool: Pool, function: Callable[..., Iterable[Result]], content: bytes, arguments: tuple[Any, ...]
) -> list[Result]:
    seat, key = Seat(), next(_keys)
    try:
        progress = await pool.run_at(
            seat, pausable.begin, key, function, arguments, len(content), content[:PIECE]
        )
        results = progress.results
        while not progress.is_done:
            piece = b"" if progress.wanted is None else content[progress.wanted : progress.wanted + PIECE]
            progress = await pool.run_at(seat, pausable.advance, key, piece)
            results += progress.results
        return results
    finally:
        pool.leave(seat, pausable.drop, key)

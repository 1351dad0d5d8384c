"""Run a batch on every worker, and stream its lines in order."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import aclosing

from fastapi import Request, Response
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send

from service.api.state import admission_of, pool_of, unless_abandoned
from service.operations.batches import answer_some, refuse_rest
from service.operations.questions import Question
from service.pool.ordering import in_order
from service.pool.pool import OverloadedError, Pool
from service.schemas.problems import Problem

JSON_LINES = "application/jsonl"
SLOWEST_READER = 120  # seconds that a client may read nothing, before its batch is given up


class BatchResponse(Response):
    """Does all its work when it is sent, so that one `with` holds its memory from first to last."""

    media_type = JSON_LINES

    def __init__(
        self,
        request: Request,
        question: Question,
        prepare: Callable[[], Awaitable[tuple[int, Iterable[bytes]]]],
        body_size: int = 0,
    ) -> None:
        """`prepare` gives the number of items and their chunks. If it raises, no line is sent."""
        self._request, self._question, self._prepare, self._body_size = request, question, prepare, body_size
        self.status_code, self.background = 200, None
        self.init_headers()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with admission_of(self._request).holding(self._body_size):
            total, chunks = await self._prepare()
            self.headers["X-Total-Count"] = str(total)
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            await unless_abandoned(self._request, self._stream(chunks, send))
            await send({"type": "http.response.body"})

    async def _stream(self, chunks: Iterable[bytes], send: Send) -> None:
        pool = pool_of(self._request)
        jobs = (_answer_chunk(pool, self._question, chunk) for chunk in chunks)
        async with aclosing(in_order(jobs, 2 * pool.size)) as answered:
            async for lines in answered:
                try:
                    async with asyncio.timeout(SLOWEST_READER):
                        await send({"type": "http.response.body", "body": lines, "more_body": True})
                except TimeoutError:
                    raise ClientDisconnect from None


async def _answer_chunk(pool: Pool, question: Question, chunk: bytes) -> AsyncIterator[bytes]:
    start = 0
    while True:
        try:
            lines, rest = await pool.run_part(answer_some, question, chunk, start)
        except OverloadedError as error:
            lines, rest = refuse_rest(chunk, start, Problem.of("overloaded", str(error))), None
        yield lines
        if rest is None:
            return
        start = rest

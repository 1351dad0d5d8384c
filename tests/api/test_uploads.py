import asyncio
import gzip
import tracemalloc

from fastapi import Request

from service.api.app import create_app
from service.api.uploads import read_body
from service.settings import MIB, Settings

APP = create_app(Settings())


def read(pieces, headers=()):
    """The body, and the most memory that reading it took."""
    waiting = list(reversed(pieces))

    async def receive():
        return {"type": "http.request", "body": waiting.pop(), "more_body": bool(waiting)}

    async def measure():
        tracemalloc.start()
        try:
            body = await read_body(
                Request({"type": "http", "app": APP, "headers": headers}, receive), 32 * MIB
            )
            outcome.extend([body, tracemalloc.get_traced_memory()[1]])
        finally:
            tracemalloc.stop()

    outcome = []
    asyncio.run(measure())
    return outcome


def test_a_large_body_is_held_once():
    body, peak = read([b"x" * (MIB // 16)] * 512)
    assert len(body) == 32 * MIB and peak < 40 * MIB


def test_a_gzipped_body_stays_packed():
    packed = gzip.compress(b"puzzles")
    assert read([packed], [(b"content-encoding", b"gzip")])[0] == packed

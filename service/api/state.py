"""What the routes share: the settings, the worker pool, and the room for batches and pictures."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar, TypeVarTuple

from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from service.api.admission import Admission
from service.operations.answers import as_json
from service.pool.pool import Pool
from service.schemas.base import Reply
from service.settings import Settings

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


def settings_of(request: Request) -> Settings:
    settings: Settings = request.app.state.settings
    return settings


def pool_of(request: Request) -> Pool:
    pool: Pool = request.app.state.pool
    return pool


def admission_of(request: Request) -> Admission:
    admission: Admission = request.app.state.admission
    return admission


def room_for_pictures(request: Request) -> Admission:
    room: Admission = request.app.state.picture_room
    return room


def json_response(content: bytes) -> Response:
    return Response(content, media_type="application/json")


async def answer_in_worker(
    request: Request, answer: Callable[[*Arguments], Reply], *arguments: *Arguments
) -> Response:
    return json_response(await unless_abandoned(request, pool_of(request).run(as_json, answer, *arguments)))


async def unless_abandoned(request: Request, work: Awaitable[Result]) -> Result:
    """Await the work, but cancel it if the client leaves."""
    tasks = working, _ = asyncio.ensure_future(work), asyncio.ensure_future(_departure(request))
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise ClientDisconnect
        return working.result()
    finally:
        for task in tasks:
            task.cancel()


async def _departure(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass

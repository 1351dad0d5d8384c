"""Read request bodies, within a size and a time."""

import asyncio
from collections.abc import Callable, Container, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from starlette.requests import ClientDisconnect

from service.api.state import settings_of
from service.schemas.problems import RefusalError
from service.schemas.reading import decode_body, read_request

SLOWEST_UPLOAD = 16 * 1024  # bytes a second; a trickle must not hold a connection for ever


def declared_size(request: Request, limit: int) -> int:
    """The most that the body may turn out to be. Raises at once if that is over the limit."""
    size = int(request.headers.get("content-length", limit))  # the HTTP parser has checked its form
    if size > limit:
        raise _too_large(limit)
    return size


async def read_body(request: Request, limit: int) -> bytes:
    declared_size(request, limit)
    patience = settings_of(request).body_timeout
    clock = asyncio.get_running_loop().time
    deadline = clock() + 3 * patience
    body = bytearray()
    while True:
        try:
            async with asyncio.timeout_at(min(clock() + patience, deadline + len(body) / SLOWEST_UPLOAD)):
                message = await request.receive()
        except TimeoutError:
            detail = f"the body paused for {patience:g} s, or came too slowly"
            raise RefusalError("body_timeout", detail) from None
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        if len(body) > limit:
            raise _too_large(limit)
        if not message.get("more_body"):
            return bytes(body)


def _too_large(limit: int) -> RefusalError:
    return RefusalError("too_large", f"the body is over the limit of {limit:,} bytes")


def _refuse_fields_in_query(request: Request, fields: Container[str]) -> None:
    """They would be ignored in silence. Other parameters may be meant for a gateway."""
    for name in request.query_params:
        if name in fields:
            raise RefusalError("invalid_request", f"{name} belongs in the JSON body, not in the query")


class ContentRoute(APIRoute):
    """Reads the body by its content, so that `curl -d` and plain text work, which FastAPI refuses.

    The endpoint takes `body`, whose model FastAPI puts in the spec as usual, and `request`.
    """

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        if self.body_field is None:
            return super().get_route_handler()
        model: Any = self.body_field.field_info.annotation

        async def handle(request: Request) -> Response:
            if request.scope["query_string"]:
                _refuse_fields_in_query(request, model.model_fields)
            text = decode_body(await read_body(request, settings_of(request).max_body_bytes))
            response: Response = await self.endpoint(body=read_request(model, text), request=request)
            return response

        return handle

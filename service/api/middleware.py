"""What every request passes through. Pure ASGI: `BaseHTTPMiddleware` would double a request's cost."""

import asyncio
import logging
import os
import re
import time

from fastapi import Response
from starlette.datastructures import Headers
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.api.logs import AccessLog
from service.api.metrics import Metrics
from service.api.problems import problem_response
from service.schemas.problems import Problem

CLIENT_LEFT = 499  # as nginx counts it
METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
_FIT_TO_ECHO = re.compile(rb"[\w.:=+/-]{1,128}")

log = logging.getLogger(__name__)


class Observe:
    """Gives each request an id, a log line and its metrics, and answers for any that fails."""

    def __init__(
        self, app: ASGIApp, metrics: Metrics, access_log: AccessLog, origins: tuple[str, ...]
    ) -> None:
        self._app = app
        self._metrics = metrics
        self._access_log = access_log
        self._origins = origins

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        start = time.perf_counter()
        request_id = _request_id(scope)
        added = (b"x-request-id", request_id.encode()), (b"x-content-type-options", b"nosniff")
        status = CLIENT_LEFT

        async def send_with_id(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                message["headers"] = [*message["headers"], *added]
            await send(message)

        try:
            await self._app(scope, receive, send_with_id)
        except ClientDisconnect:
            pass
        except asyncio.CancelledError:  # uvicorn's shutdown timeout has run out
            if status != CLIENT_LEFT:
                raise
            problem = Problem.of("overloaded", "the server is stopping; send the request again")
            await self._reply(problem)(scope, receive, send_with_id)
        except Exception:
            log.exception("request failed", extra={"request_id": request_id})
            if status != CLIENT_LEFT:
                raise
            problem = Problem.of("internal_error", f"the service failed on request {request_id}")
            await self._reply(problem)(scope, receive, send_with_id)
        finally:
            seconds = time.perf_counter() - start
            route = getattr(scope.get("route"), "path", "unmatched")
            method = scope["method"] if scope["method"] in METHODS else "other"
            self._metrics.count(route, method, status, seconds)
            self._access_log.add(request_id, method, route, status, seconds)

    def _reply(self, problem: Problem) -> ASGIApp:
        """The failure has already left `Cors` behind, and a script may not read a reply without it."""
        return Cors(problem_response(problem), self._origins)


def _request_id(scope: Scope) -> str:
    """The caller's own, if it is plain and short."""
    for name, value in scope["headers"]:
        if name == b"x-request-id" and _FIT_TO_ECHO.fullmatch(value):
            return str(value, "ascii")
    return os.urandom(12).hex()


class Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp, origins: tuple[str, ...]) -> None:
        exposed = ["Content-Disposition", "ETag", "Retry-After", "X-Request-ID", "X-Seed", "X-Total-Count"]
        super().__init__(app, origins, allow_methods=["*"], allow_headers=["*"], expose_headers=exposed)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Most callers are no browsers. To tell them `Vary` takes Starlette a twentieth of a `/solve`."""

        async def send_with_vary(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"vary", b"Origin")]
            await send(message)

        if scope["type"] == "http" and b"origin" not in dict(scope["headers"]):
            await self.app(scope, receive, send_with_vary)
        else:
            await super().__call__(scope, receive, send)

    def preflight_response(self, request_headers: Headers) -> Response:
        response = super().preflight_response(request_headers)
        if response.status_code == 200:
            return response
        return problem_response(Problem.of("invalid_request", "this cross-origin request is not allowed"))


class UnderPrefix:
    """Names the prefix in the spec, and lets a proxy either strip it from paths or pass it on."""

    def __init__(self, app: ASGIApp, prefix: str) -> None:
        self._app = app
        self._prefix = prefix

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["root_path"] = self._prefix
        await self._app(scope, receive, send)

"""Every error as an `application/problem+json` reply, and as an entry in the spec."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from service.pool.pool import OverloadedError
from service.schemas.problems import Problem, RefusalError
from service.sudoku.errors import SudokuError

MEDIA_TYPE = "application/problem+json"
_HEADERS = {408: {"Connection": "close"}, 503: {"Retry-After": "2"}}
_MEANINGS = {
    400: "`malformed_body`: not valid JSON, or not UTF-8 or UTF-16.",
    404: "`not_found`",
    408: "`body_timeout`: the client stopped sending.",
    413: "`too_large`: past a size limit.",
    503: "`overloaded`: send it again after `Retry-After` seconds.",
}


def problem_response(problem: Problem, headers: Mapping[str, str] | None = None) -> Response:
    return Response(problem.as_json(), problem.status, headers or _HEADERS.get(problem.status), MEDIA_TYPE)


def problems(*codes: str, statuses: tuple[int, ...] = (400, 408, 413, 503)) -> dict[int | str, Any]:
    """The error replies of a route, given its 422 codes beyond `invalid_request`."""
    meanings = {status: _MEANINGS[status] for status in statuses}
    meanings[422] = ", ".join(f"`{code}`" for code in ("invalid_request", *codes))
    content = {MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
    return {status: {"description": meanings[status], "content": content} for status in sorted(meanings)}


def add_handlers(app: FastAPI) -> None:
    @app.exception_handler(RefusalError)
    @app.exception_handler(SudokuError)
    async def refused(_: Request, error: RefusalError | SudokuError) -> Response:
        return problem_response(Problem.from_error(error))

    @app.exception_handler(OverloadedError)
    async def overloaded(_: Request, error: OverloadedError) -> Response:
        return problem_response(Problem.of("overloaded", f"{error}; send the request again shortly"))

    @app.exception_handler(RequestValidationError)
    async def bad_parameter(_: Request, error: RequestValidationError) -> Response:
        faults = [fault | {"loc": fault["loc"][1:]} for fault in error.errors()]
        return problem_response(Problem.from_error(RefusalError.from_validation(faults)))

    @app.exception_handler(HTTPException)
    async def no_route(_: Request, error: HTTPException) -> Response:
        if error.status_code != 405:
            return problem_response(
                Problem.of("not_found", "nothing is at this path; /docs lists the routes")
            )
        allowed = (error.headers or {}).get("Allow", "GET")
        return problem_response(Problem.of("method_not_allowed", f"use {allowed} here"), {"Allow": allowed})

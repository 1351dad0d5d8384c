"""Pictures and print."""

from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Path, Request, Response

from service.api.bodies import ContentRoute
from service.api.headers import declared
from service.api.problems import problems
from service.api.state import admission_of, pool_of, settings_of, unless_abandoned
from service.operations import booklets
from service.pool.ordering import in_order
from service.pool.pool import deadline
from service.printing.drawing import Figure, draw
from service.printing.printable import Printable
from service.printing.svg import as_svg
from service.schemas.grids import EXAMPLE_LINE
from service.schemas.printing import BookletRequest
from service.sudoku import Grid
from service.sudoku.generating import fresh_seed

A_DAY = {"Cache-Control": "public, max-age=86400"}
Line = Annotated[
    str, Path(description="81 characters, with `.` or `0` for a blank.", examples=[EXAMPLE_LINE])
]

router = APIRouter(route_class=ContentRoute, tags=["Print"], default_response_class=Response)


def _file(description: str, media_type: str, *headers: str, **schema: str) -> dict[int | str, Any]:
    content = {media_type: {"schema": {"type": "string", **schema}}}
    return {200: {"description": description, "content": content} | declared(*headers)}


@router.get(
    "/grids/{line}.svg",
    operation_id="grid_svg",
    summary="Draw a grid",
    responses=_file("The picture.", "image/svg+xml", "Cache-Control") | problems(statuses=(404,)),
)
async def grid_svg(line: Line) -> Response:
    return Response(as_svg(draw(Figure(Grid.parse(line)))), headers=A_DAY, media_type="image/svg+xml")


@router.get(
    "/grids/{line}.txt",
    operation_id="grid_text",
    summary="Write a grid as text",
    responses=_file("9 lines, with a space between cells.", "text/plain", "Cache-Control")
    | problems(statuses=(404,)),
)
async def grid_text(line: Line) -> Response:
    return Response(f"{Grid.parse(line)}\n", headers=A_DAY, media_type="text/plain")


@router.post(
    "/booklets",
    operation_id="booklet",
    summary="Make a PDF booklet",
    responses=_file("The booklet.", "application/pdf", "Content-Disposition", "X-Seed", format="binary")
    | problems("conflict", "unsolvable", "not_unique", "no_such_puzzle"),
)
async def booklet(body: BookletRequest, request: Request) -> Response:
    """It needs `sections`, `grids` or both."""
    booklets.check_size(body, settings_of(request).max_booklet_puzzles)
    seed = body.seed or fresh_seed()
    with admission_of(request).holding(0):
        pdf = await unless_abandoned(request, _make(body, seed, request))
    headers = {"Content-Disposition": 'attachment; filename="sudoku.pdf"', "X-Seed": quote(seed, safe="")}
    return Response(pdf, headers=headers, media_type="application/pdf")


async def _make(body: BookletRequest, seed: str, request: Request) -> bytes:
    pool, font = pool_of(request), settings_of(request).font

    async def prepare(source: booklets.Source) -> AsyncIterator[Printable]:
        yield await pool.run_part(booklets.prepare, source)

    async with deadline():
        await pool.run(booklets.check, body, font)
        jobs = map(prepare, booklets.sources(body, seed))
        async with aclosing(in_order(jobs, 2 * pool.size)) as puzzles:
            prepared = [puzzle async for puzzle in puzzles]
        return await pool.run_part(booklets.bind, body, prepared, font)

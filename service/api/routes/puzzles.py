"""Make puzzles."""

from fastapi import APIRouter, Request, Response

from service.api.bodies import ContentRoute
from service.api.problems import problems
from service.api.state import answer_in_worker
from service.schemas.puzzles import Puzzle, PuzzleRequest
from service.work import answers

router = APIRouter(route_class=ContentRoute, tags=["Generate"])


@router.post(
    "/puzzles",
    operation_id="generate",
    summary="Make a puzzle",
    response_model=Puzzle,
    responses=problems("no_such_puzzle"),
)
async def generate(request: Request, body: PuzzleRequest = PuzzleRequest()) -> Response:  # noqa: B008
    """It has exactly one solution and meets every constraint. The same seed gives the same puzzle."""
    return await answer_in_worker(request, answers.generate, body)

"""One function for each question: a request model in, one domain call, a reply model out."""

from collections.abc import Callable
from datetime import date
from typing import TypeVarTuple

from service import sudoku
from service.schemas.base import Reply
from service.schemas.positions import Reading, ReadRequest
from service.schemas.puzzles import DailyPuzzle, DailyRequest, Puzzle, PuzzleRequest
from service.schemas.reasoning import (
    ExplainRequest,
    Explanation,
    Hint,
    HintRequest,
    RateRequest,
    Rating,
    TechniqueEntry,
)
from service.schemas.solving import SolveRequest, SolveResult, ValidateRequest, Validation
from service.sudoku.logic.ladder import explainer
from service.sudoku.logic.wording.phrasebook import phrasebook
from service.sudoku.making.library import PRACTICE
from service.sudoku.rules import CLASSIC
from service.sudoku.search.searcher import NODE_LIMIT

Arguments = TypeVarTuple("Arguments")


def solve(request: SolveRequest, node_limit: int = NODE_LIMIT) -> SolveResult:
    result = sudoku.solve(
        request.grid, count_limit=request.count_limit, repair=request.repair, node_limit=node_limit
    )
    return SolveResult.model_validate(result)


def validate(request: ValidateRequest, node_limit: int = NODE_LIMIT) -> Validation:
    return Validation.model_validate(sudoku.validate(request.grid, request.puzzle, node_limit=node_limit))


def generate(request: PuzzleRequest) -> Puzzle:
    puzzle = sudoku.generate(
        difficulty=request.difficulty,
        technique=request.technique,
        min_clues=request.min_clues,
        max_clues=request.max_clues,
        symmetry=request.symmetry,
        source=request.source,
        seed=request.seed,
    )
    reply = Puzzle.model_validate(puzzle)
    if not request.include_solution:
        reply.solution = None
    return reply


def daily(request: DailyRequest, day: date) -> DailyPuzzle:
    order = PuzzleRequest(
        difficulty=request.difficulty, seed=f"daily-{day}", include_solution=request.include_solution
    )
    return DailyPuzzle(**dict(generate(order)), date=day)


def rate(request: RateRequest) -> Rating:
    return Rating.model_validate(sudoku.rate(request.grid))


def explain(request: ExplainRequest) -> Explanation:
    return Explanation.model_validate(sudoku.explain(request.grid, language=request.language))


def hint(request: HintRequest) -> Hint:
    found = sudoku.hint(
        request.grid, request.puzzle, candidates=request.candidates, language=request.language
    )
    return Hint.model_validate(found)


def read(request: ReadRequest) -> Reading:
    return Reading.model_validate(request.grid)


def techniques(language: str) -> list[TechniqueEntry]:
    entries = []
    for technique, rating in explainer(CLASSIC).ratings.items():
        name, description = phrasebook(language).techniques[technique]
        entries.append(
            TechniqueEntry(
                id=technique,
                name=name,
                min_rating=rating / 10,
                description=description,
                practice=technique in PRACTICE,
            )
        )
    return entries


def as_json(answer: Callable[[*Arguments], Reply], *arguments: *Arguments) -> bytes:
    """For workers, so that the server has only bytes to pass on."""
    return answer(*arguments).as_json()


def warm_up() -> None:
    generate(PuzzleRequest())

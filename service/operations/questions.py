"""What a batch or a command asks of each of its items."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from service.operations import answers
from service.operations.items import Item, seed_of_item
from service.schemas.base import Reply, Request
from service.schemas.problems import Problem, RefusalError
from service.schemas.puzzles import PuzzleRequest
from service.schemas.reading import read_request, validated
from service.schemas.reasoning import ExplainRequest, RateRequest
from service.schemas.solving import SolveRequest, ValidateRequest, fields_to_validate
from service.sudoku import Grid, SudokuError
from service.sudoku.text.reader import cells_or_raise


@dataclass(frozen=True)
class Question:
    """What to ask of each item."""

    model: type[Request]
    answer: Callable[[Any], Reply]
    chunk_size: int  # enough items to be worth the trip to a worker
    options: dict[str, Any] = field(default_factory=dict)  # for items that are not requests

    def ask(self, item: Item) -> Reply:
        """The reply, or a `Problem`."""
        try:
            return self.answer(self._request(item))
        except (RefusalError, SudokuError) as error:
            return Problem.from_error(error)

    def _request(self, item: Item) -> Request:
        index, line, content = item
        if self.model is PuzzleRequest:
            seed = self.options["seed"]
            return validated(self.model, self.options | {"seed": content or seed_of_item(seed, index)})
        if isinstance(content, str):
            return read_request(self.model, content)
        if self.model is ValidateRequest:
            return validated(self.model, fields_to_validate(line, *content))
        return validated(self.model, {"grid": Grid(cells_or_raise(line, content[0])), **self.options})


SOLVE = Question(SolveRequest, answers.solve, 500)
VALIDATE = Question(ValidateRequest, answers.validate, 500)
RATE = Question(RateRequest, answers.rate, 16)
EXPLAIN = Question(ExplainRequest, answers.explain, 4)
GENERATE = Question(PuzzleRequest, answers.generate, 8)

"""A series of puzzles, as the work that goes to a worker and the replies that come of it."""

import time
from collections.abc import Sequence

from service.operations.answers import puzzle_reply
from service.pool.pausable import SLICE_SECONDS
from service.schemas.base import Reply
from service.schemas.problems import Problem
from service.sudoku import SudokuError
from service.sudoku.collecting import Made, Slot, make
from service.sudoku.generating import order_of
from service.sudoku.making.wishes import Wishes

CHUNK_SIZE = 8
SHORT_SERIES = 16
TRIALS = 3


def check(wishes: Wishes, seed: str, count: int) -> None:
    """Refuse an order that cannot be met. A long series is tried first, as each failure takes a second."""
    order_of(wishes)
    if count > SHORT_SERIES:
        trials = (make(Slot(wishes, seed, index)).outcome for index in range(TRIALS))
        first = next(trials)
        if isinstance(first, SudokuError) and all(isinstance(trial, SudokuError) for trial in trials):
            raise first


def make_all(slots: Sequence[Slot]) -> list[Made]:
    return [make(slot) for slot in slots]


def make_some(slots: Sequence[Slot]) -> list[Made]:
    """The first, and as many more as the time slice allows."""
    end, results = time.monotonic() + SLICE_SECONDS, []
    for slot in slots:
        results.append(make(slot))
        if time.monotonic() > end:
            break
    return results


def reply_to(made: Made, include_solution: bool = True) -> Reply:
    if isinstance(made.outcome, SudokuError):
        return Problem.from_error(made.outcome)
    return puzzle_reply(made.outcome, include_solution)

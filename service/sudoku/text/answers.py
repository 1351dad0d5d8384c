"""Tell a puzzle's answer from a second puzzle. No other grid is ever dropped, but for a fingerprint."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from service.sudoku.text.position import Damage, Found, Position, Sequel

_ANSWER_NAME = re.compile(
    r"(?<!un)sol(?:ution|ved)|answer|^(?:sol|alternative|output|target|attempt)s?$|答案"
)
_PUZZLE_NAME = re.compile(r"(?:puzzle|quiz|quizze|grid|board|given|question|mission|problem)s?")


class Column(NamedTuple):
    """The grids under one name in a record."""

    name: str
    grids: Sequence[Found]


def names_an_answer(name: str) -> bool:
    return bool(_ANSWER_NAME.search(name.strip().lower()))


def names_a_puzzle(name: str) -> bool:
    return bool(_PUZZLE_NAME.fullmatch(name.strip().lower()))


def is_full(found: Found) -> bool:
    return isinstance(found, Position) and 0 not in found.givens


def puzzles_of_record(columns: Sequence[Column]) -> Sequence[Found]:
    """Each with its answer, if the record has one."""
    columns = [column for column in columns if column.name != "fingerprint"] or columns  # a mere disguise
    if len(columns) == 1:
        return columns[0].grids
    answers = [column.grids for column in columns if names_an_answer(column.name)]
    others = [column.grids for column in columns if not names_an_answer(column.name)]
    if not others:
        return [grid for grids in answers for grid in grids]
    if all(len(grids) == 1 for grids in others):
        puzzles = _paired([grid for (grid,) in others], may_guess=not answers)
    elif len(others) == 2 and _run_side_by_side(*others):
        puzzles = [puzzle for pair in zip(*others, strict=True) for puzzle in _paired(pair, may_guess=True)]
    else:
        puzzles = [grid for grids in others for grid in grids]
    return _with_answers(puzzles, answers) if answers else puzzles


def with_sequels(parts: Iterable[Found | Sequel], in_one_list: bool = False) -> Iterator[Found]:
    """Join each puzzle to what follows it: its own solution, or a player's moves.

    On one line or in one list, the solution may come first.
    """
    held: Found | None = None
    for part in parts:
        if isinstance(part, Position) and 0 in part.givens and not (held and is_full(held)):
            if held:  # the usual case: neither could be the other's solution
                yield held
            held = part
        elif isinstance(part, Sequel):
            held = part.add_to(held) if isinstance(held, Position) else held
        elif held is not None and _is_solved_by(held, part):
            held = _answered(held, part)
        elif held is not None and (in_one_list or held.line == part.line) and _is_solved_by(part, held):
            held = _answered(part, held)
        else:
            if held is not None:
                yield held
            held = part
    if held is not None:
        yield held


def _paired(grids: Sequence[Found], may_guess: bool) -> list[Found]:
    """Of two grids, a full one is the answer even if it is wrong, unless a name has settled that."""
    if may_guess and len(grids) == 2 and any(map(is_full, grids)):
        return [_answered(*grids) if is_full(grids[1]) else _answered(*reversed(grids))]
    puzzles = [grids[0]]
    for grid in grids[1:]:
        if _keeps_givens(grid, puzzles[-1]):
            puzzles[-1] = _answered(puzzles[-1], grid)
        elif _keeps_givens(puzzles[-1], grid):
            puzzles[-1] = _answered(grid, puzzles[-1])
        else:
            puzzles.append(grid)
    return puzzles


def _run_side_by_side(one: Sequence[Found], other: Sequence[Found]) -> bool:
    return len(one) == len(other) and (_is_solved_by(one[0], other[0]) or _is_solved_by(other[0], one[0]))


def _with_answers(puzzles: list[Found], columns: list[Sequence[Found]]) -> list[Found]:
    """One puzzle may list several solutions. Otherwise there is an answer for each."""
    answers = columns[0] if len(columns[0]) == len(puzzles) else [grid for own in columns for grid in own]
    if len(puzzles) not in (1, len(answers)):
        answers = [Damage(0, "the answers are not as many as the puzzles")] * len(puzzles)
    return list(map(_answered, puzzles, answers))


def _answered(puzzle: Found, answer: Found) -> Found:
    if isinstance(puzzle, Damage):
        return puzzle
    if isinstance(answer, Damage):
        return puzzle._replace(answer=answer.cause)
    if puzzle.rules.is_classic and not answer.rules.is_classic:
        puzzle = puzzle._replace(rules=answer.rules)
    if answer.size != puzzle.size or not (answer.rules.is_classic or answer.rules == puzzle.rules):
        return puzzle._replace(answer="the answer's size or rules are not the puzzle's")
    if answer.givens == puzzle.givens and not is_full(answer):  # the same puzzle, written in another way
        return puzzle
    return puzzle._replace(line=min(puzzle.line, answer.line), answer=answer.givens)


def _is_solved_by(puzzle: Found, solution: Found) -> bool:
    if not (is_full(solution) and isinstance(puzzle, Position) and isinstance(solution, Position)):
        return False
    return not (is_full(puzzle) or puzzle.answer or solution.answer) and _keeps_givens(solution, puzzle)


def _keeps_givens(grid: Found, puzzle: Found) -> bool:
    if isinstance(grid, Damage) or isinstance(puzzle, Damage) or len(grid.givens) != len(puzzle.givens):
        return False
    if grid.rules != puzzle.rules:
        return False
    return all(given == digit for given, digit in zip(puzzle.givens, grid.givens, strict=True) if given)

"""Replies as a readable grid, as one line, or as a row of CSV."""

import csv
import io
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any

from service.operations.short_cut import Solved
from service.schemas.base import Reply
from service.schemas.grids import Cell
from service.schemas.positions import Reading
from service.schemas.practice import Practice
from service.schemas.problems import Problem
from service.schemas.puzzles import Puzzle
from service.schemas.reasoning import Explanation, Hint, Label, OpenSteps, Rating, Step
from service.schemas.scans import Scan
from service.schemas.setting import Fingerprint, Refined
from service.schemas.solving import SolveResult, Validation
from service.sudoku import Grid, reading
from service.sudoku.text.drawing import as_drawing
from service.sudoku.text.writer import as_lines

_LABEL = ("difficulty", "rating", "rating_is_lower_bound", "technique", "effort", "clues")
COLUMNS = {
    "generate": ("line", "solution", *_LABEL, "symmetry", "source", "seed"),
    "refine": ("line", "solution", *_LABEL, "symmetry", "seed", "added", "removed"),
    "fingerprint": ("fingerprint",),
    "solve": ("grid", "solution", "status", "solution_count", "repairs"),
    "validate": ("valid", "complete", "solved", "solvable", "unique", "changed_givens", "mistakes"),
    "rate": (*_LABEL, "minimal"),
    "explain": (*_LABEL, "solution", "steps"),
    "hint": ("status", "mistakes", "steps"),
    "steps": ("status", "mistakes", "steps", "complete"),
    "practice": ("puzzle", "grid", "candidates", "step", "seed"),
    "read": ("puzzle", "grid", "format"),
    "scan": ("line", "sure", "doubtful"),
}
# Their replies do not hold the puzzle, so CSV and JSON Lines add it, to be read again.
ECHO_THE_PUZZLE = ("validate", "rate", "explain", "hint", "steps", "fingerprint")
# Columns that are newer than `error` come after it, so that the others keep their places.
LAST_COLUMNS = dict.fromkeys(("rate", "explain"), ("first_step", "first_placement"))


class Format(StrEnum):
    GRID = auto()
    LINE = auto()
    JSONL = auto()
    CSV = auto()


class PositionFormat(StrEnum):
    GRID = auto()
    LINE = auto()
    JSONL = auto()
    CSV = auto()
    FORUM = auto()
    SUKAKU = auto()
    HODOKU = auto()


def is_success(reply: Reply) -> bool:
    if type(reply) is SolveResult:
        return reply.status == "unique"
    if type(reply) is Validation:
        return reply.valid and reply.solvable
    return type(reply) is not Problem and not (isinstance(reply, Hint) and reply.mistakes)


def solved_as(form: str, solved: Solved) -> bytes:
    """What each `SolveResult` would give. A test holds the two against each other."""
    if form == "jsonl":
        return solved.as_json_lines()
    texts = as_lines(solved.solutions)
    if form == "csv":
        rows = zip(solved.indexes, solved.lines, as_lines(solved.puzzles), texts, strict=True)
        texts = [f"{index},{line},{puzzle},{solution},unique,1,," for index, line, puzzle, solution in rows]
    return ("\n".join(texts) + "\n").encode()


def as_text(form: str, reply: Reply) -> str:
    if isinstance(reply, Reading):
        return _position(form, reading.Reading(reply.format, reply.puzzle, reply.grid, reply.candidates))
    return as_line(reply) if form == "line" else as_grid(reply)


def _position(form: str, position: reading.Reading) -> str:
    match form:
        case "line":
            return position.puzzle.text
        case "sukaku":
            return position.as_sukaku()
        case "hodoku":
            return position.as_hodoku()
    has_marks = form == "forum" or (position.candidates and not position.rules)
    return (position.as_forum_grid() if has_marks else _boxed(position.grid)) + "\n"


def as_line(reply: Reply) -> str:
    """One line for each puzzle, so that output lines up with input. An explanation has one for each step."""
    if type(reply) is SolveResult:
        if reply.solution and reply.status == "unique":
            return reply.solution.text
        count = f" {reply.solution_count}" if reply.solution_count > 2 else ""
        return f"{reply.status}{count} {_field(reply.repairs or [])}".rstrip()
    if isinstance(reply, Puzzle | Scan):
        return reply.grid.text
    if isinstance(reply, Fingerprint):
        return reply.fingerprint
    if isinstance(reply, Practice):
        return _position_of(reply).as_hodoku()
    if isinstance(reply, OpenSteps) and reply.status == "step":
        return "".join(f"{line}\n" for line in [*map(_step_line, reply.steps), *_list_notes(reply)])
    if isinstance(reply, Hint) and not reply.steps:
        return f"{reply.status} {_field(reply.mistakes)}".rstrip() + "\n"
    if isinstance(reply, Explanation | Hint):
        return "".join(f"{_step_line(step)}\n" for step in reply.steps)
    if isinstance(reply, Label):
        return (
            f"{reply.rating}{'+' * reply.rating_is_lower_bound} {reply.difficulty} {reply.technique or '-'}"
        )
    return _verdict(reply) if isinstance(reply, Validation) else "error"


def as_grid(reply: Reply) -> str:
    if isinstance(reply, Scan):
        verdict = "Sure" if reply.sure else f"Not sure. Doubtful: {_field(reply.doubtful) or 'none'}"
        return "\n".join([verdict, _boxed(reply.grid), ""])
    if isinstance(reply, Puzzle):
        return "\n".join(
            [f"{_label(reply)}, seed {reply.seed!r}", *_making_notes(reply), _boxed(reply.grid), ""]
        )
    if isinstance(reply, Explanation):
        return "\n".join([_label(reply), *_numbered(reply.steps), _boxed(reply.solution), ""])
    if isinstance(reply, Practice):
        heading = f"{reply.step.name}, seed {reply.seed!r}"
        return "\n".join([heading, _position_of(reply).as_forum_grid(), *_numbered([reply.step]), ""])
    if isinstance(reply, OpenSteps) and reply.status == "step":
        return "\n".join([*_numbered(reply.steps), *_list_notes(reply), ""])
    if isinstance(reply, Hint):
        verdict = f"Mistakes: {_field(reply.mistakes)}" if reply.mistakes else "Solved"
        return "\n".join([*(_numbered(reply.steps) or [verdict]), ""])
    if isinstance(reply, SolveResult):
        return "\n".join([*_solve_notes(reply), _boxed(reply.solution or reply.grid), ""])
    if isinstance(reply, Validation):
        return "; ".join([_verdict(reply), *_validation_notes(reply)])
    if isinstance(reply, Rating):
        return f"{_label(reply)}, ED {reply.first_step}, EP {reply.first_placement}"
    return as_line(reply)


def csv_header(command: str) -> str:
    return _csv_line(["index", "input_line", *_columns_of(command)])


def _columns_of(command: str) -> list[str]:
    echo = ["puzzle"] * (command in ECHO_THE_PUZZLE)
    return [*COLUMNS[command], "error", *echo, *LAST_COLUMNS.get(command, ())]


def as_csv(command: str, index: int, line: int, reply: Reply, puzzle: str) -> str:
    if isinstance(reply, Problem):  # its own `status` is HTTP's
        fields = {"status": "error", "error": reply.detail}
    else:
        fields = {
            column: getattr(reply, column) for column in (*COLUMNS[command], *LAST_COLUMNS.get(command, ()))
        }
    if isinstance(reply, Practice):
        fields |= {"candidates": _marks_by_cell(reply.candidates), "step": reply.step.text}
    if isinstance(reply, Puzzle):
        fields["line"] = reply.grid.text
    if command in ECHO_THE_PUZZLE:
        fields["puzzle"] = puzzle
    return _csv_line([index, line or "", *(_field(fields.get(column)) for column in _columns_of(command))])


def _csv_line(values: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(values)
    return text.getvalue().removesuffix("\r\n")


def _field(value: Any) -> object:
    if isinstance(value, Grid):
        return value.text
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, list):
        return " ".join(_place(item) if isinstance(item, Cell) else item.text for item in value)
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value  # or a spreadsheet would run a seed as a formula
    return value


def _place(cell: Cell) -> str:
    digit = getattr(cell, "digit", None)
    return f"r{cell.row + 1}c{cell.col + 1}" + (f"={digit}" if digit else "")


def _marks_by_cell(candidates: list[list[list[int]]]) -> str:
    """Named, as a bare run of digits would be read back as a damaged grid."""
    return " ".join(
        f"r{row}c{col}={''.join(map(str, digits))}"
        for row, cells in enumerate(candidates, 1)
        for col, digits in enumerate(cells, 1)
        if digits
    )


def _numbered(steps: list[Step]) -> list[str]:
    return [
        f"{n:3}. {step.name} ({step.rating})\n     {step.text}\n     {step.notation}"
        for n, step in enumerate(steps, 1)
    ]


def _step_line(step: Step) -> str:
    return f"{step.rating} {step.name}: {step.text} {{{step.notation}}}"


def _list_notes(reply: OpenSteps) -> list[str]:
    if not reply.complete:
        return ["There may be more: --limit or the work limit cut the list."]
    return [] if reply.steps else ["No such step is open."]


def _position_of(lesson: Practice) -> reading.Reading:
    return reading.Reading("hodoku", lesson.puzzle, lesson.grid, lesson.candidates)


def _label(label: Label) -> str:
    rating = f"{'at least ' * label.rating_is_lower_bound}{label.rating}"
    return (
        f"{label.difficulty}: rated {rating} ({label.technique}), effort {label.effort}, {label.clues} clues"
    )


def _making_notes(reply: Puzzle) -> list[str]:
    if not isinstance(reply, Refined):
        return ["To get it again, add --source derived"] * (reply.source == "derived")
    changes = {"Added": reply.added, "Removed": reply.removed}
    return [f"{what}: {_field(marks)}" for what, marks in changes.items() if marks]


def _verdict(reply: Validation) -> str:
    if not reply.valid:
        return "invalid"
    return "solved" if reply.solved else "valid" if reply.solvable else "unsolvable"


def _conflicts(reply: SolveResult | Validation) -> list[str]:
    repeats = [
        f"{c.unit.kind} {c.unit.index + 1} repeats {c.digit} in {_field(c.cells)}" for c in reply.conflicts
    ]
    return repeats + [
        f"cage {wrong.unit.index + 1} adds up to {wrong.actual}, not {wrong.sum}, in {_field(wrong.cells)}"
        for wrong in reply.wrong_sums
    ]


def _validation_notes(reply: Validation) -> list[str]:
    cells = {"changed givens": reply.changed_givens, "mistakes": reply.mistakes}
    return _conflicts(reply) + [f"{what}: {_field(where)}" for what, where in cells.items() if where]


def _solve_notes(reply: SolveResult) -> list[str]:
    headline = {
        "unique": "One solution",
        "multiple": f"Several solutions ({reply.solution_count:,} counted); here is one",
        "unsolvable": "No solution",
        "conflict": f"No solution: {'a digit repeats' if reply.conflicts else 'a sum is wrong'}",
    }[reply.status]
    repairs = [f"Repairs: {_field(reply.repairs) or 'none'}"] if reply.repairs is not None else []
    return [headline, *_conflicts(reply), *repairs]


def _boxed(grid: Grid) -> str:
    if not grid.rules.is_classic:
        return as_drawing(grid.cells, grid.rules)
    lines = [f"│ {row[:5]} │ {row[6:11]} │ {row[12:]} │" for row in str(grid).splitlines()]
    top, middle, bottom = (
        left + joint.join(["─" * 7] * 3) + right for left, joint, right in ("┌┬┐", "├┼┤", "└┴┘")
    )
    return "\n".join([top, *lines[:3], middle, *lines[3:6], middle, *lines[6:], bottom])

"""Replies as a readable grid, as one line, or as a row of CSV."""

import csv
import io
from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any

from service.schemas.base import Reply
from service.schemas.grids import Cell
from service.schemas.problems import Problem
from service.schemas.puzzles import Puzzle
from service.schemas.reasoning import Explanation, Label
from service.schemas.solving import SolveResult, Validation
from service.sudoku import Grid

_LABEL = ("difficulty", "rating", "rating_is_lower_bound", "technique", "effort", "clues")
COLUMNS = {
    "generate": ("line", "solution", *_LABEL, "symmetry", "source", "seed"),
    "solve": ("grid", "solution", "status", "solution_count", "repairs"),
    "validate": ("valid", "complete", "solved", "solvable", "unique", "changed_givens", "mistakes"),
    "rate": (*_LABEL, "minimal"),
    "explain": (*_LABEL, "solution", "steps"),
}


class Format(StrEnum):
    GRID = auto()
    LINE = auto()
    JSONL = auto()
    CSV = auto()


def is_success(reply: Reply) -> bool:
    if type(reply) is SolveResult:
        return reply.status == "unique"
    if type(reply) is Validation:
        return reply.valid and reply.solvable
    return type(reply) is not Problem


def as_line(reply: Reply) -> str:
    """One line for each puzzle, so that output lines up with input. An explanation has one for each step."""
    if type(reply) is SolveResult:
        if reply.solution and reply.status == "unique":
            return reply.solution.line
        count = f" {reply.solution_count}" if reply.solution_count > 2 else ""
        return f"{reply.status}{count} {_field(reply.repairs or [])}".rstrip()
    if isinstance(reply, Puzzle):
        return reply.line
    if isinstance(reply, Explanation):
        return "".join(f"{step.rating} {step.name}: {step.text}\n" for step in reply.steps)
    if isinstance(reply, Label):
        return (
            f"{reply.rating}{'+' * reply.rating_is_lower_bound} {reply.difficulty} {reply.technique or '-'}"
        )
    return _verdict(reply) if isinstance(reply, Validation) else "error"


def as_grid(reply: Reply) -> str:
    if isinstance(reply, Puzzle):
        return f"{_label(reply)}, seed {reply.seed!r}\n{_boxed(reply.grid)}\n"
    if isinstance(reply, Explanation):
        steps = [
            f"{n:3}. {step.name} ({step.rating})\n     {step.text}" for n, step in enumerate(reply.steps, 1)
        ]
        return "\n".join([_label(reply), *steps, _boxed(reply.solution), ""])
    if isinstance(reply, SolveResult):
        return "\n".join([*_solve_notes(reply), _boxed(reply.solution or reply.grid), ""])
    if isinstance(reply, Validation):
        return "; ".join([_verdict(reply), *_validation_notes(reply)])
    return _label(reply) if isinstance(reply, Label) else "error"


def csv_header(command: str) -> str:
    return _csv_line(["index", "input_line", *COLUMNS[command], "error"])


def as_csv(command: str, index: int, line: int, reply: Reply) -> str:
    if isinstance(reply, Problem):  # its own `status` is HTTP's
        fields = {"status": "error", "error": reply.detail}
    else:
        fields = {column: getattr(reply, column) for column in COLUMNS[command]}
    values = [_field(fields.get(column)) for column in (*COLUMNS[command], "error")]
    return _csv_line([index, line or "", *values])


def _csv_line(values: Iterable[object]) -> str:
    text = io.StringIO()
    csv.writer(text).writerow(values)
    return text.getvalue().removesuffix("\r\n")


def _field(value: Any) -> object:
    if isinstance(value, Grid):
        return value.line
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


def _label(label: Label) -> str:
    rating = f"{'at least ' * label.rating_is_lower_bound}{label.rating}"
    return (
        f"{label.difficulty}: rated {rating} ({label.technique}), effort {label.effort}, {label.clues} clues"
    )


def _verdict(reply: Validation) -> str:
    if not reply.valid:
        return "invalid"
    return "solved" if reply.solved else "valid" if reply.solvable else "unsolvable"


def _conflicts(reply: SolveResult | Validation) -> list[str]:
    return [
        f"{c.unit.kind} {c.unit.index + 1} repeats {c.digit} in {_field(c.cells)}" for c in reply.conflicts
    ]


def _validation_notes(reply: Validation) -> list[str]:
    cells = {"changed givens": reply.changed_givens, "mistakes": reply.mistakes}
    return _conflicts(reply) + [f"{what}: {_field(where)}" for what, where in cells.items() if where]


def _solve_notes(reply: SolveResult) -> list[str]:
    headline = {
        "unique": "One solution",
        "multiple": f"Several solutions ({reply.solution_count:,} counted); here is one",
        "unsolvable": "No solution",
        "conflict": "No solution: a digit repeats",
    }[reply.status]
    repairs = [f"Repairs: {_field(reply.repairs) or 'none'}"] if reply.repairs is not None else []
    return [headline, *_conflicts(reply), *repairs]


def _boxed(grid: Grid) -> str:
    lines = [f"│ {row[:5]} │ {row[6:11]} │ {row[12:]} │" for row in str(grid).splitlines()]
    top, middle, bottom = (
        left + joint.join(["─" * 7] * 3) + right for left, joint, right in ("┌┬┐", "├┼┤", "└┴┘")
    )
    return "\n".join([top, *lines[:3], middle, *lines[3:6], middle, *lines[6:], bottom])

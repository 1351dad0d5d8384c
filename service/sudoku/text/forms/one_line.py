"""81 characters on a line: alone, or in a record with ids, ratings and an answer."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from service.sudoku.text.answers import Column, is_full, names_a_puzzle, names_an_answer, puzzles_of_record
from service.sudoku.text.lines import END, LONGEST_PIECE, Line, Lines
from service.sudoku.text.plain_lines import take_blocks
from service.sudoku.text.position import Damage, Found, Position
from service.sudoku.text.runs import (
    NEARLY_WHOLE,
    SHORTEST_RUN,
    grid_of,
    has_blanks,
    has_loose_rules,
    is_run,
    runs_in,
)
from service.sudoku.text.symbols import SYMBOLS, cells_of, wrong_count

DELIMITERS = ",;\t|"
MOST_PIECES = 100
LONGEST_FIELD = 500
NO_PUZZLE = "the puzzle beside the answer is missing or damaged"

# An empty field, a number that a spreadsheet rounded, blanks, or as many digits as a puzzle has.
_REMAINS_OF_A_PUZZLE = re.compile(r"(?:^|[,;\t])[,;]|\d[eE]\+\d|[._*?]{2}|^(?=.{60})(?:[^1-9]*+[1-9]){17}")
# The commonest lines of large files: a puzzle, perhaps its answer, and short fields around them.
_PLAIN_RECORD = re.compile(
    r"(?:[\w.-]{0,29}+[,\t])*+(?=[1-9]*+[.0])([0-9.]{81})(?:[,\t]([1-9]{81}))?(?:[,\t][\w.-]{0,29}+)*+\n",
    re.ASCII,
)
_QUOTED = re.compile(r'"[^"]*+"')
_CUT_SHORT = re.compile(r"(?<![\w.])(?=[0-9.]{0,80}\.\.)(?=[0.]{0,80}[1-9])[0-9.]{12,}+")


class _Layout(NamedTuple):
    """What a table's first line shows."""

    delimiter: str
    width: int
    names: list[str]  # empty without a header


def claims(lines: Lines) -> bool:
    line = lines.current
    if line.is_cut:
        return False
    return is_run(line.text) or _is_header(lines) or bool(_cut_short(line.text)) or has_loose_rules(line.text)


def read(lines: Lines) -> Iterator[Found]:
    first = lines.current
    delimiter = max(DELIMITERS, key=first.text.count)
    fields = _fields(first.text, delimiter)
    names = fields if _is_header(lines) else []
    layout = _Layout(delimiter, len(fields), names)
    if names:
        lines.advance()
    is_puzzle_first = not any(map(names_an_answer, takewhile(lambda name: not names_a_puzzle(name), names)))
    while lines.current is not END:
        if is_puzzle_first:
            yield from take_blocks(lines)
            for number, record in lines.take_matching(_PLAIN_RECORD):
                puzzle, answer = record.groups()
                yield Position(number, "line", cells_of(puzzle), answer=answer and cells_of(answer))
        line = _without_long_fields(lines) if lines.current.is_cut and names else lines.current
        found = _in_line(line, line is first, layout)
        if found is None:
            break
        yield from found
        lines.advance()


def _in_line(line: Line, is_first: bool, layout: _Layout) -> Sequence[Found] | None:
    """None if the line is no part of this table."""
    text = line.text.strip()
    if len(text) == 81 and not text.lstrip(SYMBOLS) and text.strip("-*_"):
        return [Position(line.number, "line", cells_of(text))]
    if line.is_cut or (not is_first and text.startswith(("{", "[", "<", ":"))):
        return None
    if not text or line.is_comment:
        return []
    fields = _fields(line.text, layout.delimiter)
    is_alike = len(fields) == layout.width > 1
    could_be_record = is_first or is_alike or (layout.names and len(fields) > 1)
    if could_be_record and (found := _record(line, fields, layout.names)):
        return found
    if (is_alike and any(map(str.isdigit, text))) or _is_first_blanks(text):
        return [Damage(line.number, "it is like the line before, but holds no whole puzzle")]
    is_empty_row = is_alike and not any(map(str.strip, fields))
    return [] if is_empty_row else None


def _without_long_fields(lines: Lines) -> Line:
    """A record that comes in pieces, such as one with an explanation. Its last piece is left current."""
    pieces = [lines.current.text]
    while lines.current.is_cut:
        lines.advance()
        pieces += [lines.current.text] * (len(pieces) < MOST_PIECES)
    text = _QUOTED.sub(lambda field: field[0] if len(field[0]) < LONGEST_FIELD else "", "".join(pieces))
    return lines.current._replace(text=text[:LONGEST_PIECE])


def _fields(text: str, delimiter: str) -> list[str]:
    if '"' not in text or "\0" in text:
        return text.split(delimiter)
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))


def _is_header(lines: Lines) -> bool:
    """Names of columns, which matter only if they tell a puzzle from an answer."""
    text = lines.current.text
    delimiter = max(DELIMITERS, key=text.count)
    if delimiter not in text or is_run(text):
        return False
    has_names = any(names_a_puzzle(name) or names_an_answer(name) for name in _fields(text, delimiter))
    return has_names and (is_run(lines.peek().text) or is_run(lines.peek(2).text))


def _cut_short(text: str) -> str:
    """The start of a puzzle after some words. Without the words, it could be a damaged row."""
    piece = _CUT_SHORT.search(text) if ".." in text and text.lstrip()[:1].isalpha() else None
    return piece[0] if piece else ""


def _is_first_blanks(text: str) -> bool:
    return text.startswith("....") and not text.strip(".") and len(text) != 9


def _record(line: Line, fields: list[str], names: list[str]) -> Sequence[Found]:
    if has_loose_rules(line.text):
        return [Damage(line.number, "its rules need to come straight after the cells, on the same line")]
    is_named = len(fields) >= len(names) > 0 and not any(fields[len(names) :])
    named = zip(names, fields, strict=False) if is_named else [("", line.text)]
    runs = [(name, run) for name, field in named if len(field) >= SHORTEST_RUN for run in runs_in(field)]
    if not runs:
        piece = _cut_short(line.text)
        return [Damage(line.number, wrong_count(len(piece)))] if piece else []
    columns = _columns(line.number, runs)
    if len(columns) == 1 and is_full(columns[0].grids[0]):
        if is_named and names_an_answer(columns[0].name):
            is_lost = any(map(names_a_puzzle, names))
        else:
            before = line.text.partition(runs[0][1])[0]
            is_lost = not names_a_puzzle(columns[0].name) and bool(_REMAINS_OF_A_PUZZLE.search(before))
        if is_lost:
            return [Damage(line.number, NO_PUZZLE)]
    return puzzles_of_record(columns)


def _columns(line: int, runs: list[tuple[str, str]]) -> list[Column]:
    """Beside a sound puzzle, a faulty run with no blanks is its answer, and a short one of digits an id."""
    grids = [grid_of(line, run) for _, run in runs]
    has_puzzle = any(isinstance(grid, Position) and not is_full(grid) for grid in grids)
    columns: list[Column] = []
    for (name, run), grid in zip(runs, grids, strict=True):
        if has_puzzle and isinstance(grid, Damage) and not names_a_puzzle(name):
            if not has_blanks(run) and (columns or len(run) in NEARLY_WHOLE):
                name = "answer"
            elif len(run) < NEARLY_WHOLE.start and ".." not in run and not names_an_answer(name):
                continue
        columns.append(Column(name, [grid]))
    return columns

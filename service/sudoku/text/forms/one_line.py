"""81 characters on a line: alone, or in a record with ids, ratings and an answer."""

import csv
import re
from collections.abc import Iterator, Sequence

from service.sudoku.text.answers import Column, is_full, names_a_puzzle, names_an_answer, puzzles_of_record
from service.sudoku.text.lines import LONGEST_PIECE, Line, Lines
from service.sudoku.text.position import Damage, Found, Position
from service.sudoku.text.runs import NEARLY_WHOLE, grid_of, has_blanks, is_run, runs_in
from service.sudoku.text.symbols import SYMBOLS, cells_of, wrong_count

DELIMITERS = ",;\t|"
MOST_PIECES = 100
LONGEST_FIELD = 500
NO_PUZZLE = "the puzzle beside the answer is missing or damaged"

# An empty field, a number that a spreadsheet rounded, blanks, or as many digits as a puzzle has.
_REMAINS_OF_A_PUZZLE = re.compile(r"(?:^|[,;\t])[,;]|\d[eE]\+\d|[._*?]{2}|^(?=.{60})(?:[^1-9]*+[1-9]){17}")
_QUOTED = re.compile(r'"[^"]*+"')
_CUT_SHORT = re.compile(r"(?<![\w.])(?=[0-9.]{0,80}\.\.)(?=[0.]{0,80}[1-9])[0-9.]{12,}+")


def claims(lines: Lines) -> bool:
    line = lines.current
    return not line.is_cut and (is_run(line.text) or _is_header(lines) or bool(_cut_short(line.text)))


def read(lines: Lines) -> Iterator[Found]:
    first = lines.current
    delimiter = max(DELIMITERS, key=first.text.count)
    columns = len(_fields(first.text, delimiter))
    names: list[str] = []
    if _is_header(lines):
        names = _fields(first.text, delimiter)
        lines.advance()
    for line in lines:
        if line.is_cut and names:
            line = _without_long_fields(lines)
        text = line.text.strip()
        if len(text) == 81 and not text.lstrip(SYMBOLS) and text.strip("-*_"):
            yield Position(line.number, "line", cells_of(text))
        elif line.is_cut or (line is not first and text.startswith(("{", "[", "<", ":"))):
            break
        elif text and not line.is_comment:
            fields = _fields(line.text, delimiter)
            is_alike = len(fields) == columns > 1
            found = (
                _record(line, fields, names) if line is first or is_alike or (names and fields[1:]) else []
            )
            if found:
                yield from found
            elif (is_alike and any(map(str.isdigit, text))) or _is_first_blanks(text):
                yield Damage(line.number, "it is like the line before, but holds no whole puzzle")
            elif not is_alike or any(map(str.strip, fields)):
                break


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
    is_named = len(fields) >= len(names) > 0 and not any(fields[len(names) :])
    named = zip(names, fields, strict=False) if is_named else [("", line.text)]
    runs = [(name, run) for name, field in named if len(field) >= 30 for run in runs_in(field)]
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

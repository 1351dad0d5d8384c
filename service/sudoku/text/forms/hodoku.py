"""HoDoKu's library line: `:technique:digits:grid:struck marks:...`. A + comes before each entry."""

import re
from collections.abc import Iterator

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.text.lines import Lines
from service.sudoku.text.marks import open_marks
from service.sudoku.text.position import Damage, Found, Position
from service.sudoku.text.symbols import read_run

_LINE = re.compile(r"\s*+:[\w-]{4,8}:[^:]{0,20}:(?P<grid>[^:]*+)(?::(?P<struck>[^:]*+))?")
_ENTRY = re.compile(r"\+[1-9]")
_MARK = re.compile(r"[1-9]{3}")  # digit, row, column


def claims(lines: Lines) -> bool:
    return bool(_LINE.match(lines.current.text))


def read(lines: Lines) -> Iterator[Found]:
    line = lines.current
    lines.skip_line()
    if parts := _LINE.match(line.text):
        try:
            yield _position(line.number, parts["grid"].strip(), parts["struck"] or "")
        except InvalidInputError as error:
            yield Damage(line.number, str(error))


def _position(line: int, grid: str, struck: str) -> Position:
    givens, entries = read_run(_ENTRY.sub(".", grid)), read_run(grid.replace("+", ""))
    marks = open_marks(entries)
    for mark in struck.split():
        if not _MARK.fullmatch(mark):
            flaw = f"{excerpt(mark)} is not a digit, a row and a column"
            return Position(line, "hodoku", givens, flaw=flaw)
        digit, row, column = map(int, mark)
        marks[(row - 1) * 9 + column - 1] &= ~(1 << digit)
    return Position(line, "hodoku", givens, entries, tuple(marks))

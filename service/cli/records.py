"""Write a puzzle file out again without some of its puzzles, and with all that stood beside the others."""

import json
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import IO

from service.cli.exits import complain
from service.sudoku import Grid
from service.sudoku.text.decoding import line_reader
from service.sudoku.text.lines import LONGEST_PIECE
from service.sudoku.text.position import Found, Position
from service.sudoku.text.reader import read_lines
from service.sudoku.text.writer import as_line

MOST_LINES_IN_A_FIELD = 100
_ON_ONE_LINE = ("line", "hodoku", "sukaku", "solo")
_QUOTED_FIELD = re.compile(r'(?:^|[,;\t])"')
_REWRITTEN = "from line {} on, puzzles are written anew, and some of what stood beside them may be lost"


class Records:
    """A file with a record on each line is copied as it is. Any other has to be written anew."""

    def __init__(self) -> None:
        self._pieces: deque[str] = deque()  # that have been read, and not yet passed on
        self._number = 1  # of the line that they begin with
        self._is_verbatim: bool | None = None
        self._dropped: Position | None = None  # the latest record, if it was
        self._has_rows = False  # that record has further lines, in a file of mixed forms
        self._has_warned = False

    def read(self, stream: IO[bytes]) -> Iterator[Found]:
        with line_reader(stream) as read_line:
            waiting: deque[str] = deque()

            def noting(longest: int) -> str:
                if not waiting:
                    records = _with_whole_fields(read_line(longest), read_line)
                    self._pieces += records if self._is_verbatim is not False else ()
                    # The reader takes a record on one line. Empty ones keep its count of lines true.
                    for record in records:
                        breaks = record.count("\n", 0, -1)
                        waiting.extend([record.replace("\n", " ", breaks), *"\n" * breaks])
                return waiting.popleft()

            yield from read_lines(noting)

    def keeping(self, kept: Sequence[Found], found: Sequence[Found]) -> str:
        """The next output, given what was found at one line, and which of that is to stay."""
        first = found[0]
        if self._is_verbatim is None and not isinstance(first, Position):
            return ""  # its line waits until the file's form is known
        before, line = self._lines_before(first.line), self._take_line()
        if self._is_verbatim is None:
            assert isinstance(first, Position)
            self._is_verbatim = _is_whole_record(first, line) and not _begins_json(before)
        self._dropped = None
        if self._is_verbatim and len(kept) == len(found):
            return before + line
        if self._is_verbatim and isinstance(first, Position):
            self._dropped, self._has_rows = first, not _is_whole_record(first, line)
        anew = "".join(_written_anew(own) for own in kept if isinstance(own, Position))
        if anew and not self._has_warned:
            complain(_REWRITTEN.format(first.line))
            self._has_warned = True
        return before + anew if self._is_verbatim else anew

    def rest(self) -> str:
        return "" if self._is_verbatim is False else self._lines_before(None)

    def _lines_before(self, number: int | None) -> str:
        lines = []
        while self._pieces and (number is None or self._number < number):
            lines.append(self._take_line())
        return "".join(line for line in lines if not self._goes_with_dropped(line))

    def _goes_with_dropped(self, line: str) -> bool:
        if self._dropped is None or line.startswith("#"):
            return False
        answer = self._dropped.answer
        return self._has_rows or (isinstance(answer, bytes) and as_line(answer) in line)

    def _take_line(self) -> str:
        line = ""
        while self._pieces and not line.endswith("\n"):
            line += self._pieces.popleft()
        self._number += line.count("\n")
        return line if line.endswith("\n") or not line else line + "\n"


def _with_whole_fields(line: str, read_line: Callable[[int], str]) -> list[str]:
    """The line. If it ends within a quoted field of CSV, then the whole record, or failing that its lines."""
    lines, quotes = [line], line.count('"')
    if quotes % 2 and line.endswith("\n") and _QUOTED_FIELD.search(line) and not _begins_json(line):
        while quotes % 2 and lines[-1].endswith("\n") and len(lines) < MOST_LINES_IN_A_FIELD:
            lines.append(read_line(LONGEST_PIECE))
            quotes += lines[-1].count('"')
    return lines if quotes % 2 else ["".join(lines)]


def _begins_json(text: str) -> bool:
    return bool(re.match(r'\s*[\[{]\s*(?:[\[{"]|$)', text))


def _is_whole_record(position: Position, line: str) -> bool:
    if position.form == "table":
        return max(map(line.count, ",;\t")) >= 80  # a column for each cell
    if position.form != "json":
        return position.form in _ON_ONE_LINE
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def _written_anew(position: Position) -> str:
    puzzle = Grid(position.givens, position.rules).text
    answer = as_line(position.answer) if isinstance(position.answer, bytes) else None
    if position.form != "json":
        return f"{puzzle},{answer}\n" if answer else f"{puzzle}\n"
    record = {**(position.fields or {}), "puzzle": puzzle} | ({"solution": answer} if answer else {})
    return json.dumps(record) + "\n"

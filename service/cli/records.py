"""Write a puzzle file out again without some of its puzzles, and with all that stood beside the others."""

import json
from collections import deque
from collections.abc import Iterator, Sequence
from typing import IO

from service.sudoku import Grid
from service.sudoku.text.decoding import line_reader
from service.sudoku.text.position import Found, Position
from service.sudoku.text.reader import read_lines
from service.sudoku.text.writer import as_line

_ON_ONE_LINE = ("line", "hodoku", "sukaku", "solo")


class Records:
    """A file with a record on each line is copied as it is. Any other has to be written anew."""

    def __init__(self) -> None:
        self._pieces: deque[str] = deque()  # that have been read, and not yet passed on
        self._number = 1  # of the line that they begin with
        self._is_verbatim: bool | None = None
        self._dropped: Position | None = None  # the latest record, if it was
        self._is_in_quotes = False  # a field of that record goes on in the next line

    def read(self, stream: IO[bytes]) -> Iterator[Found]:
        with line_reader(stream) as read_line:

            def noting(longest: int) -> str:
                piece = read_line(longest)
                if piece and self._is_verbatim is not False:
                    self._pieces.append(piece)
                return piece

            yield from read_lines(noting)

    def keeping(self, kept: Sequence[Found], found: Sequence[Found]) -> str:
        """The next output, given what was found at one line, and which of that is to stay."""
        first = found[0]
        if self._is_verbatim is None and not isinstance(first, Position):
            return ""  # its line waits until the file's form is known
        before, line = self._lines_before(first.line), self._take_line()
        if self._is_verbatim is None:
            assert isinstance(first, Position)
            self._is_verbatim = _is_whole_record(first, line, before)
        if self._is_verbatim and len(kept) == len(found):
            self._dropped = None
            return before + line
        if self._is_verbatim:
            self._dropped = first if isinstance(first, Position) else None
            self._is_in_quotes = not line.startswith("{") and line.count('"') % 2 == 1
        anew = "".join(_written_anew(own) for own in kept if isinstance(own, Position))
        return before + anew if self._is_verbatim else anew

    def rest(self) -> str:
        return "" if self._is_verbatim is False else self._lines_before(None)

    def _lines_before(self, number: int | None) -> str:
        lines = []
        while self._pieces and (number is None or self._number < number):
            lines.append(self._take_line())
        return "".join(line for line in lines if not self._goes_with_dropped(line))

    def _goes_with_dropped(self, line: str) -> bool:
        """The rest of a field, its answer, or in a file of mixed forms its further rows."""
        if self._dropped is None:
            return False
        if self._is_in_quotes:
            self._is_in_quotes = line.count('"') % 2 == 0
            return True
        answer = self._dropped.answer
        is_answer = isinstance(answer, bytes) and as_line(answer) in line
        return is_answer or not (self._dropped.form in (*_ON_ONE_LINE, "json") or line.startswith("#"))

    def _take_line(self) -> str:
        line = ""
        while self._pieces and not line.endswith("\n"):
            line += self._pieces.popleft()
        self._number += 1
        return line if line.endswith("\n") else line + "\n"


def _is_whole_record(position: Position, line: str, before: str) -> bool:
    if position.form != "json":
        return position.form in _ON_ONE_LINE
    try:
        return isinstance(json.loads(line), dict) and not before.lstrip().startswith(("[", "{"))
    except (ValueError, RecursionError):
        return False


def _written_anew(position: Position) -> str:
    puzzle = Grid(position.givens, position.rules).text
    answer = as_line(position.answer) if isinstance(position.answer, bytes) else None
    if position.form != "json":
        return f"{puzzle},{answer}\n" if answer else f"{puzzle}\n"
    record = {**(position.fields or {}), "puzzle": puzzle} | ({"solution": answer} if answer else {})
    return json.dumps(record) + "\n"

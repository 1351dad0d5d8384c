"""The lines of a text, for the forms to take in turn."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from service.sudoku.errors import TooLargeError
from service.sudoku.text.characters import folded, without_markup

# A longer line comes in pieces, so that no step is ever given more than this, and none holds a whole file.
LONGEST_PIECE = 10_000
GLANCE = 120  # characters of a line that are enough to tell its form


class Line(NamedTuple):
    number: int
    text: str  # in ASCII where that has an equal, and without a forum's or a console's markup
    raw: str  # as it came, with its line ending
    is_cut: bool  # it goes on in the next piece

    @property
    def is_comment(self) -> bool:
        return self.text.lstrip().startswith(("#", "//"))


END = Line(0, "", "", False)


class Lines:
    """A loop over this takes each line that it has finished with, so `break` leaves one for the next form."""

    def __init__(self, read_line: Callable[[int], str], most: int | None = None) -> None:
        self._rest = _pieces(read_line, most)
        self._ahead: deque[Line] = deque()
        self.current = next(self._rest, END)

    def __iter__(self) -> Iterator[Line]:
        while self.current is not END:
            yield self.current
            self.advance()

    def advance(self) -> None:
        self.current = self._ahead.popleft() if self._ahead else next(self._rest, END)

    def skip_line(self) -> None:
        """Take all the pieces of the current line."""
        while self.current.is_cut:
            self.advance()
        self.advance()

    def peek(self, distance: int = 1) -> Line:
        while len(self._ahead) < distance:
            self._ahead.append(next(self._rest, END))
        return self._ahead[distance - 1]

    def glance(self, count: int) -> str:
        """How the next few lines begin, without their indentation."""
        return "\n".join([self.peek(ahead).text.strip()[:GLANCE] for ahead in range(1, count + 1)])


def _pieces(read_line: Callable[[int], str], most: int | None) -> Iterator[Line]:
    number, carried = 1, ""
    while raw := carried + read_line(LONGEST_PIECE - len(carried)):
        if most is not None and number > most:
            raise TooLargeError(f"the text has over {most:,} lines")
        is_cut, carried = len(raw) >= LONGEST_PIECE and not raw.endswith("\n"), ""
        if is_cut and (
            end := raw.rfind(",", LONGEST_PIECE // 2) + 1 or raw.rfind(" ", LONGEST_PIECE // 2) + 1
        ):
            raw, carried = raw[:end], raw[end:]  # between two cells, not within one
        yield Line(number, without_markup(folded(raw.rstrip("\n"))), raw.removeprefix("\ufeff"), is_cut)
        number += not is_cut

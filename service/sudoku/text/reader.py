"""The one reader of pasted and saved text."""

from collections.abc import Iterator
from itertools import islice
from typing import IO

from service.sudoku.errors import InvalidInputError, TooLargeError
from service.sudoku.text.decoding import line_reader
from service.sudoku.text.dispatch import Form, found_in, lines_of
from service.sudoku.text.forms import json_records, opensudoku
from service.sudoku.text.forms.plain import PLAIN_FORMS
from service.sudoku.text.lines import Lines
from service.sudoku.text.position import Found, Position, intact
from service.sudoku.text.symbols import SYMBOLS, cells_of

FORMS: tuple[Form, ...] = (json_records, opensudoku, *PLAIN_FORMS)
MOST_LINES_FOR_ONE = 1_000
NOTHING_FOUND = "no grid was found; a grid is 81 characters, or 9 rows of 9, with . or 0 for a blank"


def read_file(stream: IO[bytes], most_lines: int | None = None) -> Iterator[Found]:
    """Every puzzle, in order and as they come. Damage keeps its place."""
    with line_reader(stream) as read_line:
        yield from found_in(Lines(read_line, most_lines), FORMS)


def read_one(text: str) -> Position:
    """The only puzzle in the text."""
    if len(text) == 81 and not text.lstrip(SYMBOLS):
        return Position(1, "line", cells_of(text))
    if text.count("\n") > MOST_LINES_FOR_ONE:  # known at once, without reading them
        raise InvalidInputError(f"the text has over {MOST_LINES_FOR_ONE:,} lines, too many for one grid")
    try:
        positions = list(map(intact, islice(found_in(lines_of(text, MOST_LINES_FOR_ONE), FORMS), 2)))
    except TooLargeError as error:
        raise InvalidInputError(f"{error}, too many for one grid") from None
    if not positions:
        raise InvalidInputError(NOTHING_FOUND)
    if len(positions) > 1:
        raise InvalidInputError(f"line {positions[1].line} begins a second puzzle, where only one is wanted")
    return positions[0]

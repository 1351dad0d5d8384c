"""The one reader of pasted and saved text. docs/text.md has its rules.

text -> characters -> lists -> lines -> blocks -> entries
"""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, dropwhile, islice

from service.sudoku.errors import InvalidInputError, TooLargeError
from service.sudoku.text.blocks import entries_of
from service.sudoku.text.characters import folded, without_markup
from service.sudoku.text.entry import Entry
from service.sudoku.text.lines import Filler, Row, classify, is_comment
from service.sudoku.text.lists import NumberedLine, unfolded
from service.sudoku.text.opensudoku import read_xml
from service.sudoku.text.symbols import SYMBOLS, cells_of

MOST_LINES_FOR_ONE = 1_000
NOTHING_FOUND = "no grid was found; a grid is 81 characters, or 9 rows of 9, with . or 0 for a blank"

_SECTION = re.compile(r"\s*\[([A-Za-z]+)[\w #]*\]\s*")
_SDK_SECTIONS = {"properties", "state", "solution", "pencilmarks", "colours", "colors"}
_XML = re.compile(r"\s*<(?:[?!]|opensudoku|game\b)")


def read_entries(lines: Iterable[str], most_lines: int | None = None) -> Iterator[Entry]:
    """Every puzzle in the lines, in order and as they come. Damage is an entry too."""
    numbered = ((number, folded(line.rstrip("\r\n"))) for number, line in enumerate(lines, 1))
    content = dropwhile(lambda line: not line[1].strip(" "), _at_most(most_lines, numbered))
    for number, first in islice(content, 1):
        if _XML.match(first):
            yield from read_xml(chain([(number, first.lstrip())], content), number - 1)
        else:
            plain = ((number, without_markup(line)) for number, line in chain([(number, first)], content))
            logical = _at_most(most_lines, unfolded(plain))
            yield from _with_solutions_attached(entries_of(_classified(logical)))


def read_entry(text: str) -> Entry:
    """The only puzzle in the text."""
    if len(text) == 81 and not text.lstrip(SYMBOLS):
        return Entry(1, cells_of(text))
    try:
        entries = list(islice(read_entries(io.StringIO(text, newline=None), MOST_LINES_FOR_ONE), 2))
    except TooLargeError as error:
        raise InvalidInputError(f"{error}, too many for one grid") from None
    if not entries:
        raise InvalidInputError(NOTHING_FOUND)
    for entry in entries:
        cells_or_raise(entry.line, entry.puzzle)
    if len(entries) > 1:
        raise InvalidInputError(f"line {entries[1].line} begins a second puzzle, where only one is wanted")
    return entries[0]


def read_one(text: str) -> bytes:
    line, puzzle, _ = read_entry(text)
    return cells_or_raise(line, puzzle)


def cells_or_raise(line: int, cells: bytes | str) -> bytes:
    if isinstance(cells, str):
        raise InvalidInputError(f"line {line}: {cells}")
    return cells


def _at_most(most: int | None, lines: Iterator[NumberedLine]) -> Iterator[NumberedLine]:
    yield from islice(lines, most)
    if next(lines, None):
        raise TooLargeError(f"the text has over {most:,} lines")


def _classified(lines: Iterable[NumberedLine]) -> Iterator[Entry | Row | Filler]:
    """In an .sdk file, only the [Puzzle] sections count."""
    is_sdk = is_skipping = False
    record = ""  # the line before, if it held a whole puzzle
    for number, line in lines:
        if "[" in line and (section := _SECTION.fullmatch(line)):
            name = section[1].lower()
            is_sdk |= name == "puzzle"
            is_skipping = name != "puzzle" and (is_sdk or name in _SDK_SECTIONS)
            yield Filler.TITLE
        elif not is_skipping:
            found = classify(number, line)
            if record and type(found) is Filler and _lost_its_puzzle(line, record):
                found = Entry(number, "it is like the line before, but holds no whole puzzle")
            record = line if type(found) is Entry else ""
            yield found


def _lost_its_puzzle(line: str, record: str) -> bool:
    """A record with the same columns that is no header, or a line cut short among its first blanks."""
    delimiter = max(",;\t", key=record.count)
    has_same_columns = 0 < line.count(delimiter) == record.count(delimiter)
    is_cut_short = line.startswith("....") and not line.strip(". ") and len(line) < 81
    return is_cut_short or (has_same_columns and any(map(str.isdigit, line)) and not is_comment(line))


def _with_solutions_attached(entries: Iterator[Entry]) -> Iterator[Entry]:
    """A full grid right after a puzzle whose givens it keeps is that puzzle's answer."""
    held = None
    for entry in entries:
        if held is not None and _completes(entry, held):
            yield held._replace(answer=entry.puzzle)
            held = None
            continue
        if held is not None:
            yield held
        held = entry
    if held is not None:
        yield held


def _completes(entry: Entry, earlier: Entry) -> bool:
    full, puzzle = entry.puzzle, earlier.puzzle
    if isinstance(full, str) or isinstance(puzzle, str) or 0 in full or entry.answer or earlier.answer:
        return False
    return 0 in puzzle and all(given in (0, digit) for given, digit in zip(puzzle, full, strict=True))

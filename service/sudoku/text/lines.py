"""Tell what one line is: a whole puzzle, a row, a border, or words."""

import re
from enum import Enum, auto
from typing import NamedTuple

from service.sudoku.errors import InvalidInputError
from service.sudoku.text.entry import Entry
from service.sudoku.text.fields import EMPTY_FIELD, check_symbols, split_cells, wrong_count
from service.sudoku.text.symbols import SYMBOLS, cells_of

LONGEST_LINE = 10_000

# Short cuts for the commonest rows of large files. `split_cells` would read them the same.
_SPACED_ROW = re.compile(r"(?:\| )?(?:[0-9.](?:, ?| (?:\| ?)?)){8}[0-9.](?: \|)?")
_CSV_ROW = re.compile(r"(?:[1-9]?,){8}[1-9]?")
_DROP_SPACING = str.maketrans("", "", " ,|")

_LONG_TOKEN = re.compile(r"""[^\s,;|:"'=/()\[\]{}<>#&]{30,}""")
_COMMENT = re.compile(r"""#|//|[,;\s]["(]?(?!None|null|nan|NaN)(?:[xX]-?)?[^\W\d_xX]""")
_RULE = re.compile(r"""[-=+*_.:'`~|#\s–—]*""")
_DATE = re.compile(r"\s*(?:(?:19|20)\d\d[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./](?:19|20)\d\d)(?!\d)")
_TITLE = re.compile(r"^\W*\d{1,10}(?:[.:/-]\d{1,4}){0,5}\W?\s*$|[^\W\d_xX]{2}|[\u3040-\ud7a3]")
_HASH = re.compile(r"[0-9a-fA-F-]+")
# An empty field, a number that a spreadsheet rounded, blanks, or as many digits as a puzzle has.
_NO_ID = re.compile(r"(?:^|[,;\t])[,;]|\d[eE]\+\d|[._*]{2}|^(?=.{60})(?:[^1-9]*[1-9]){17}")
_CUT_SHORT = re.compile(r"(?<![\w.])(?=[0-9.]{0,80}\.\.)(?=[0.]{0,80}[1-9])[0-9.]{12,}")
_NOT_BORDER = re.compile(r"""[^\s|+!:/,;()\[\]{}"']""")
_DROP_SYMBOLS = str.maketrans("", "", SYMBOLS)


class Filler(Enum):
    GAP = auto()  # an empty line
    RULE = auto()  # a border or a comment, which may stand inside a grid
    TITLE = auto()  # words, which may not


class Row(NamedTuple):
    line: int
    symbols: str
    fault: str = ""
    is_doubtful: bool = False  # it could be a title or a border instead
    is_header: bool = False  # if it comes first, it heads a table


def classify(number: int, line: str) -> Entry | Row | Filler:
    stripped = line.strip()
    if len(stripped) in (9, 81) and not stripped.lstrip(SYMBOLS) and line.count("\t") < 8:
        return _cells(number, stripped, stripped)
    if _SPACED_ROW.fullmatch(stripped):
        return _cells(number, stripped.translate(_DROP_SPACING), stripped)
    if _CSV_ROW.fullmatch(stripped):
        return _cells(number, "".join([field or EMPTY_FIELD for field in stripped.split(",")]), stripped)
    if not stripped and line.count("\t") not in (8, 80):
        return Filler.GAP
    if is_comment(line):
        return Filler.RULE
    if len(line) > LONGEST_LINE:
        return Entry(number, f"it is over {LONGEST_LINE:,} characters long")
    if entry := _whole_grids(number, line):
        return entry
    comment = _COMMENT.search(line)
    body = line[: comment.start()] if comment else line
    try:
        return _cells(number, split_cells(body), body)
    except InvalidInputError as error:
        if _RULE.fullmatch(body) and body.strip(" \t|" if comment else None):
            return Filler.RULE
        return _damage(number, line, _fault_in_table(line) or str(error))


def is_comment(line: str) -> bool:
    return line.lstrip().startswith(("#", "//"))


def _fault_in_table(line: str) -> str | None:
    """In a row of a table, a word is a bad cell and not the start of a comment."""
    if max(map(line.count, ",;\t")) == 8:
        try:
            split_cells(line)
        except InvalidInputError as error:
            return str(error)
    return None


def _cells(number: int, symbols: str, text: str) -> Entry | Row | Filler:
    is_line_art = not symbols.strip("-*_") or (not symbols.strip("-*_.") and "-" in symbols)
    if len(symbols) == 81:
        return Filler.RULE if is_line_art else Entry(number, cells_of(symbols.replace(EMPTY_FIELD, ".")))
    if is_line_art and ("+" in text or ":" in text):
        return Filler.RULE
    is_markdown_header = symbols in (EMPTY_FIELD * 9, "123456789") and text.count("|") >= 8
    is_header = is_markdown_header or (symbols == "012345678" and text.count(",") == 8)
    return Row(number, symbols, "", is_line_art or symbols.isspace() or bool(_DATE.match(text)), is_header)


def _whole_grids(number: int, line: str) -> Entry | None:
    """81 characters in a row, alone or beside ids and ratings. A second such run is an answer."""
    runs = [token for token in _LONG_TOKEN.findall(line) if _is_mostly_cells(token)]
    if runs and not runs[0].lstrip("123456789") and _NO_ID.search(line[: line.index(runs[0])]):
        return Entry(number, "the puzzle before the answer is missing or damaged")
    if len(runs) > 2:
        return Entry(number, f"it holds {len(runs)} grids; a line has a puzzle, and perhaps its answer")
    return Entry(number, _grid(runs[0]), _grid(runs[1]) if runs[1:] else None) if runs else None


def _is_mostly_cells(token: str) -> bool:
    """Near a grid's length, a few digits are enough: its blanks may be written in some unknown way."""
    strays = len(token.translate(_DROP_SYMBOLS))
    is_border = not token.strip("-*_+~.") and token.strip(".")
    is_hash = strays and _HASH.fullmatch(token) and len(token) <= 64
    return not is_border and not is_hash and strays <= len(token) * (0.85 if 70 < len(token) < 95 else 0.1)


def _grid(run: str) -> bytes | str:
    try:
        check_symbols(run)
    except InvalidInputError as error:
        return str(error)
    return cells_of(run) if len(run) == 81 else wrong_count(len(run))


def _damage(number: int, line: str, fault: str) -> Entry | Row | Filler:
    """A line that is not readable is damage if it begins like cells, and otherwise a title."""
    marks = "".join(_NOT_BORDER.findall(line))
    strays = marks.translate(_DROP_SYMBOLS)
    has_one_stray = len(set(strays)) == 1  # a slip, or blanks that are written in some unknown way
    if has_one_stray:
        fault = str(_grid(marks))
    if len(marks) >= 70 and len(strays) <= 8:
        return Entry(number, fault)
    if has_one_stray and len(marks) == 9:
        return Row(number, "", fault, is_doubtful=not marks.strip(strays))
    if strays and (piece := _CUT_SHORT.search(line)):
        return Entry(number, wrong_count(len(piece[0])))
    start = marks[:9]
    start_strays = len(start.translate(_DROP_SYMBOLS))
    is_table_row = max(map(line.count, ",;\t|")) >= (8 if strays else 2) and len(strays) <= 8
    is_table_row &= len(strays) < len(marks) or not marks
    if is_table_row or (len(start) >= 5 and start_strays * 4 <= len(start)):
        is_rule = not marks.strip("-*_=")
        could_be_title = bool(_TITLE.search(line) or _DATE.match(line))
        return Filler.RULE if is_rule and marks else Row(number, "", fault, could_be_title)
    return Filler.TITLE

"""Find the runs of about 81 characters in a line, among its ids, ratings and addresses."""

import re

from service.sudoku.text.position import Found, Position, attempt
from service.sudoku.text.symbols import BLANKS, SYMBOLS, cells_of, read_run, strays_in

NEARLY_WHOLE = range(70, 95)

_LONG_TOKEN = re.compile(r"""[^\s,;|:"'=/()\[\]{}<>#&]{30,}+""")
_URL_UP_TO_QUERY = re.compile(r"://[^\s?]{0,200}+\?")
_ID = re.compile(
    r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|(?=[0-9]*+[a-fA-F])[0-9a-fA-F]{30,64}"
)


def runs_in(text: str) -> list[str]:
    if "://" in text:
        text = _URL_UP_TO_QUERY.sub(" ", text)
    return [token for token in _LONG_TOKEN.findall(text) if _is_mostly_cells(token)]


def is_run(text: str) -> bool:
    return len(text) >= 30 and bool(runs_in(text))


def grid_of(line: int, run: str) -> Found:
    if len(run) == 81 and not run.lstrip(SYMBOLS):
        return Position(line, "line", cells_of(run))
    return attempt(line, "line", lambda: read_run(run))


def grids_among(line: int, text: str) -> list[Found]:
    return [grid_of(line, run) for run in runs_in(text)] if len(text) >= 30 else []


def has_blanks(run: str) -> bool:
    return not set(BLANKS).isdisjoint(run)


def _is_mostly_cells(token: str) -> bool:
    """Near a grid's length, a few digits are enough: its blanks may be written in some unknown way."""
    is_border = not token.strip("-*_+~.") and token.strip(".")
    if is_border or _ID.fullmatch(token):
        return False
    return len(strays_in(token)) <= len(token) * (0.85 if len(token) in NEARLY_WHOLE else 0.1)

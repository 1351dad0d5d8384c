"""Find the runs of about 81 characters in a line, among its ids, ratings and addresses.

A run of any size may have its rules after it, in words. Then they are part of it.
"""

import re

from service.sudoku.errors import InvalidInputError
from service.sudoku.text.position import Damage, Found, Position, attempt
from service.sudoku.text.rule_words import WORD, read_text
from service.sudoku.text.symbols import BLANKS, SYMBOLS, cells_of, read_run, strays_in

NEARLY_WHOLE = range(70, 95)
SHORTEST_RUN = 20  # a 4x4 with its rules is longer

_IN_TOKEN = r"""[^\s,;|:"'=/()\[\]{}<>#&]"""
_LONG_TOKEN = re.compile(rf"{_IN_TOKEN}{{30,}}+")
_WITH_RULES = re.compile(rf"(?<!{_IN_TOKEN})(?P<cells>{_IN_TOKEN}{{12,}}+)(?:[ \t]++{WORD})++")
_LAYOUT = re.compile(r"[=/][0-9]{1,4}:r[0-9]{1,2}c[0-9]|=(?:[0-9A-F]{4,16}/){3}")
_ANY_CELL = re.compile(r"[0-9A-Ga-g._*xX?-]")
_URL_UP_TO_QUERY = re.compile(r"://[^\s?]{0,200}+\?")
_ID = re.compile(
    r"[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|(?=[0-9]*+[a-fA-F])[0-9a-fA-F]{30,64}"
)


def runs_in(text: str) -> list[str]:
    runs, start = [], 0
    for ruled in _runs_with_rules(text):
        runs += [*_bare_runs(text[start : ruled.start()]), ruled[0]]
        start = ruled.end()
    return runs + _bare_runs(text[start:])


def has_rules(text: str) -> bool:
    return bool(_runs_with_rules(text))


def has_loose_rules(text: str) -> bool:
    """Regions or cages that follow no run, or whose word is misspelt."""
    return bool(_LAYOUT.search(text) and _LAYOUT.search(_WITH_RULES.sub("", text)))


def is_mostly_cells(text: str) -> bool:
    """Of a grid of any size."""
    return len(_ANY_CELL.findall(text)) >= 0.75 * len(text)


def _runs_with_rules(text: str) -> list[re.Match[str]]:
    if not ("=" in text or "diagonals" in text or "windows" in text):  # far quicker than the pattern
        return []
    return [ruled for ruled in _WITH_RULES.finditer(text) if is_mostly_cells(ruled["cells"])]


def _bare_runs(text: str) -> list[str]:
    if "://" in text:
        text = _URL_UP_TO_QUERY.sub(" ", text)
    return [token for token in _LONG_TOKEN.findall(text) if _is_like_a_run(token)]


def is_run(text: str) -> bool:
    return len(text) >= SHORTEST_RUN and bool(runs_in(text))


def grid_of(line: int, run: str) -> Found:
    if len(run) == 81 and not run.lstrip(SYMBOLS):
        return Position(line, "line", cells_of(run))
    if has_rules(run):
        try:
            return read_text(line, run)
        except InvalidInputError as error:
            return Damage(line, str(error))
    return attempt(line, "line", lambda: read_run(run))


def grids_among(line: int, text: str) -> list[Found]:
    return [grid_of(line, run) for run in runs_in(text)] if len(text) >= SHORTEST_RUN else []


def has_blanks(run: str) -> bool:
    return not set(BLANKS).isdisjoint(run)


def _is_like_a_run(token: str) -> bool:
    """Near a grid's length, a few digits are enough: its blanks may be written in some unknown way."""
    is_border = not token.strip("-*_+~.") and token.strip(".")
    if is_border or _ID.fullmatch(token):
        return False
    return len(strays_in(token)) <= len(token) * (0.85 if len(token) in NEARLY_WHOLE else 0.1)

"""A grid with any rules on one line: its cells, and then words such as `size=6 diagonals cages=3:r1c1+r1c2`.

The words have no comma or quote, so the whole may stand in a field of CSV or JSON as it is.
"""

import re
from typing import Any

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.rules import Rules
from service.sudoku.text.arrays import read_line
from service.sudoku.text.position import Position
from service.sudoku.text.writer import as_line

WORD = r"""(?:(?:size=(?=[0-9])|regions=|cages=)[^\s,;|"']*+|(?:diagonals|windows)\b)"""

_REGION_ROW = re.compile(r"[0-9A-Fa-f]+")
_CELL = re.compile(r"r([0-9]{1,2})c([0-9]{1,2})")
_CAGE = re.compile(rf"(?P<sum>[0-9]{{1,4}}):{_CELL.pattern}(?:\+{_CELL.pattern})*")


def as_text(cells: bytes, rules: Rules) -> str:
    """For a classic grid, just its line."""
    if rules.is_classic:
        return as_line(cells)
    words = [as_line(cells)]
    if rules.size != 9:
        words.append(f"size={rules.size}")
    if rules.diagonals:
        words.append("diagonals")
    if rules.windows:
        words.append("windows")
    if rules.regions:
        words.append("regions=" + "/".join("".join(f"{number:X}" for number in row) for row in rules.regions))
    if rules.cages:
        cages = (f"{cage.sum}:{'+'.join(map(str, cage.cells))}" for cage in rules.cages)
        words.append("cages=" + "/".join(cages))
    return " ".join(words)


def read_text(line: int, text: str) -> Position:
    """Cells, and then nothing but `WORD`s."""
    cells, *words = text.split()
    fields: dict[str, Any] = {}
    for word in words:
        name, _, value = word.partition("=")
        if name in fields:
            raise InvalidInputError(f"it has {name} twice")
        fields[name] = _READERS[name](value) if name in _READERS else True
    rules = Rules(**fields)
    return Position(line, "line", read_line(cells, rules.size), rules=rules)


def _size(text: str) -> int | str:
    return int(text) if text.isdecimal() and len(text) <= 2 else text


def _regions(text: str) -> list[list[int]]:
    rows = text.split("/")
    if not all(map(_REGION_ROW.fullmatch, rows)):
        raise InvalidInputError("regions needs a number from 0 to F for each cell, and / between rows")
    return [[int(number, 16) for number in row] for row in rows]


def _cages(text: str) -> list[tuple[int, list[tuple[int, int]]]]:
    cages = []
    for number, cage in enumerate(text.split("/"), 1):
        if not (parts := _CAGE.fullmatch(cage)):
            raise InvalidInputError(f"cage {number} is {excerpt(cage)}; it needs to be like 10:r1c1+r1c2")
        cages.append((int(parts["sum"]), [(int(row) - 1, int(col) - 1) for row, col in _CELL.findall(cage)]))
    return cages


_READERS = {"size": _size, "regions": _regions, "cages": _cages}

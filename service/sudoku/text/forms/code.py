"""Arrays as Python, NumPy, JSON, C, Java and MATLAB write them, on one line or many."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from service.sudoku.text.answers import Column, names_an_answer, puzzles_of_record
from service.sudoku.text.blocks import Part, gathered
from service.sudoku.text.lines import GLANCE, Line, Lines
from service.sudoku.text.position import Damage, Found, attempt
from service.sudoku.text.rows import Break, Row
from service.sudoku.text.runs import grids_among, is_run
from service.sudoku.text.symbols import SYMBOLS, cells_of, joined, symbol_of, wrong_count

DEEPEST = 20
FEWEST_CELLS = 5  # fewer are an index or a size
MOST_CELLS = 200
LINES_TO_FIRST_CELLS = 14  # with one bracket or cell to a line

_CELL = r"""(?:["'][^"']?["']|-?[0-9][0-9.e+]{0,30}+|[._*xX?-]|None|null|nil|nan|NaN|NA)"""
_START = re.compile(
    r"[\[{(](?:[\s\[{(]|(?:new )?[A-Za-z][\w.]{0,20}+(?:\[\]|!)?(?=[\[{(])|(?:#|//).*+\n){0,40}+"
    rf"""(?:(?:{_CELL}[,\s]++){{4}}{_CELL}|["'][0-9._*xX?-]{{9}})"""
)
_TOKEN = re.compile(
    r"""(?P<comment>(?:#|//|%).*+|/\*.{0,200}?\*/)"""
    r"""|(?P<name>(?:new )?[A-Za-z][\w.]*+(?=!?[\[{(])"""  # a function, or else a key
    r"""|(?:"[^"]*+"|'[^']*+'|\w++) *+[:=](?:\s*+[A-Za-z][\w.]*+)?)"""
    r"""|(?P<open>[\[{(])|(?P<close>[\]})])|(?P<end_of_row>;)"""
    r"""|(?P<digits>[0-9](?:, ?[0-9]| [0-9]){8}(?![\w.]))"""  # a whole row at once, for speed
    r"""|(?P<cell>"[^"]*+"|'[^']*+'|[^\s,;!\[\]{}()"']++)"""
)
_NOT_CODE = re.compile(r"\s*+(?:[0-9._*-]{9}(?![0-9.]*+e)|[A-Za-z]{5}[\w ]*+$)")  # compact cells, or a title


@dataclass
class _Group:
    """What stands between two brackets."""

    line: int
    cells: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    fault: str = ""


def claims(lines: Lines) -> bool:
    text = lines.current.text
    opened = text.count("[") + text.count("{") + text.count("(")
    if not opened:
        return False
    is_closed = opened <= text.count("]") + text.count("}") + text.count(")")
    if is_closed and opened == 1 and len(text) < GLANCE and not is_run(text):
        return False  # one row in brackets of its own, which is a row like any other
    start = _START.search(text if is_closed else f"{text}\n{lines.glance(LINES_TO_FIRST_CELLS)}")
    return start is not None and start.start() < len(text)


def read(lines: Lines) -> Iterator[Part]:
    first = lines.current
    groups = [_Group(first.number)]  # the first stands for what is outside all brackets
    is_continued = False
    for line in lines:
        if line is not first and not is_continued and (len(groups) == 1 or _NOT_CODE.match(line.text)):
            break
        found = list(_read_line(line, groups))
        is_whole_record = line is first and not line.is_cut and len(groups) == 1 and len(found) == 2
        yield from _as_record(line, found) if is_whole_record else found
        is_continued = line.is_cut
    while len(groups) > 1:  # brackets that were never closed
        yield from _close(groups)
    yield from _grids_of_rows(groups[0])
    yield Break.TITLE


def _as_record(line: Line, found: list[Found]) -> list[Found]:
    """Two grids on one line, under names if it is a dictionary. A bare list of two is not a record."""
    names = [token[0] for token in _TOKEN.finditer(line.text) if token.lastgroup == "name"]
    if line.text.lstrip().startswith("[") and not any(map(names_an_answer, names)):
        return found
    return list(puzzles_of_record([Column("", [grid]) for grid in found]))


def _read_line(line: Line, groups: list[_Group]) -> Iterator[Found]:
    for token in _TOKEN.finditer(line.text):
        group = groups[-1]
        match token.lastgroup:
            case "open" if len(groups) < DEEPEST:
                groups.append(_Group(line.number))
            case "close" if len(groups) > 1:
                yield from _close(groups)
            case "end_of_row" if len(groups) > 1 and len(group.cells) % 9:
                group.fault = group.fault or f"a row ends after {len(group.cells)} cells; each needs 9"
            case "digits":
                group.cells += token[0].replace(",", " ").split()
            case "cell":
                yield from _add(line.number, token[0], group)
        if len(group.cells) > MOST_CELLS:
            group.fault = f"it has over {MOST_CELLS} cells; a grid needs 81"
            del group.cells[81:]
        if len(group.rows) > MOST_CELLS:
            yield from _grids_of_rows(group)


def _add(line: int, token: str, group: _Group) -> Iterator[Found]:
    text = token.strip("\"' ")
    if grids := grids_among(line, text):
        yield from grids
    elif text != token and len(cells := text.replace(" ", "")) >= FEWEST_CELLS and cells[0] in SYMBOLS:
        group.rows.append(Row(line, "array", list(cells)))
    else:
        group.cells.append(symbol_of(text))


def _close(groups: list[_Group]) -> Iterator[Found]:
    group = groups.pop()
    outer = groups[-1]
    if group.rows:
        found = list(_grids_of_rows(group))
    elif len(group.cells) < FEWEST_CELLS:
        outer.cells += group.cells if len(group.cells) == 1 else []  # as in Some(5)
        return
    elif len(group.cells) < 20:
        fault = "" if len(group.cells) == 9 else wrong_count(len(group.cells))
        outer.rows.append(Row(group.line, "array", group.cells, fault=fault))
        return
    elif group.fault or len(group.cells) != 81:
        found = [Damage(group.line, group.fault or wrong_count(len(group.cells)))]
    else:
        found = [attempt(group.line, "array", lambda: cells_of(joined(group.cells)))]
    if outer.rows and len(groups) > 1:  # its own bracket was lost, with its last rows
        yield from _grids_of_rows(groups.pop())
    yield from found


def _grids_of_rows(group: _Group) -> Iterator[Found]:
    rows, group.rows = group.rows, []
    return (found for found in gathered(rows) if isinstance(found, Found))

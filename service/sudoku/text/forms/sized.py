"""A grid of a size other than 9, on a line or as rows. The size is known, and little else is guessed."""

import re
from collections.abc import Iterator, Sequence

from service.sudoku.errors import InvalidInputError
from service.sudoku.geometry import BOX_HEIGHTS
from service.sudoku.text.answers import Column, puzzles_of_record
from service.sudoku.text.arrays import read_line
from service.sudoku.text.blocks import LONGEST_RUN
from service.sudoku.text.lines import END, Line, Lines
from service.sudoku.text.position import Damage, Found, attempt
from service.sudoku.text.runs import has_rules, is_mostly_cells
from service.sudoku.text.symbols import BLANKS, count_of, symbol_of

_TOKEN = re.compile(r"""[^\s|+=:,;/()\[\]{}"']++""")
_BORDER = re.compile(r"(?=.*(?:[+=]|--\|))[-+=|:.'*\s]*+|[\s\[\]{}(),;]*+")
_BEFORE_ARRAY = re.compile(r"^[^\[{]*+(?=[\[{])")


def claims(lines: Lines) -> bool:
    """A line with rules of its own is not for this form, nor is a header above one."""
    line = lines.current
    if lines.size == 9 or line.is_cut or has_rules(line.text):
        return False
    return bool(_grids_on(line, lines.size) or _is_row(line, lines.size)) or not has_rules(lines.peek().text)


def read(lines: Lines) -> Iterator[Found]:
    if grids := _grids_on(lines.current, lines.size):
        lines.advance()
        yield from puzzles_of_record([Column("", [grid]) for grid in grids])
    elif rows := _take_rows(lines):
        yield from _grids_of(rows, lines.size)


def _grids_on(line: Line, size: int) -> list[Found]:
    """Whole grids, among ids and ratings or with spaces between their cells."""
    runs = [token for token in _TOKEN.findall(line.text) if len(token) > 2 * size and is_mostly_cells(token)]
    if runs:
        return [_grid(line.number, list(run), size) for run in runs]
    cells = _cells(line, size)
    return [_grid(line.number, cells, size)] if len(cells) > 2 * size and _is_row(line, size) else []


def _take_rows(lines: Lines) -> list[Line]:
    """Up to a title, or an empty line that is not between two bands of a grid."""
    size, rows = lines.size, list[Line]()
    while (line := lines.current) is not END and not line.is_cut and len(rows) <= LONGEST_RUN:
        if not line.text.strip(" "):
            if not len(rows) % size or len(rows) % BOX_HEIGHTS[size]:
                break
        elif not line.is_comment and not _is_border(line, size):
            if not _is_row(line, size) or has_rules(line.text) or _grids_on(line, size):
                break
            rows.append(line)
        lines.advance()
    return rows


def _grids_of(rows: Sequence[Line], size: int) -> Iterator[Found]:
    if len(rows) % size:
        yield Damage(
            rows[0].number, f"the grid that begins here has {count_of(len(rows), 'row')}; it needs {size}"
        )
        return
    for start in range(0, len(rows), size):
        cells: list[str] = []
        for row in rows[start : start + size]:
            own = _cells(row, size)
            if len(own) != size:
                yield Damage(row.number, f"it has {count_of(len(own), 'cell')}; a row needs {size}")
                break
            cells += own
        else:
            yield _grid(rows[start].number, cells, size, "rows")


def _grid(line: int, cells: Sequence[str], size: int, form: str = "line") -> Found:
    def read_cells() -> bytes:
        givens = read_line(cells, size)
        # An empty field may be a cell that was lost, and where the digits are 0 to F, 0 is no blank.
        if len({"", *BLANKS}.intersection(cells)) > 1:
            raise InvalidInputError("its blanks are written in more than one way; write them all alike")
        return givens

    return attempt(line, form, read_cells)


def _cells(line: Line, size: int) -> list[str]:
    """Cells stand apart, or else run together evenly: a box's width or a row at a time."""
    text = _BEFORE_ARRAY.sub("", line.text).partition("#")[0]
    delimiter = max(",;\t", key=text.count)
    if text.count(delimiter) == size - 1 and "[" not in text and "{" not in text:
        return [symbol_of(field.strip(" \"'")) for field in text.split(delimiter)]
    tokens = _TOKEN.findall(text)
    are_apart = len(tokens) == size and set(map(len, tokens)) != {size}
    if not are_apart and set(map(len, tokens)) in ({size // BOX_HEIGHTS[size]}, {size}):
        return list("".join(tokens))
    return list(tokens[0]) if len(tokens) == 1 else list(map(symbol_of, tokens))


def _is_row(line: Line, size: int) -> bool:
    """Whole or damaged."""
    cells = _cells(line, size)
    return bool(cells) and is_mostly_cells("".join(cells)) and not _is_border(line, size)


def _is_border(line: Line, size: int) -> bool:
    """Dashes, or brackets alone. Just `size` dashes are a row of blanks."""
    marks = "".join(_TOKEN.findall(line.text))
    if set(marks) == {"-"}:
        return len(marks) != size or "+" in line.text
    is_empty_row = max(map(line.text.count, ",;\t")) == size - 1
    return not is_empty_row and bool(_BORDER.fullmatch(line.text))

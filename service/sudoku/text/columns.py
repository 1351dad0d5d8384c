"""Find the nine columns of a grid among a sheet's labels, margins and notes."""

import re
from collections.abc import Sequence
from itertools import groupby
from statistics import mode

from service.sudoku.errors import InvalidInputError
from service.sudoku.text import pencil
from service.sudoku.text.answers import Column, puzzles_of_record
from service.sudoku.text.position import Damage, Found, Position
from service.sudoku.text.rows import Row
from service.sudoku.text.symbols import BLANKS, CELL_SYMBOLS, cells_of, joined, wrong_count

ROW_LABELS = ("123456789", "012345678", "987654321", "abcdefghi", "abcdefghj")
_WORD_FOR_ROW = re.compile(r"^(?:row|line|r) ?|[:.)]$")


class _RowError(Exception):
    def __init__(self, row: Row, cause: object) -> None:
        self.row, self.cause = row, cause


def grids_in(rows: Sequence[Row]) -> Sequence[Found]:
    """Nine rows hold one grid, or several side by side."""
    first = rows[0]
    try:
        for row in rows:
            if row.fault:
                raise _RowError(row, row.fault)
        if any(len(row.cells) != 9 for row in rows):
            rows = _without_labels(rows)
        if all(len(row.cells) == 9 for row in rows):
            return [_grid(rows)]
        return puzzles_of_record([Column("", [_grid(_picked(rows, own))]) for own in _grid_columns(rows)])
    except _RowError as error:
        place = (
            "" if error.row.line == first.line else f"in the grid that begins here, line {error.row.line}: "
        )
        return [Damage(first.line, f"{place}{error.cause}")]


def _grid(rows: Sequence[Row]) -> Found:
    first = rows[0]
    if all(type(row.cells) is str for row in rows):  # each is known to be nine symbols
        return Position(first.line, first.form, cells_of("".join([str(row.cells) for row in rows])))
    cells = [cell for row in rows for cell in row.cells]
    if position := pencil.position_of(first.line, cells):
        return position
    symbols = []
    for row in rows:
        try:
            symbols.append(joined(row.cells))
        except InvalidInputError as error:
            advice = "; with pencil marks, no cell is blank" if pencil.has_marks(row.cells) else ""
            raise _RowError(row, f"{error}{advice}") from None
    return Position(first.line, first.form, cells_of("".join(symbols)))


def _picked(rows: Sequence[Row], columns: Sequence[int]) -> list[Row]:
    return [row._replace(cells=[row.cells[column] for column in columns]) for row in rows]


def _without_labels(rows: Sequence[Row]) -> Sequence[Row]:
    """Labels stand in the first column that is used, and perhaps again after the ninth cell."""
    columns = list(zip(*[row.cells for row in rows], strict=False))
    first = next((index for index, column in enumerate(columns) if any(column)), 0)
    rest = columns[first + 1 :]
    if len(rest) < 9 or not _are_labels(columns[first]):
        return rows
    if all(map(all, rest[:8])) and not any(rest[8]):  # a grid whose first column happens to run 1 to 9
        return rows
    ends_there = len(rest) == 9 or _are_labels(rest[9]) or not any(map(_holds_cells, rest[9:]))
    _check_widths(rows)
    return _picked(rows, range(first + 1, first + 10 if ends_there else len(columns)))


def _are_labels(column: Sequence[str]) -> bool:
    return "".join([_WORD_FOR_ROW.sub("", label.lower()) for label in column]) in ROW_LABELS


def _holds_cells(column: Sequence[str]) -> bool:
    return not CELL_SYMBOLS.isdisjoint(column)


def _check_widths(rows: Sequence[Row]) -> None:
    """A row may be longer by a note, or by a last separator if no blank is written as nothing."""
    usual, least = mode([len(row.cells) for row in rows]), min(len(row.cells) for row in rows)
    has_written_blanks = any(not set(BLANKS).isdisjoint(row.cells) for row in rows)
    for row in rows:
        surplus = row.cells[least:]
        if least < 9 or _holds_cells(surplus) or (surplus and not any(surplus) and not has_written_blanks):
            odd = next((row for row in rows if len(row.cells) != usual), rows[0])
            raise _RowError(
                odd, wrong_count(len(odd.cells) - max(0, usual - 9)) if usual != 8 else wrong_count(8)
            )


def _grid_columns(rows: Sequence[Row]) -> list[Sequence[int]]:
    _check_widths(rows)
    columns = list(zip(*[row.cells for row in rows], strict=False))
    used = [index for index, column in enumerate(columns) if _holds_cells(column)]
    if used and used[-1] - used[0] >= 9:
        widths = {len(list(group)) for is_used, group in groupby(map(_holds_cells, columns)) if is_used}
        if len(used) % 9 or widths not in ({3}, {9}, {18}):
            raise _RowError(rows[0], wrong_count(used[-1] - used[0] + 1))
        return [used[start : start + 9] for start in range(0, len(used), 9)]
    last_start = min(used[0], len(columns) - 9) if used else -1
    places = [range(start, start + 9) for start in range(max(0, used[-1] - 8) if used else 0, last_start + 1)]
    if len(places) > 1:
        places = [own for own in places if not any(any(columns[index]) for index in set(own) - set(used))]
    if len(places) != 1:
        raise _RowError(
            rows[0], "its first or last column is empty, so its edges are not clear; write blanks as 0"
        )
    return [places[0]]

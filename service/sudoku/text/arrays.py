"""Read a grid from lists, as JSON and Python spell it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.text.symbols import SYMBOLS, cells_of, count_of

# 5.0 finds the entry for 5. So would True find 1, which is why types are checked first.
_VALUES: dict[object, int] = {
    None: 0,
    "": 0,
    **{value: value for value in range(10)},
    **dict(zip(SYMBOLS, cells_of(SYMBOLS), strict=True)),
}
_CELL_TYPES = {int, float, str, type(None)}
_ROW_TYPES = (list, tuple, str)


def read_array(array: Sequence[object]) -> bytes:
    """9 lists of 9 cells, 9 strings of 9 characters, or 81 cells."""
    if len(array) == 81:
        return _read_cells(array)
    if len(array) != 9:
        if array and isinstance(array[0], _ROW_TYPES) and len(array[0]) > 1:
            raise InvalidInputError(f"the grid has {count_of(len(array), 'row')}; it needs 9")
        raise InvalidInputError(f"the grid has {count_of(len(array), 'cell')}; it needs 81, or 9 rows of 9")
    rows: list[Sequence[object]] = []
    for number, row in enumerate(array, 1):
        if not isinstance(row, _ROW_TYPES):
            raise InvalidInputError(f"row {number} is {excerpt(row)}; it needs to be a list of 9 cells")
        if len(row) != 9:
            raise InvalidInputError(f"row {number} has {count_of(len(row), 'cell')}; it needs 9")
        rows.append(row)
    return _read_cells(list(chain.from_iterable(rows)))


def _read_cells(cells: Sequence[object]) -> bytes:
    if set(map(type, cells)) <= _CELL_TYPES:
        with suppress(KeyError):
            return bytes(map(_VALUES.__getitem__, cells))
    index = next(i for i, cell in enumerate(cells) if type(cell) not in _CELL_TYPES or cell not in _VALUES)
    raise InvalidInputError(
        f"row {index // 9 + 1}, column {index % 9 + 1} holds {excerpt(cells[index])}; "
        "a cell is 1 to 9, or 0 or null for a blank"
    )

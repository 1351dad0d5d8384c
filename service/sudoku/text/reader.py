"""Read a grid from text."""

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.text.symbols import SYMBOLS, cells_of, count_of


def read_one(text: str) -> bytes:
    line = text.strip()
    if stray := line.lstrip(SYMBOLS)[:1]:
        raise InvalidInputError(f"{excerpt(stray)} is neither a digit nor a blank")
    if len(line) != 81:
        raise InvalidInputError(f"the grid has {count_of(len(line), 'cell')}; it needs 81")
    return cells_of(line)

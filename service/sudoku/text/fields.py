"""Split a line into cells, whatever stands between them."""

import re

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.text.symbols import BLANKS, SYMBOLS, count_of

EMPTY_FIELD = " "  # stands for a blank that is written as nothing

_BORDERS = re.compile(r"""[\s|+!:/,;()\[\]{}"']+""")
_FLOAT = re.compile(r"\d\.0*(?:e00)?|nan")
_WORDS_FOR_BLANK = {"None", "null", "nan", "NaN"}


def split_cells(text: str) -> str:
    """The symbols of the 9 or 81 cells in `text`. Raises if it holds anything else."""
    # NumPy and spreadsheets may write 5 with an exponent, whose + is no border.
    text = _without_other_columns(text).replace("e+00", "e00").replace("E+00", "e00")
    tokens = _BORDERS.sub(" ", text).split()
    if len(tokens) > 3 and all(map(_FLOAT.fullmatch, tokens)):  # `5.` is a number only among its like
        tokens = [token.partition(".")[0] for token in tokens]
    fields = _delimited(text)
    if len(fields) in (9, 81) and "" in fields and len(tokens) != len(fields):
        symbols = _one_each(fields)
        if not set(BLANKS).isdisjoint(symbols):  # then an empty field is more likely a cell that was lost
            raise InvalidInputError("a cell is missing; write all blanks alike")
        return symbols
    if len(tokens) in (9, 81) and all(len(_symbol(token)) == 1 for token in tokens):
        return _one_each(tokens)
    symbols = "".join(tokens)
    check_symbols(symbols)
    widths = set(map(len, tokens))
    if len(symbols) in (9, 81) and widths in ({3}, {9}, {27}):
        return symbols
    if len(widths) > 1 and len(tokens) in (9, 81):
        wide = max(tokens, key=len)
        raise InvalidInputError(f"{excerpt(wide)} is more than one digit; pencil marks cannot be read")
    count = len(fields) if "" in fields and widths == {1} else len(symbols)
    if count in (9, 81):
        raise InvalidInputError("the cells are spaced unevenly, so they cannot be told apart")
    raise InvalidInputError(wrong_count(count))


def check_symbols(symbols: str) -> None:
    if stray := symbols.lstrip(SYMBOLS + EMPTY_FIELD)[:1]:
        raise InvalidInputError(f"{excerpt(stray)} is neither a digit nor a blank")


def wrong_count(count: int) -> str:
    needs = "a row needs 9" if count < 20 else "a grid needs 81"
    return f"it has {count_of(count, 'cell')}; {needs}"


def _without_other_columns(text: str) -> str:
    """Around 81 columns of cells, drop ids and ratings that cannot be taken for cells."""
    delimiter = max(",;\t", key=text.count)
    if text.count(delimiter) <= 80:
        return text
    fields = text.split(delimiter)
    cells = [index for index, field in enumerate(fields) if len(field.strip()) < 2]
    return delimiter.join(fields[cells[0] : cells[-1] + 1]) if len(cells) == 81 else text


def _delimited(text: str) -> list[str]:
    """The fields of CSV, TSV or a Markdown table."""
    delimiter = max(",;\t|", key=text.count)
    if text.count(delimiter) < 5:
        return []
    if delimiter == "|":
        text = text.strip().removeprefix("|").removesuffix("|")  # edges, never empty cells
    return [field.strip(" \t\"'") for field in text.split(delimiter)]


def _symbol(token: str) -> str:
    if len(token) < 2:
        return token or EMPTY_FIELD
    if token in _WORDS_FOR_BLANK:
        return "."
    return token[0] if _FLOAT.fullmatch(token) and token[1:] != "." else token


def _one_each(tokens: list[str]) -> str:
    symbols = [_symbol(token) for token in tokens]
    if wide := next((symbol for symbol in symbols if len(symbol) > 1), None):
        raise InvalidInputError(f"{excerpt(wide)} is not one digit or a blank")
    check_symbols("".join(symbols))
    return "".join(symbols)

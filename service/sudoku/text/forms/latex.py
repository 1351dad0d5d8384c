r"""LaTeX: a `tabular` or a matrix, with `&` and `\\`, or the `sudoku` package's rows, with `|` and `|.`."""

import re
from collections.abc import Iterator

from service.sudoku.text.lines import Lines
from service.sudoku.text.rows import Break, Row, row_of
from service.sudoku.text.symbols import symbol_of

_BEGIN = re.compile(
    r"\\begin\{(?P<name>[\w*-]{1,20})\}(?:\[[^]]{0,40}\])?(?:\{(?:[^{}]|\{[^{}]{0,40}\}){0,200}\})?"
)
# Commands whose arguments are not the cell's digit, and then all other mark-up.
_UNPRINTED = re.compile(
    r"\\(?:(?:text|cell|row)?color|[hv]?phantom|[hv]space|cline|Xhline|noalign|end)\*?(?:\[[^]]{0,40}\])?\{[^{}]{0,40}\}"
    r"|\\multicolumn\{1\}\{[^{}]{0,40}\}|^\[[^]]{0,40}\]|\\(?:[a-zA-Z]++|.)|[{}$~]"
)


def claims(lines: Lines) -> bool:
    text = lines.current.text
    if _BEGIN.search(text) and ("\\begin{sudoku" in text or "|" in text):
        return True
    return text.count("&") >= 8 and "=" not in text and not lines.current.is_cut


def read(lines: Lines) -> Iterator[Row | Break]:
    has_bars = "\\begin{sudoku" in lines.current.text
    for line in lines:
        text = _BEGIN.sub("", line.text.partition("%")[0])
        if has_bars:
            yield from (_row(line.number, row.split("|")[1:]) for row in _bar_rows(text))
        else:
            yield from (_row(line.number, row.split("&")) for row in text.split("\\\\") if "&" in row)
        following = lines.peek().text.strip() or lines.peek(2).text.strip()
        if "\\end{" in text or not (
            following.startswith(("\\", "%")) or ("|" if has_bars else "&") in following
        ):
            lines.advance()
            break
    if "\\end{" in text:
        yield Break.TITLE


def _bar_rows(text: str) -> list[str]:
    return [row.strip() for row in text.split("|.") if "|" in row]


def _row(line: int, cells: list[str]) -> Row:
    return row_of(line, "latex", [symbol_of(_UNPRINTED.sub("", cell).strip()) for cell in cells])

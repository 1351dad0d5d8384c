"""A game id of Simon Tatham's Solo, such as `3x3:a9_5d6...`. A letter stands for a run of blanks."""

import re
from collections.abc import Iterator

from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.text.lines import Lines
from service.sudoku.text.position import Found, attempt
from service.sudoku.text.symbols import wrong_count

_ID = re.compile(r"(?<!\w)(?P<kind>(?:[0-9]{1,2}x[0-9]{1,2}|[0-9]{1,2}j)[a-z0-9]{0,8}):(?P<parts>[\w,]{4,}+)")
_RUN = re.compile(r"[0-9]{1,4}|[^_]")


def claims(lines: Lines) -> bool:
    text = lines.current.text
    return ":" in text and any(not found["parts"].isdigit() for found in _ID.finditer(text))


def read(lines: Lines) -> Iterator[Found]:
    line = lines.current
    lines.skip_line()
    for found in _ID.finditer(line.text):
        yield attempt(line.number, "solo", lambda found=found: _givens(found["kind"], found["parts"]))  # type: ignore[misc]


def _givens(kind: str, parts: str) -> bytes:
    if not kind.startswith("3x3") or {"x", "k"} & set(kind[3:].partition("d")[0]):
        raise InvalidInputError(f"Solo's {excerpt(kind)} is not a classic 9x9 puzzle")
    cells: list[int] = []
    for run in _RUN.findall(parts.partition(",")[0]):
        if "a" <= run <= "z":
            cells += [0] * (ord(run) - ord("a") + 1)
        elif run in tuple("123456789"):
            cells.append(int(run))
        else:
            raise InvalidInputError(f"{excerpt(run)} is neither a digit nor a run of blanks")
    if len(cells) != 81:
        raise InvalidInputError(wrong_count(len(cells)))
    return bytes(cells)

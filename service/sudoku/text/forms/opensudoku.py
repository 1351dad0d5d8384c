"""OpenSudoku's XML, in which each `<game>` is a puzzle: the packs, and the app's own exports."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from service.sudoku.errors import InvalidInputError
from service.sudoku.text.characters import folded
from service.sudoku.text.lines import Lines
from service.sudoku.text.marks import ALL_DIGITS, mask_of
from service.sudoku.text.position import Damage, Found, Position
from service.sudoku.text.symbols import SYMBOLS, cells_of

DEEPEST = 20
LONGEST_TAG = 2**20  # bytes; the app keeps a game's whole history in one attribute

_START = re.compile(r"\s*+<(?:\?xml|!DOCTYPE|!--|opensudoku|game\b)")
_SAVED = re.compile(r"\s*+version: ?(?P<version>[0-9])\s(?P<cells>[-0-9,|]*+)\s*+")


class _Document:
    def __init__(self, first_line: int) -> None:
        self.found: list[Found] = []
        self.is_over = False
        self._first_line, self._depth, self._fed = first_line, 0, 0
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler, self._parser.EndElementHandler = self._start, self._end
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype

    @property
    def unfinished(self) -> int:
        """The bytes of a tag whose end has not come yet."""
        return self._fed - max(0, self._parser.CurrentByteIndex)

    def feed(self, text: str, is_last: bool = False) -> None:
        try:
            self._parser.Parse(text, is_last)
            self._fed += len(text.encode())
            if self.unfinished > LONGEST_TAG:
                raise InvalidInputError(f"a tag is over {LONGEST_TAG:,} bytes long")
        except (expat.ExpatError, ValueError) as error:
            cause = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
            self.found.append(Damage(self._line, f"the XML cannot be read from here: {cause}"))
            self.is_over = True

    @property
    def _line(self) -> int:
        return self._first_line + self._parser.CurrentLineNumber - 1

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > DEEPEST:
            raise InvalidInputError("its elements are nested too deeply")
        if name == "game":
            self.found.append(_game(self._line, attributes.get("data") or attributes.get("cell_data", "")))

    def _end(self, _: str) -> None:
        self._depth -= 1
        self.is_over = not self._depth

    def _refuse_doctype(self, *_: object) -> None:
        raise InvalidInputError("a DOCTYPE is not allowed")  # so no entity is expanded, and nothing fetched


def claims(lines: Lines) -> bool:
    return bool(_START.match(lines.current.raw))


def read(lines: Lines) -> Iterator[Found]:
    first = lines.current
    document = _Document(first.number)
    waiting = ""
    for line in lines:
        waiting += line.raw.lstrip() if line is first else line.raw
        # Older versions of expat read an unfinished tag again at each call, so wait until it has doubled.
        if len(waiting) >= document.unfinished:
            document.feed(waiting)
            waiting = ""
            yield from document.found
            document.found.clear()
        if document.is_over:
            lines.skip_line()
            return
    document.feed(waiting, is_last=True)
    yield from document.found


def _game(line: int, data: str) -> Found:
    cells = "".join(folded(data).split())
    if len(cells) == 81 and not cells.lstrip(SYMBOLS):
        return Position(line, "opensudoku", cells_of(cells))
    if saved := _SAVED.fullmatch(data):
        try:
            return _saved_game(line, int(saved["version"]), saved["cells"].removesuffix("|").split("|"))
        except ValueError:
            pass
    return Damage(line, "the game's data is not 81 cells")


def _saved_game(line: int, version: int, fields: list[str]) -> Position:
    """Each cell is its digit, its notes, and 1 if the player may edit it. Version 4 has more notes."""
    width = 4 if version >= 4 else 3
    if len(fields) != 81 * width:
        raise ValueError
    entries = bytes(map("0123456789".index, fields[::width]))
    editable = fields[width - 1 :: width]
    givens = bytes([0 if flag == "1" else digit for digit, flag in zip(entries, editable, strict=True)])
    marks = tuple(_notes(version, notes) for notes in fields[width - 2 :: width])
    return Position(line, "opensudoku", givens, entries, marks if any(marks) else None)


def _notes(version: int, notes: str) -> int:
    if notes in ("", "-"):
        return 0
    if version == 1:
        return mask_of(digit for digit in notes.split(",") if len(digit) == 1 and digit != "-") & ALL_DIGITS
    return int(notes[:4]) << 1 & ALL_DIGITS

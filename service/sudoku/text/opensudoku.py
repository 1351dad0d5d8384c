"""OpenSudoku's XML: each `<game data="...">` is a puzzle."""

from collections.abc import Iterable, Iterator
from xml.parsers import expat

from service.sudoku.errors import InvalidInputError
from service.sudoku.text.entry import Entry
from service.sudoku.text.lines import classify
from service.sudoku.text.lists import NumberedLine

DEEPEST = 20
FEED = 16_384  # characters at a time, so that a file on one line is streamed too


def read_xml(lines: Iterable[NumberedLine], lines_before: int) -> Iterator[Entry]:
    found: list[Entry] = []
    depth = 0
    parser = expat.ParserCreate()

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        if depth > DEEPEST:
            raise InvalidInputError("its elements are nested too deeply")
        if name == "game":
            number = lines_before + parser.CurrentLineNumber
            game = classify(number, attributes.get("data", ""))
            found.append(
                game if isinstance(game, Entry) else Entry(number, "the game's data is not 81 cells")
            )

    def end(_: str) -> None:
        nonlocal depth
        depth -= 1

    def refuse_doctype(*_: object) -> None:
        raise InvalidInputError("a DOCTYPE is not allowed")  # so no entity is expanded, and nothing fetched

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.StartDoctypeDeclHandler = refuse_doctype
    try:
        for _, line in lines:
            for offset in range(0, len(line) + 1, FEED):
                parser.Parse(line[offset : offset + FEED] + ("\n" if offset + FEED > len(line) else ""))
                yield from found
                found.clear()
        parser.Parse("", True)
    except (expat.ExpatError, ValueError) as error:
        cause = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
        found.append(
            Entry(lines_before + parser.CurrentLineNumber, f"the XML cannot be read from here: {cause}")
        )
    yield from found

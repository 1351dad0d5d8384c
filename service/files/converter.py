"""A program that reads a workbook on standard input, and writes CSV. Its argument is the CSV's limit.

It imports next to nothing of the service, so that it starts quickly and stays small.
"""

import csv
import io
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NoReturn
from xml.etree import ElementTree

from service import system

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

UNREADABLE, TOO_LARGE = 3, 4  # exit statuses; the last line of standard error has the cause
TOO_COSTLY = "this workbook has too many cells, or they lie too far apart; save the puzzles as CSV"

MIB = 2**20
USUAL_LIMIT = 32 * MIB  # the ceilings are for this much CSV at the least
BEST_COMPRESSION = 50  # of real workbooks; without a limit, it stands in for one
MEMORY_PER_BYTE = 6
SECONDS_PER_MIB = 0.5
EXACT_BELOW = 1e15  # a spreadsheet keeps 15 digits of a number
COLUMNS_OF_A_SHEET_OF_GRIDS = range(6, 81)  # with fewer or more, it has a puzzle to a row
SHEET_HEAD = 4096  # bytes of a sheet's XML, within which it states its range

_DIMENSION = re.compile(rb'<dimension ref="([A-Z])([0-9]{1,7}):([A-Z])([0-9]{1,7})"')
_LINK_ID = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_OPEN_DOCUMENT_SHEET = b"application/vnd.oasis.opendocument.spreadsheet"
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word file",
    "ppt/presentation.xml": "a PowerPoint file",
    "xl/workbook.bin": "a binary Excel workbook",
    "Index/Document.iwa": "a Numbers or Pages file",
    "content.xml": "an OpenDocument file that is not a spreadsheet",
}


class UnreadableError(Exception):
    """The archive is sound, but is not a workbook that can be read."""


def main() -> None:
    content = sys.stdin.buffer.read()
    limit = int(sys.argv[1]) if sys.argv[1:] else max(USUAL_LIMIT, BEST_COMPRESSION * len(content))
    from python_calamine import CalamineError, PasswordError  # here, so that only this process loads it

    size = max(limit, USUAL_LIMIT)
    system.set_ceilings(size * MEMORY_PER_BYTE, round(size / MIB * SECONDS_PER_MIB))
    try:
        _check_kind(content)
        is_whole = _write(_rows(content), limit)
    except UnreadableError as error:
        _fail(UNREADABLE, str(error))
    except PasswordError:
        _fail(UNREADABLE, "this workbook is protected by a password")
    except CalamineError as error:
        if "limit exceeded" in str(error):
            _fail(TOO_LARGE, TOO_COSTLY)
        # It reads an .ods whole as it opens it, and does not say which of the two went wrong.
        _fail(UNREADABLE, "this workbook is damaged, or has too many cells")
    except MemoryError:
        _fail(TOO_LARGE, TOO_COSTLY)
    except BaseException:  # a panic in calamine is not an `Exception`
        _fail(UNREADABLE, "this workbook or zip archive is damaged")
    if not is_whole:
        _fail(TOO_LARGE, f"once unpacked, the workbook is over the limit of {limit:,} bytes")


def _fail(status: int, cause: str) -> NoReturn:
    print(cause, file=sys.stderr)
    sys.exit(status)


def _check_kind(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        names = set(archive.namelist())
        media_type = archive.read("mimetype") if "mimetype" in names else b""
    if "xl/workbook.xml" in names or media_type.startswith(_OPEN_DOCUMENT_SHEET):
        return
    kind = next((kind for name, kind in _OTHER_ARCHIVES.items() if name in names), "a zip archive")
    raise UnreadableError(f"this is {kind}; puzzles are read from text, gzip, .xlsx and .ods")


def _rows(content: bytes) -> Iterator[list[str]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    ranges = _stated_ranges(content)
    names = [sheet.name for sheet in workbook.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    for index, name in enumerate(names):
        if index:
            yield []
        yield from _rows_of_sheet(workbook.get_sheet_by_name(name), *ranges.get(name, (range(0), range(0))))


def _rows_of_sheet(sheet: "CalamineSheet", stated_rows: range, stated_columns: range) -> Iterator[list[str]]:
    if sheet.start is None or sheet.end is None:
        return
    rows, columns = (range(first, last + 1) for first, last in zip(sheet.start, sheet.end, strict=True))
    if len(columns) in COLUMNS_OF_A_SHEET_OF_GRIDS:
        shown_rows, shown_columns = _room_for(rows, stated_rows), _room_for(columns, stated_columns)
    else:
        shown_rows, shown_columns = range(rows.stop), range(columns.stop)
    before, after = [""] * (columns.start - shown_columns.start), [""] * (shown_columns.stop - columns.stop)
    for index, row in enumerate(sheet.iter_rows()):  # calamine gives the empty rows above, too
        cells = ["" if cell == "" else _text_of(cell) for cell in row]
        yield before + cells + after if index in shown_rows else []
    for _ in range(rows.stop, shown_rows.stop):
        yield [""] * len(shown_columns)


def _room_for(filled: range, stated: range) -> range:
    """The rows, or the columns, that a grid may take up. Its first or last may be all blanks.

    Nine that are formatted or written as empty mark its edges. Otherwise there is room on both sides, so
    that the reader sees when the edges are not clear.
    """
    if len(filled) < len(stated) == 9 and filled[0] in stated and filled[-1] in stated:
        return stated
    return range(max(9, filled.stop + 1))


def _stated_ranges(content: bytes) -> dict[str, tuple[range, range]]:
    """The rows and columns that each sheet of an .xlsx says it uses. calamine tells only the filled ones."""
    ranges = {}
    with zipfile.ZipFile(io.BytesIO(content)) as archive, suppress(KeyError, ElementTree.ParseError):
        links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        paths = {link.get("Id"): link.attrib["Target"].removeprefix("/xl/") for link in links}
        for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind("{*}sheets/*"):
            with archive.open("xl/" + paths[sheet.get(_LINK_ID)]) as file:
                stated = _DIMENSION.search(file.read(SHEET_HEAD))
            if stated:
                left, top, right, bottom = stated.groups()
                columns = range(ord(left) - ord("A"), ord(right) - ord("A") + 1)
                ranges[sheet.attrib["name"]] = range(int(top) - 1, int(bottom)), columns
    return ranges


def _text_of(cell: object) -> str:
    # A puzzle that was typed as a number has lost its digits, and must not get 81 made-up ones.
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < EXACT_BELOW:
        return str(int(cell))
    return " ".join(str(cell).splitlines())  # a row stays one line


def _write(rows: Iterator[list[str]], limit: int) -> bool:
    """Whether all of it was within the limit."""
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as output:
        writer = csv.writer(output, lineterminator="\n")
        size = 0
        for row in rows:
            size += writer.writerow([] if row == [""] else row)  # csv would quote a lone empty cell
            if size > limit:
                return False
    return True

"""Find fonts for a title. Every font is embedded, and a character that none can print is refused."""

import struct
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont, TTFontFile

from service.sudoku.errors import InvalidInputError

_BUNDLED = Path(reportlab.__file__).parent / "fonts"
REGULAR_FILE, BOLD_FILE = _BUNDLED / "Vera.ttf", _BUNDLED / "VeraBd.ttf"
_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "/Library/Fonts", "/System/Library/Fonts")
_TRIED_FIRST = ("DejaVuSans-Bold.ttf", "wqy-microhei.ttc")
_UNREADABLE = (TTFError, OSError, struct.error, LookupError, ValueError)  # a bitmap font, say
MOST_SYSTEM_FONTS = 100

Run = tuple[str, str]  # a font's name, and the text that it sets


def regular() -> str:
    return _registered(REGULAR_FILE)


def bold() -> str:
    return _registered(BOLD_FILE)


def check_usable(path: Path) -> None:
    """Embed a few of the font's characters, as a booklet would."""
    try:
        font = TTFontFile(str(path))
        font.makeSubset(list(font.charToGlyph)[:100])
    except _UNREADABLE as error:
        raise InvalidInputError(f"it is not a TrueType font that can be embedded: {error}") from None


def fonts_for(title: str, preferred: Path | None) -> dict[str, str]:
    """The font that sets each character."""
    if shaped := [character for character in title if _needs_shaping(character)]:
        raise InvalidInputError(
            f"title: {_named(shaped)} cannot be printed, as control characters, combining marks and "
            "right-to-left scripts are not supported"
        )
    chosen: dict[str, str] = {}
    for path in _candidates(preferred):
        chosen |= {ch: _registered(path) for ch in title if ch not in chosen and ord(ch) in _coverage(path)}
        if chosen.keys() == set(title):
            return chosen
    missing = [character for character in title if character not in chosen]
    raise InvalidInputError(f"title: no font here can print {_named(missing)}; SUDOKU_FONT can name one")


def runs(text: str, fonts: dict[str, str]) -> list[Run]:
    return [(font, "".join(characters)) for font, characters in groupby(text, fonts.__getitem__)]


def _needs_shaping(character: str) -> bool:
    is_right_to_left = unicodedata.bidirectional(character) in ("R", "AL")
    return is_right_to_left or unicodedata.category(character) in ("Cc", "Cf", "Cs", "Mn", "Mc", "Me")


def _named(characters: list[str]) -> str:
    return ", ".join(f"{ch!r} (U+{ord(ch):04X})" for ch in list(dict.fromkeys(characters))[:10])


def _candidates(preferred: Path | None) -> Iterator[Path]:
    if preferred:
        yield preferred
    yield BOLD_FILE
    yield from system_fonts()


@cache
def system_fonts() -> list[Path]:
    found = [path for folder in _FOLDERS for path in Path(folder).rglob("*.tt[fc]")]
    return sorted(found, key=lambda path: (path.name not in _TRIED_FIRST, path.name))[:MOST_SYSTEM_FONTS]


@cache
def _coverage(path: Path) -> frozenset[int]:
    try:
        font = TTFontFile(str(path))
    except _UNREADABLE:
        return frozenset()
    return frozenset(code for code, glyph in font.charToGlyph.items() if glyph)


@cache
def _registered(path: Path) -> str:
    pdfmetrics.registerFont(TTFont(str(path), str(path)))
    return str(path)

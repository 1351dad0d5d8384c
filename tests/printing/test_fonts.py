import io

import pytest
from pypdf import PdfReader

from service.printing import fonts
from service.printing.books.booklet import Booklet
from service.printing.books.printable import Printable
from service.sudoku import Grid
from service.sudoku.errors import InvalidInputError
from tests.support import grids

PUZZLE = Printable(Grid.parse(grids.EASY), Grid.parse(grids.EASY_SOLVED), "easy", 1)


@pytest.mark.skipif(not any("wqy" in path.name for path in fonts.system_fonts()), reason="no Chinese font")
def test_other_scripts_print_through_embedded_fonts():
    page = PdfReader(io.BytesIO(Booklet("数独 Łódź Судоку", "a4", None).render([PUZZLE], 1, False))).pages[0]
    assert "数独 Łódź Судоку" in page.extract_text()
    assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


def test_with_no_font_the_characters_are_named(monkeypatch):
    monkeypatch.setattr(fonts, "system_fonts", list)
    with pytest.raises(InvalidInputError, match=r"print '数' \(U\+6570\), '独' \(U\+72EC\);"):
        fonts.fonts_for("A 数独", None)


def test_the_named_font_comes_first():
    assert set(fonts.fonts_for("Abc", fonts.regular()).values()) == {fonts.regular()}


def test_a_script_that_would_print_backwards_is_refused():
    with pytest.raises(InvalidInputError, match="right-to-left"):
        fonts.fonts_for("סודוקו", None)

from dataclasses import replace

import pytest

from service.scanning import scan
from tests.support.grids import EASY, EASY_SOLVED, HARDEST
from tests.support.pictures import AILERON, VERA_BOLD, Look, drawn, saved

DARK = Look(paper="#1c1c22", ink="#e8e8ee", thin="#3a3a44", thick="#999", entry_ink="#6fa8ff")
BLANKS = [cell for cell, digit in enumerate(EASY) if digit == "."]
GIVENS = [cell for cell in range(81) if cell not in BLANKS]
ENTRIES = "".join(digit if cell in BLANKS[::2] else "." for cell, digit in enumerate(EASY_SOLVED))
MARKS = {cell: "123456789"[cell % 7 :: cell % 4 + 1] for cell in BLANKS} | {BLANKS[1]: "5"}
CROSS = [cell for cell in range(81) if cell // 9 == 4 or cell % 9 == 2]
ODD_BOXES = [cell for cell in range(81) if (cell // 27 + cell % 9 // 3) % 2]

LOOKS = {
    "plain": Look(),
    "dark": DARK,
    "another font": Look(font=AILERON),
    "small": Look(cell=24, widths=(1, 2, 2)),
    "large, with faint lines": Look(cell=120, thin="#e4e4e4", thick="#aaa"),
    "filling the picture": Look(margin=0),
    "no border": Look(widths=(1, 3, 0)),
    "no border or margin": replace(DARK, widths=(1, 3, 0), margin=0),
    "no heavy lines": Look(widths=(1, 1, 1), thick="#999"),
    "tiles": Look(paper="#e8dcc0", thin="white", thick="white", widths=(3, 7, 0)),
    "a highlighted row and column": Look(fills=dict.fromkeys(CROSS, "#bbdefb")),
    "boxes as bright as the lines": Look(thin="#e4e4e4", fills=dict.fromkeys(ODD_BOXES, "#ffe680")),
}
ENTRY_LOOKS = {
    "blue": Look(),
    "blue on dark": DARK,
    "grey": Look(entry_ink="#888"),
    "lighter in weight": Look(font=VERA_BOLD, entry_ink="black"),
    "unshaded": Look(entry_ink="black", fills=dict.fromkeys(GIVENS, "#ddd")),
}


@pytest.mark.parametrize("name", LOOKS)
def test_a_screenshot_is_read_without_its_pencil_marks(name):
    found = scan(saved(drawn(EASY, LOOKS[name], marks=MARKS)))
    assert (found.grid.line, found.sure, found.doubtful) == (EASY, True, ())


@pytest.mark.parametrize("name", ENTRY_LOOKS)
def test_entries_are_not_givens(name):
    found = scan(saved(drawn(EASY, ENTRY_LOOKS[name], entries=ENTRIES)))
    assert (found.grid.line, found.sure) == (EASY, True)


def test_a_selected_entry_that_looks_like_a_given_is_doubtful():
    look = Look(fills={2: "#2060d0"}, inks={2: "white"})
    found = scan(saved(drawn(EASY, look, entries=ENTRIES)))
    assert (found.sure, found.doubtful) == (False, ((0, 2),))


def test_recoloured_givens_are_kept():
    eights = [cell for cell, digit in enumerate(HARDEST) if digit == "8"]
    look = Look(fills=dict.fromkeys(eights, "#2060d0"), inks=dict.fromkeys(eights, "white"))
    assert scan(saved(drawn(HARDEST, look))).grid.line == HARDEST


def test_weight_tells_a_red_given_from_a_red_entry():
    look = Look(font=VERA_BOLD, inks={0: "#d00", 2: "#d00"})
    found = scan(saved(drawn(EASY, look, entries="..5".ljust(81, "."))))
    assert (found.grid.line, found.sure) == (EASY, True)


def test_a_given_that_turns_red_with_a_wrong_entry_is_kept():
    look = Look(inks={0: "#d00", 2: "#d00"})
    assert scan(saved(drawn(EASY, look, entries="..5".ljust(81, ".")))).grid.line == EASY


@pytest.mark.parametrize(("ink", "kind"), [("black", "PNG"), ("white", "PNG"), ("black", "WEBP")])
def test_a_transparent_background_contrasts_with_the_ink(ink, kind):
    look = Look(paper="#0000", ink=ink, thin=ink, thick=ink)
    assert scan(saved(drawn(EASY, look, mode="RGBA"), kind)).grid.line == EASY

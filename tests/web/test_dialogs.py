import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support import grids, oracle
from tests.support.forms import FORMS


def analyse(player, text):
    player.press("Your own puzzle")
    player.page.get_by_label("Type or paste").fill(text)
    player.press("Analyse")
    return player.page.locator("#own-verdict")


def test_a_pasted_puzzle_is_rated_and_played(visit):
    player = visit().ready()
    expect(analyse(player, FORMS["box drawing"](grids.EASY))).to_have_text(
        "One solution. Beginner, rated 1.2."
    )
    player.press("Play")
    assert player.line() == grids.EASY


def test_a_repair_is_offered_and_applied(visit):
    player = visit().ready()
    expect(analyse(player, oracle.put(grids.EASY, 2, 1))).to_contain_text("no solution")
    player.press("r1c3 = 4", "Play")
    assert player.line() == oracle.put(grids.EASY, 2, 4)


@pytest.mark.parametrize(
    ("text", "verdict"), [(grids.EMPTY, "several solutions"), ("1 2 3 4 5 6 7 8 <7>", "'<'")]
)
def test_what_cannot_be_played_says_why_as_text(visit, text, verdict):
    player = visit().ready()
    expect(analyse(player, text)).to_contain_text(verdict)
    expect(player.button("Play")).to_be_disabled()


def test_the_booklet_form(visit):
    player = visit().ready()
    player.press("Print a booklet")
    player.page.get_by_label("Title").fill("Club night")
    with player.page.expect_download() as download:
        player.press("Download PDF")
    pages = PdfReader(download.value.path()).pages
    assert len(pages) == 4 and "Club night" in pages[0].extract_text()

"""The heart of the game, in the engines of Firefox and Safari."""

import pytest

from tests.support.drivers import firefox, webkit
from tests.support.player import link_to
from tests.support.server import wait_for

PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
CELLS = "[...document.querySelectorAll('main [role=gridcell]')]"
CONTRAST = 12  # of 255 greys


def line_in(browser):
    return browser.evaluate(f"{CELLS}.map((cell) => cell.textContent || '.').join('')")


def visible_lines(browser):
    """How many of the lines between columns, and between rows, are darker than the cells on both sides."""
    picture = browser.screenshot().convert("L")
    corners = browser.evaluate(
        f"{CELLS}.map((cell) => cell.getBoundingClientRect()).map((box) => [box.left, box.top])"
    )

    def is_line(points):
        greys = [picture.getpixel((round(x), round(y))) for x, y in points]
        return min(greys) + CONTRAST < min(greys[0], greys[-1])

    # Each is crossed near a corner of a cell, clear of its digit and of the cursor in the first rows.
    across = range(-5, 6)
    columns = [[(x + step, y + 8) for step in across] for x, y in corners[73:]]
    rows = [[(x + 8, y + step) for step in across] for x, y in corners[17::9]]
    return sum(map(is_line, columns)), sum(map(is_line, rows))


@pytest.mark.parametrize("launch", [firefox, webkit])
def test_the_game_is_drawn_played_hinted_and_kept(launch, server):
    with launch() as browser:
        browser.open(server.url + link_to(PUZZLE))
        wait_for(lambda: line_in(browser) == PUZZLE)
        assert visible_lines(browser) == (8, 8)

        browser.click("#cell-2")
        browser.press("4")
        browser.click("#cell-3")
        browser.click("#pad button:nth-child(6)")
        played = "5346" + PUZZLE[4:]
        wait_for(lambda: line_in(browser) == played)

        browser.click("#hint")
        wait_for(lambda: "Where to look" in browser.text("#words"))

        browser.reload()
        wait_for(lambda: line_in(browser) == played)
        assert "Where to look" not in browser.text("#words")

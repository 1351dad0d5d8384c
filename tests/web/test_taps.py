"""No second click or tap may land on something else."""

import pytest
from playwright.sync_api import expect

from tests.support import grids, oracle, positions
from tests.support.player import link_to

PLACES = """() => [...document.querySelectorAll("main :is(button, select):not(#panel *)")]
    .map((node) => node.getBoundingClientRect()).filter((box) => box.width)
    .map((box) => [box.x, Math.round(box.y + scrollY), box.width])"""


@pytest.fixture(params=[(320, 568), (390, 700), (1280, 720)], ids=str)
def screen(request):
    return {"viewport": dict(zip(("width", "height"), request.param, strict=True))}


def opened(visit, line, **options):
    """Its clock stands still, so that two taps are a double tap however slow the machine is."""
    player = visit(link_to(line), **options).ready()
    player.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { value: 1 })")
    return player


def test_no_control_moves_whatever_is_said(visit, screen):
    player = visit(link_to(positions.puzzle_for("x_chain")), **screen).ready()
    places = player.page.evaluate(PLACES)
    for name, words in (
        ("Check", "right"),
        ("Hint", "Where"),
        ("Show why", "="),
        ("Apply", "Done"),
        ("Walk-through", "Step"),
    ):
        player.press(name)
        player.is_told(words)
        assert player.page.evaluate(PLACES) == places


def test_next_stays_under_the_finger_to_the_end(visit, screen):
    player = visit(link_to(".." + grids.EASY_SOLVED[2:]), **screen).ready()
    player.press("Walk-through")
    player.is_told("Step 1")
    spot = player.centre_of(player.button("Next"))
    for words in ("Step 2", "is solved", "is solved"):
        player.page.mouse.click(*spot)
        player.is_told(words)


def test_a_double_tap_on_apply_applies_once(visit, screen):
    player = opened(visit, grids.EASY, **screen)
    player.press("Hint", "Show why")
    player.double_tap(player.button("Apply"))
    player.is_told("Done")
    assert player.line().count(".") == grids.EASY.count(".") - 1


@pytest.mark.parametrize("height", [620, 680, 844])
def test_a_double_tap_on_the_cross_reaches_nothing_under_the_message(visit, height):
    player = opened(visit, grids.EASY, viewport={"width": 390, "height": height})
    player.page.keyboard.press("h")
    player.is_told("Where to look")
    player.page.evaluate(
        "window.clicks = []; document.addEventListener('click', (e) => clicks.push(e.target))"
    )
    player.double_tap(player.button("Close"))
    assert player.page.evaluate("clicks.filter((node) => node.closest('button')).length") == 1
    assert player.line() == grids.EASY


@pytest.mark.parametrize("digit", "37")
def test_a_double_tap_on_the_last_digit_leaves_the_win(visit, digit):
    line = oracle.put(grids.EASY_SOLVED, grids.EASY_SOLVED.index(digit), ".")
    player = opened(visit, line, viewport={"width": 390, "height": 900})
    # The dialog's buttons lie over the pad, as they do on some screens.
    top = player.centre_of(player.button(f"{digit}, 1 left"))[1]
    player.page.evaluate(
        "top => { won.showModal(); const box = again.getBoundingClientRect();"
        "won.style.marginTop = `${won.offsetTop + top - box.y - box.height / 2}px`; won.close() }",
        top,
    )
    player.double_tap(player.button(f"{digit}, 1 left"))
    expect(player.page.get_by_role("dialog", name="Solved!")).to_be_visible()


def test_after_new_game_a_digit_and_enter_start_no_other(visit):
    player = visit(link_to(grids.EASY)).ready()
    player.button("New game").click()
    puzzle = player.ready(unlike=grids.EASY).line()
    player.page.keyboard.type("5\n")
    player.press("Check")
    expect(player.words).not_to_have_text("")
    assert player.line() == oracle.put(puzzle, puzzle.index("."), 5)


def test_a_double_click_on_download_saves_one_booklet(visit):
    player, sent = opened(visit, grids.EASY), []
    player.page.on("request", lambda request: request.url.endswith("/booklets") and sent.append(request))
    player.press("Print a booklet")
    verdict = player.page.locator("#booklet-verdict")
    player.double_tap(player.button("Download PDF"), lambda: expect(verdict).to_contain_text("ready"))
    player.press("Close")
    assert len(sent) == 1

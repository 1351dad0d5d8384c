import pytest
from playwright.sync_api import expect

from tests.support import grids, oracle, positions
from tests.support.player import link_to


@pytest.fixture
def player(visit):
    return visit(link_to(grids.EASY)).ready()


@pytest.mark.parametrize(
    ("name", "text"), [("Check", "r1c3"), ("Solve", "no solution"), ("Hint", "mistakes")]
)
def test_a_wrong_entry_is_marked_and_nothing_is_revealed(player, name, text):
    player.type(2, 1)
    player.type(3, 6)
    player.press(name)
    player.is_told(text)
    assert (player.marked(".mistake"), player.line()) == ([2], "5316" + grids.EASY[4:])


def test_solve_is_no_win_and_can_be_undone(player):
    player.press("Solve")
    player.is_told("Here is the solution")
    assert player.line() == grids.EASY_SOLVED
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    player.press("Undo")
    assert player.line() == grids.EASY


def test_a_hint_comes_in_stages_and_partial_notes_are_no_mistake(player):
    player.type(2, "Shift+Digit1")
    player.press("Hint")
    player.is_told("Where to look")
    assert (len(player.marked(".area")), player.marked(".pattern")) == (9, [])
    player.press("Show why")
    (cell,) = player.marked(".pattern")
    assert player.line() == grids.EASY
    player.press("Apply")
    assert player.line() == oracle.put(grids.EASY, cell, grids.EASY_SOLVED[cell])


def test_full_notes_without_the_true_digit_are_a_mistake(player):
    player.press("Fill notes")
    player.type(2, "Shift+Digit4", "h")
    player.is_told("the notes lack the right digit")


def test_hints_alone_finish_a_puzzle_and_chains_get_arrows(visit):
    puzzle = positions.puzzle_for("x_chain")
    player = visit(link_to(puzzle)).ready()
    for _, _, step in positions.path(puzzle):
        player.page.keyboard.press("h")
        player.is_told(step.nudge)
        player.page.keyboard.press("h")
        player.is_told(step.text)
        assert player.page.locator("#links path").count() == len(step.links)
        assert player.page.locator(".removed").count() == len(step.eliminations)
        player.page.keyboard.press("h")
    expect(player.page.get_by_role("dialog", name="Solved!")).to_be_visible()


def test_the_walk_through_goes_both_ways_and_leaves_the_game_alone(player):
    player.type(2, 1)
    player.press("Walk-through")
    player.is_told("Step 1 of 51")
    player.press("Next", "Next", "Back")
    player.is_told("Step 2 of 51")
    assert player.line().count(".") == 50
    for _ in range(50):
        player.page.keyboard.press("ArrowRight")
    assert player.line() == grids.EASY_SOLVED
    player.press("Close")
    assert player.line() == oracle.put(grids.EASY, 2, 1)


@pytest.mark.parametrize(
    ("fail", "text"),
    [(lambda route: route.abort(), "cannot be reached"), (lambda route: route.fulfill(status=503), "busy")],
)
def test_without_the_service_it_says_so_and_stays_playable(player, fail, text):
    player.page.route("**/*", fail)
    for name in ("Hint", "New game"):
        player.press(name)
        player.is_told(text)
        player.press("Close")
    player.type(2, 4)
    assert player.line() == oracle.put(grids.EASY, 2, 4)
    player.press("Check")
    player.is_told(text)
    player.page.unroute("**/*")
    player.press("Try again")
    player.is_told("Every digit so far is right")


@pytest.mark.parametrize(("name", "path"), [("Solve", "**/solve"), ("New game", "**/puzzles")])
def test_a_late_reply_never_overwrites_a_newer_move(player, name, path):
    held = []
    player.page.route(path, lambda route: held.append(route))
    with player.page.expect_request(path):
        player.press(name)
    player.type(2, 4)
    with player.page.expect_request_finished():
        held[0].continue_()
    player.press("Check")
    player.is_told("Every digit so far is right")
    assert player.line() == oracle.put(grids.EASY, 2, 4)

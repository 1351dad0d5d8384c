import json

import pytest
from playwright.sync_api import expect

from tests.support import grids, oracle
from tests.support.player import link_to

PLAYED = oracle.put(grids.EASY, 2, 4)


def saved_in_version_1(**changes):
    """The stored format. It must open in every later release."""

    def position(line, notes):
        digits = [int(digit) for digit in line.replace(".", "0")]
        return {
            "digits": digits,
            "notes": [0, 0, 0, notes] + [0] * 77,
            "isFull": [False] * 81,
            "isRevealed": False,
        }

    history = [position(grids.EASY, 0), position(PLAYED, 1 << 2 | 1 << 6)]
    label = {
        "difficulty": "beginner",
        "rating": 1.2,
        "rating_is_lower_bound": False,
        "technique": "hidden_single_box",
    }
    game = {"puzzle": history[0]["digits"], "label": label, "history": history, "at": 1, "seconds": 3600}
    return json.dumps({"version": 1, "game": game | changes})


def returning(visit, saved):
    player = visit().ready()
    player.page.add_init_script(f"localStorage.setItem('sudoku.game', {json.dumps(saved)})")
    player.page.reload()
    return player.ready()


def test_version_1_opens_whole(visit):
    player = returning(visit, saved_in_version_1())
    assert (player.line(), "notes 2 6" in player.spoken(3)) == (PLAYED, True)
    expect(player.page.get_by_role("timer")).to_contain_text("1:00:")
    player.press("Undo")
    assert player.line() == grids.EASY


@pytest.mark.parametrize(
    "saved",
    [
        "{",
        "null",
        '{"version": 1, "game": []}',
        *(saved_in_version_1(**c) for c in ({"at": 2}, {"history": [{}]}, {"label": {}})),
    ],
    ids=range(6),
)
def test_a_damaged_save_starts_a_new_game(visit, saved):
    line = returning(visit, saved).line()
    assert line != PLAYED and len(oracle.solutions(line)) == 1


def test_a_game_survives_a_reload_and_tabs_share_it(visit):
    player = visit(link_to(grids.EASY)).ready()
    other = type(player)(player.page.context.new_page())
    other.page.goto(player.page.url)
    other.ready().type(2, 4)
    assert player.ready(unlike=grids.EASY).line() == PLAYED
    player.page.reload()
    assert player.ready().line() == PLAYED


def test_the_share_link_holds_the_puzzle_and_not_the_entries(visit, server):
    player = visit(link_to(grids.EASY)).ready()
    player.type(2, 4)
    player.press("Share link")
    player.is_told(server.url + link_to(grids.EASY))


def test_a_link_asks_before_it_replaces_a_game(visit, server):
    player = visit(link_to(grids.EASY)).ready()
    player.type(2, 4)
    other = "." + grids.EASY_SOLVED[1:]
    player.page.goto(server.url + link_to(other))
    player.press("Keep my game")
    assert player.line() == PLAYED
    player.page.goto(server.url + link_to(other))
    player.press("Open the puzzle")
    assert player.ready(unlike=PLAYED).line() == other


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("/#v=1&puzzle=<img src=x>", "damaged"),
        (link_to(grids.EASY).replace("v=1", "v=9"), "newer"),
        (link_to(grids.EMPTY), "more than one"),
    ],
)
def test_a_bad_link_says_why_and_leaves_a_game_to_play(visit, link, text):
    player = visit(link)
    player.is_told(text)
    assert len(oracle.solutions(player.ready().line())) == 1


def test_a_replaced_game_can_be_had_back_later_even_if_solve_had_filled_it_in(visit):
    player = visit(link_to(grids.EASY)).ready()
    player.type(2, 4)
    player.press("Solve")
    player.is_told("Here is the solution")
    player.press("New game")
    second = player.ready(unlike=grids.EASY_SOLVED).line()
    player.press("New game")
    player.ready(unlike=second).page.reload()
    player.ready().press("Previous game", "Undo")
    assert player.line() == PLAYED

import pytest
from playwright.sync_api import expect

from tests.support import grids, oracle, positions
from tests.support.player import link_to


@pytest.fixture
def player(visit):
    return visit(link_to(grids.EASY)).ready()


def next_hint(player):
    """What it removes, once its reasoning is on the board."""
    player.press("Hint", "Show why")
    found = player.page.locator(".marks .removed").evaluate_all(
        "marks => marks.map((mark) => [mark.closest('.cell').id.slice(5), mark.dataset.digit].map(Number))"
    )
    return [tuple(mark) for mark in found]


@pytest.fixture
def stuck(visit):
    """At a position whose hint removes candidates."""
    line, _, _ = positions.position_for("x_wing")
    player = visit(link_to(line)).ready()
    while not (removed := next_hint(player)):
        player.press("Apply")
    return player, removed


@pytest.mark.parametrize("key", ["{}", "Shift+Digit{}"])
def test_pressing_the_digit_that_a_hint_removes_strikes_it_out(stuck, key):
    player, removed = stuck
    line = player.line()
    for cell, digit in removed:
        player.type(cell, key.format(digit), key.format(digit))  # a double tap does no more
    player.is_told("Done")
    assert player.line() == line
    assert all(
        "notes" not in player.spoken(cell) and "ruled out" in player.spoken(cell) for cell, _ in removed
    )
    assert not set(next_hint(player)) & set(removed)


@pytest.mark.parametrize("presses", [[], ["Close"]])
def test_writing_the_other_notes_by_hand_brings_the_next_hint(stuck, presses):
    player, removed = stuck
    player.press(*presses)
    marks = oracle.candidates(player.line())
    for cell in {cell for cell, _ in removed}:
        player.type(cell, *(f"Shift+Digit{digit}" for digit in marks[cell] if (cell, digit) not in removed))
    player.page.reload()
    assert not set(next_hint(player.ready())) & set(removed)


def test_apply_leaves_jottings_alone(stuck):
    player, removed = stuck
    cell, _ = removed[0]
    jotted = min(digit for digit in oracle.candidates(player.line())[cell] if (cell, digit) not in removed)
    player.type(cell, "k", jotted, "k")
    player.press("Apply")
    assert player.spoken(cell).startswith(f"empty, corner notes {jotted},")


def test_toggling_the_last_visible_note_keeps_the_hidden_ones(player):
    player.type(2, "Shift+Digit1", "Shift+Digit4")
    player.type(8, 4)
    player.type(2, "Shift+Digit1")
    player.type(8, "Delete")
    assert "notes 4," in player.spoken(2)


def test_several_cells_by_dragging_by_keys_and_by_the_tool(player):
    def selected():
        return player.marked("[aria-selected=true]")

    player.cells.nth(5).hover()
    player.page.mouse.down()
    player.page.mouse.move(*player.centre_of(player.cells.nth(7)), steps=12)
    player.page.mouse.up()
    player.page.keyboard.press("Shift+ArrowRight")
    player.cells.nth(6).click(modifiers=["Control"])
    assert selected() == [5, 7, 8]
    player.page.keyboard.press("4")
    assert ["notes 4" in player.spoken(cell) for cell in (5, 6, 7, 8)] == [True, False, True, True]
    player.page.get_by_text("More tools").click()
    player.press("Several")
    for cell in (2, 40, 3, 40):
        player.cells.nth(cell).click()
    assert (selected(), player.line()) == ([2, 3], grids.EASY)


def test_corner_and_centre_notes_and_colours_are_kept_apart_and_erased_in_turn(player):
    player.type(2, "k", 1, "n", 2, "o", 4, "o", 4)
    player.page.reload()
    player.ready()
    for spoken in ("4, blue", "empty, notes 2, corner notes 1, blue", "empty, blue", "empty, row"):
        assert player.spoken(2).startswith(spoken)
        player.type(2, "Delete")


def test_one_digit_is_highlighted_where_it_is_and_may_be(player):
    player.type(2, "l", 9)
    assert player.marked(".same") == [cell for cell, digit in enumerate(grids.EASY) if digit == "9"]
    assert player.marked(".possible") == [
        cell for cell, marks in oracle.candidates(grids.EASY).items() if 9 in marks
    ]
    player.page.keyboard.press("l")
    expect(player.page.locator(".possible")).to_have_count(0)
    assert player.line() == grids.EASY

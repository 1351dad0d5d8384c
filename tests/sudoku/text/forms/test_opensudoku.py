import pytest

from service.sudoku import Grid, read
from service.sudoku.errors import InvalidInputError
from tests.support import grids, oracle
from tests.support.reading import found_in, read_all

GAME = f'<game data="{grids.EASY.replace(".", "0")}"/>'


def test_games_with_their_lines():
    lines = ["", '<?xml version="1.0" encoding="UTF-16"?>', "<opensudoku>", f"<!-- {GAME} -->", GAME]
    first, second, third = found_in("\n".join([*lines, '<game data="12"/>', GAME, "</opensudoku>"]))
    assert (first.line, Grid(first.givens).line) == (5, grids.EASY)
    assert (second.line, second.cause, third.givens) == (6, "the game's data is not 81 cells", first.givens)


def test_a_file_that_breaks_off_keeps_its_earlier_games():
    first, rest = found_in("\n".join(["<opensudoku>", GAME, GAME[:30]]))
    assert Grid(first.givens).line == grids.EASY
    assert "the XML cannot be read" in rest.cause


def test_a_fault_spoils_no_later_game():
    assert read_all(f"<opensudoku>\n<name>Q & A</name>\n{GAME}\n</opensudoku>") == [None, grids.EASY]


def test_a_long_file_on_one_line():
    assert read_all(f"<opensudoku>{GAME * 500}</opensudoku>") == [grids.EASY] * 500


@pytest.mark.parametrize(("version", "none", "notes"), [(1, "-", "2,6,"), (3, "0", "34"), (4, "0|0", "0|34")])
def test_a_game_in_play(version, none, notes):
    cells = [f"0|{none}|1|" if digit == "." else f"{digit}|{none}|0|" for digit in grids.EASY]
    cells[2:4] = f"4|{none}|1|", f"0|{notes}|1|"
    position = read(f'<game data="version: {version}&#10;{"".join(cells)}"/>')
    assert (position.puzzle.line, position.grid.line) == (grids.EASY, oracle.put(grids.EASY, 2, 4))
    assert position.candidates[0][2:5] == [[], [2, 6], []]


@pytest.mark.parametrize("entity", [f'"{grids.EASY}"', 'SYSTEM "puzzle.txt"'])
def test_entities_are_never_expanded(entity):
    with pytest.raises(InvalidInputError, match="DOCTYPE"):
        Grid.parse(f'<!DOCTYPE a [<!ENTITY e {entity}>]><opensudoku><game data="&e;"/></opensudoku>')

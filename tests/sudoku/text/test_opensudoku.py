import pytest

from service.sudoku import Grid
from service.sudoku.errors import InvalidInputError
from service.sudoku.text.reader import read_entries
from tests.support import grids

GAME = f'<game data="{grids.EASY.replace(".", "0")}"/>'


def test_games_with_their_lines():
    lines = ["", '<?xml version="1.0" encoding="UTF-16"?>', "<opensudoku>", f"<!-- {GAME} -->", GAME]
    first, second, third = read_entries([*lines, '<game data="12"/>', GAME, "</opensudoku>"])
    assert (first.line, Grid(first.puzzle).line) == (5, grids.EASY)
    assert (second.line, second.puzzle, third.puzzle) == (6, "the game's data is not 81 cells", first.puzzle)


def test_a_file_that_breaks_off_keeps_its_earlier_games():
    first, rest = read_entries(["<opensudoku>", GAME, GAME[:30]])
    assert Grid(first.puzzle).line == grids.EASY
    assert "the XML cannot be read" in rest.puzzle


@pytest.mark.parametrize("entity", [f'"{grids.EASY}"', 'SYSTEM "puzzle.txt"'])
def test_entities_are_never_expanded(entity):
    with pytest.raises(InvalidInputError, match="DOCTYPE"):
        Grid.parse(f'<!DOCTYPE a [<!ENTITY e {entity}>]><opensudoku><game data="&e;"/></opensudoku>')

import pytest

from service.operations import booklets
from service.schemas.printing import BookletRequest
from service.sudoku import rate
from service.sudoku.collecting import make
from service.sudoku.errors import InvalidInputError
from tests.support import grids


def test_sections_rise_in_effort_and_own_puzzles_come_last():
    sections = [{"difficulty": "hard", "count": 5}, {"difficulty": "hard", "count": 5}]
    request = BookletRequest(sections=sections, grids=[grids.EASY])
    prepared = [booklets.printable(request, make(slot)) for slot in booklets.slots(request, "a")]
    prepared += map(booklets.rated, request.grids)
    printed = [place.puzzle for place in booklets.lay_out(request, prepared, None).placed()]
    efforts = [rate(puzzle.grid).effort for puzzle in printed]
    assert efforts[:10] == sorted(efforts[:5]) + sorted(efforts[5:10])
    assert (len({puzzle.grid for puzzle in printed}), printed[10].grid.line) == (11, grids.EASY)


def test_the_check_knows_what_room_a_section_will_need():
    layout = {"paper": "5x8", "large_print": True}
    booklets.check(BookletRequest(sections=[{"count": 9}], **layout), None)
    with pytest.raises(InvalidInputError, match="no room for a 9x9 killer puzzle"):
        booklets.check(BookletRequest(sections=[{"count": 9, "variant": "killer"}], **layout), None)

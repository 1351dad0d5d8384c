from service.operations import booklets
from service.printing.books.booklet import Booklet
from service.schemas.printing import BookletRequest
from service.sudoku import rate
from tests.support import grids


def test_sections_rise_in_effort_and_own_puzzles_come_last(monkeypatch):
    monkeypatch.setattr(Booklet, "render", lambda _, puzzles, *options: puzzles)
    sections = [{"difficulty": "hard", "count": 5}, {"difficulty": "hard", "count": 5}]
    request = BookletRequest(sections=sections, grids=[grids.EASY])
    printed = booklets.bind(
        request, [booklets.prepare(source) for source in booklets.sources(request, "a")], None
    )
    efforts = [rate(puzzle.grid).effort for puzzle in printed]
    assert efforts[:10] == sorted(efforts[:5]) + sorted(efforts[5:10])
    assert (len({puzzle.grid for puzzle in printed}), printed[10].grid.line) == (11, grids.EASY)

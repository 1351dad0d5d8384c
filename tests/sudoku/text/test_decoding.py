import pytest

from tests.support import grids
from tests.support.forms import FORMS, block, boxed
from tests.support.reading import read_all


@pytest.mark.parametrize(
    ("encoding", "title", "write"),
    [
        ("cp1252", "Für Anfänger", block("\xa0", "·")),
        ("cp1251", "Судоку", block(" ")),
        ("gbk", "数独", FORMS["full-width"]),
        ("shift_jis", "ナンプレ", FORMS["full-width"]),
        ("cp437", "Sudoku", boxed("├───────┼───────┼───────┤", "│")),
    ],
)
def test_a_legacy_code_page(encoding, title, write):
    assert read_all(f"{title}\n{write(grids.EASY)}".encode(encoding)) == [grids.EASY]

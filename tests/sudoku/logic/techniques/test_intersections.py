from service.sudoku import Rules
from tests.support.boards import at, board, confine, first, removed
from tests.support.oracle import BOXES, ROWS


def pointing(drawn, is_direct=False):
    return first(drawn, "direct_" * is_direct + "pointing")


def claiming(drawn, is_direct=False):
    return first(drawn, "direct_" * is_direct + "claiming")


def test_pointing():
    assert removed(pointing(confine(board(), 5, BOXES[0], "r1c1 r1c2"))) == {
        f"r1c{c}-5" for c in range(4, 10)
    }
    assert pointing(confine(board(), 5, BOXES[0], "r1c1 r1c2 r2c3")) is None


def test_claiming():
    found = claiming(confine(board(), 5, ROWS[0], "r1c1 r1c2"))
    assert removed(found) == {f"r{r}c{c}-5" for r in (2, 3) for c in (1, 2, 3)}
    assert claiming(confine(board(), 5, ROWS[0], "r1c1 r1c2 r1c4")) is None


def test_direct_pointing_only_places():
    def find(places):
        return pointing(confine(confine(board(), 5, BOXES[0], "r1c1 r1c2"), 5, BOXES[1], places), True)

    assert (find("r1c4 r2c5").placements, find("r1c4 r2c5").eliminations) == ([(at("r2c5"), 5)], ())
    assert find("r1c4 r2c5 r3c6") is None


def test_direct_claiming():
    def find(places):
        return claiming(confine(confine(board(), 5, ROWS[0], "r1c1 r1c2"), 5, ROWS[1], places), True)

    assert (find("r2c3 r2c8").technique, find("r2c3 r2c8").placements) == (
        "direct_claiming",
        [(at("r2c8"), 5)],
    )
    assert find("r2c3 r2c5 r2c8") is None


def test_pointing_along_a_diagonal():
    found = pointing(confine(board(Rules(diagonals=True)), 5, BOXES[0], "r1c1 r2c2"))
    assert removed(found) == {f"r{n}c{n}-5" for n in range(4, 10)}


def test_a_cell_that_sees_every_place_through_different_units():
    def find(places):
        return first(confine(board(Rules(diagonals=True)), 5, ROWS[0], places), "common_peer")

    assert removed(find("r1c1 r1c5")) == {"r5c5-5"}
    assert find("r1c1 r1c5 r1c8") is None

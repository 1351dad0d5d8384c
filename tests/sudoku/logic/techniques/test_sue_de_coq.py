from tests.support.boards import board, coach_removes


def test_each_side_clears_its_own_digits():
    in_row = {f"r1c{col}-{digit}" for col in (3, 4, 6, 7, 8, 9) for digit in (1, 2)}
    in_box = {
        f"{cell}-{digit}" for cell in ("r1c3", "r2c1", "r2c3", "r3c1", "r3c2", "r3c3") for digit in (3, 4)
    }
    assert coach_removes(board(r1c1=1234, r1c2=1234, r1c5=12, r2c2=34), "sue_de_coq") == in_row | in_box


def test_the_sides_must_not_share_a_digit_of_the_core():
    assert not coach_removes(board(r1c1=1234, r1c2=1234, r1c5=12, r2c2=23), "sue_de_coq")


def test_one_digit_too_many_breaks_it():
    assert not coach_removes(board(r1c1=12345, r1c2=1234, r1c5=12, r2c2=34), "sue_de_coq")

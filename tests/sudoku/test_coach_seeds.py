"""What a seed gives is promised, and on the coach's ladder it depends on the order of its finders."""

import pytest

from service.sudoku import generate, practice


@pytest.mark.parametrize(
    ("technique", "line"),
    [
        ("x_wing", "39..2..6..6.9438.24285.6.39.8..3..7..346.92...1..5....2793615488462.5...153....26"),
        ("skyscraper", ".32.4..9..94.5..78..89.6432.2.....59986...241415.293.72.97.1...861.9.72.....8.91."),
        ("w_wing", "5..2936716975.1.23231.7..95..9...3564263591873.5...9429...35.1..5341..691..9.753."),
        (
            "finned_swordfish",
            ".5.68..43..8...6...365.91.86..854931813297564..5136.8.3.47158.6.8..6.4..56...831.",
        ),
    ],
)
def test_a_seed_keeps_its_practice_position(technique, line):
    assert practice(technique, seed="pin").grid.line == line


@pytest.mark.parametrize(
    ("technique", "line"),
    [
        ("skyscraper", "....4..3...35..7..6.439....5..2....7.4.....2.1....3..9....374.6..6..23...9..6...."),
        ("w_wing", ".4.......1..38...7.7..1.5.....8.296...........284.7.....5.3..9.4...71..5.......3."),
        (
            "finned_swordfish",
            ".....3.5.7...69..2.5.742..9..7....2.91.....63.2....1..3..617.4.5..42...6.6.9.....",
        ),
    ],
)
def test_a_seed_keeps_its_puzzle(technique, line):
    assert generate(technique=technique, ladder="coach", seed="pin").grid.line == line

"""Every digest was taken from release 1.0. If a puzzle or the logic moves, mend the code, never the pin.

The words may change on purpose; `reword.py` then pins them anew.
"""

from functools import cache

import pytest

from service import engine
from tests.sudoku.pins.digests import LANGUAGES, Paths, digest, outcome_of, read_pins
from tests.support.command import sudoku


def affordable(pins):
    return [pin for pin in pins if pin["quick"] or engine.in_use() == "compiled"]


def name_of_order(pin):
    return ",".join(f"{field}={value}" for field, value in pin["order"].items())


PUZZLES = affordable(read_pins("puzzles.jsonl"))
LOGIC = affordable(read_pins("logic.jsonl"))
WORDS = {pin["name"]: pin["words"] for pin in read_pins("words.jsonl")}
paths_of = cache(Paths)


@pytest.mark.parametrize("pin", PUZZLES, ids=name_of_order)
def test_an_order_gives_the_released_puzzle_and_label(pin):
    assert outcome_of(pin["order"]) == pin["outcome"]


@pytest.mark.parametrize(
    ("options", "released"),
    [("--seed a -n 12", "bb5e486a0dec"), ("--seed 数独 -n 3 -d easy --symmetry mirror", "b16287f91f56")],
)
def test_a_series_gives_the_released_puzzles(options, released):
    assert digest(sudoku("generate", *options.split()).stdout.split()) == released


@pytest.mark.parametrize("pin", LOGIC, ids=lambda pin: pin["name"])
def test_the_logic_is_as_released(pin):
    assert paths_of(pin["line"], pin["struck"], "en").logic() == pin["logic"], pin["line"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("pin", LOGIC, ids=lambda pin: pin["name"])
def test_the_words_are_as_pinned(pin, language):
    words = paths_of(pin["line"], pin["struck"], language).words()
    assert words == WORDS[pin["name"]][language], pin["line"]

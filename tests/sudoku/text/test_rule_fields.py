import json

import pytest

from service.sudoku import Grid, SudokuError, read
from tests.support import grids, ruled
from tests.support.reading import found_in
from tests.support.ruled import KILLER, KILLER_LINE, KILLER_ROWS, KILLER_SOLVED, cage


@pytest.mark.parametrize("indent", [None, 1])
def test_a_record_may_have_its_rules_before_or_after_its_grid(indent):
    for seed in range(25):
        grid, rules = ruled.random_variant(seed), ruled.random_rules(seed)
        for spelling in (grid.rows, list(grid.cells), grid.line, str(grid)):
            for record in ({"grid": spelling, "rules": rules}, {"rules": rules, "grid": spelling}):
                (found,) = found_in(json.dumps(record, indent=indent))
                assert Grid(found.givens, found.rules) == grid


@pytest.mark.parametrize("note", ["classic", "Standard rules apply", 1])
@pytest.mark.parametrize("indent", [None, 1])
def test_other_words_under_rules_are_a_note(note, indent):
    (found,) = found_in(json.dumps({"grid": grids.EASY, "rules": note}, indent=indent) + "\n")
    assert found.rules.is_classic and not found.fields


def test_entries_and_marks_are_read_at_the_size():
    marks = [[[1, 4]] * 4] * 4
    record = {"puzzle": KILLER_LINE, "grid": KILLER_SOLVED, "candidates": marks, "rules": KILLER}
    reading = read(json.dumps(record))
    assert (reading.puzzle.rows, reading.grid.rows, reading.candidates) == (KILLER_ROWS, KILLER_SOLVED, marks)
    assert reading.rules == reading.puzzle.rules == ruled.as_value(KILLER)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"rules": {"size": 6}}, "9x9; it needs to be 6x6"),
        ({"rules": {"size": 4}, "grid": KILLER_ROWS[1:]}, "is not 4x4"),
        ({"rules": {"diagonal": True}}, "'diagonal' is not a known field"),
        ({"rules": {"diagonals": "no"}}, "diagonals cannot be 'no'"),
        ({"rules": {"size": True}}, "size is true"),
        ({"rules": {"regions": [1] * 9}}, "9 rows of 9"),
        ({"rules": {"cages": [cage(3, (0, 0)), {"sum": 3, "cells": [[0, 1]]}]}}, "cage 2 needs"),
        ({"rules": {"cages": [cage(3, (0, [9]))]}}, "cage 1 has a cell outside"),
        ({"rules": ["diagonals"]}, "needs to be an object"),
        ({"rules": "Killer"}, "needs to be an object"),
        ({"cages": [cage(3, (0, 0))]}, "cages belongs within"),
        ({"diagonals": True}, "diagonals belongs within"),
    ],
)
def test_malformed_rules_are_never_dropped(fields, cause):
    with pytest.raises(SudokuError, match=cause):
        Grid.parse(json.dumps({"grid": grids.EASY} | fields))

import hashlib
from collections import Counter
from pathlib import Path

import pytest

from service import engine
from service.sudoku import Grid, explain, rate
from service.sudoku.making import library
from tests.support import oracle

ENTRIES = library.all_entries("explainer")
COACH_ENTRIES = library.entries("coach_library.tsv")


@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("library.tsv", "4b1732b8fa532aea"),
        ("coach_library.tsv", "269e53e8038355b6"),
        ("far_library.tsv", "8e257eb070aa6bc2"),
    ],
)
def test_the_files_never_change_because_seeds_pick_from_them(name, digest):
    assert hashlib.sha256(Path(library.__file__).with_name(name).read_bytes()).hexdigest()[:16] == digest


def test_it_stocks_every_band_symmetry_and_technique():
    by_band = Counter((oracle.band(entry.rating / 10), entry.symmetry) for entry in ENTRIES)
    assert min(by_band[band, symmetry] for band in oracle.BAND_TOPS for symmetry in oracle.IMAGES) >= 100
    by_technique = Counter(entry.technique for entry in ENTRIES if entry.symmetry == "rotational")
    assert min(by_technique[technique] for technique in library.PRACTICE) >= 20


def test_the_coachs_stocks_every_technique():
    by_technique = Counter(entry.technique for entry in COACH_ENTRIES)
    assert min(by_technique[technique] for technique in library.COACH_PRACTICE) >= 15


@pytest.mark.parametrize("name", ["library.tsv", "coach_library.tsv"])
def test_no_puzzle_is_a_shuffle_of_another(name):
    def invariant(cells):
        """Of each given and its peers: how many givens it sees, and how often its digit is given."""
        givens = {cell for cell in range(81) if cells[cell]}
        own = {cell: (len(oracle.PEERS[cell] & givens), cells.count(cells[cell])) for cell in givens}
        return str(
            sorted((own[cell], sorted(own[peer] for peer in oracle.PEERS[cell] & givens)) for cell in givens)
        )

    entries = library.entries(name)
    assert len({invariant(entry.cells) for entry in entries}) == len(entries)


@pytest.mark.parametrize(
    "entry", ENTRIES[:: 41 if engine.in_use() == "compiled" else 401], ids=lambda e: e.technique
)
def test_a_sample_is_rightly_labelled(entry):
    rating = rate(Grid(entry.cells))
    assert (round(rating.rating * 10), rating.technique) == (entry.rating, entry.technique)
    assert oracle.is_symmetric(Grid(entry.cells).line, entry.symmetry)


@pytest.mark.parametrize(
    "entry", COACH_ENTRIES[:: 41 if engine.in_use() == "compiled" else 401], ids=lambda e: e.technique
)
def test_a_sample_of_the_coachs_is_rightly_labelled(entry):
    explanation = explain(Grid(entry.cells), ladder="coach")
    assert (round(explanation.rating * 10), explanation.technique) == (entry.rating, entry.technique)

import hashlib
from collections import Counter
from pathlib import Path

import pytest

from service import engine
from service.sudoku import Grid, rate
from service.sudoku.making import library
from tests.support import oracle

FILE = Path(library.__file__).with_name("library.tsv")
ENTRIES = library.entries()


def test_the_file_never_changes_because_seeds_pick_from_it():
    assert hashlib.sha256(FILE.read_bytes()).hexdigest()[:16] == "4b1732b8fa532aea"


def test_it_stocks_every_band_symmetry_and_technique():
    by_band = Counter((oracle.band(entry.rating / 10), entry.symmetry) for entry in ENTRIES)
    assert min(by_band[band, symmetry] for band in oracle.BAND_TOPS for symmetry in oracle.IMAGES) >= 100
    by_technique = Counter(entry.technique for entry in ENTRIES if entry.symmetry == "rotational")
    assert min(by_technique[technique] for technique in library.PRACTICE["explainer"]) >= 20


def test_no_puzzle_is_a_shuffle_of_another():
    def invariant(cells):
        """Of each given and its peers: how many givens it sees, and how often its digit is given."""
        givens = {cell for cell in range(81) if cells[cell]}
        own = {cell: (len(oracle.PEERS[cell] & givens), cells.count(cells[cell])) for cell in givens}
        return str(
            sorted((own[cell], sorted(own[peer] for peer in oracle.PEERS[cell] & givens)) for cell in givens)
        )

    assert len({invariant(entry.cells) for entry in ENTRIES}) == len(ENTRIES)


@pytest.mark.parametrize(
    "entry", ENTRIES[:: 41 if engine.in_use() == "compiled" else 401], ids=lambda e: e.technique
)
def test_a_sample_is_rightly_labelled(entry):
    rating = rate(Grid(entry.cells))
    assert (round(rating.rating * 10), rating.technique) == (entry.rating, entry.technique)
    assert oracle.is_symmetric(Grid(entry.cells).line, entry.symmetry)

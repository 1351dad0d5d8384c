"""Rated puzzles that ship with the package, for orders that are too rare to generate live.

Seeds pick from `library.tsv` by position, so that file never changes. More puzzles would go in a
new file, to be tried only after every present source has failed.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

from service.sudoku.logic.catalogue import TECHNIQUES
from service.sudoku.making.order import Order
from service.sudoku.making.shuffling import shuffled
from service.sudoku.rng import Rng
from service.sudoku.text.symbols import cells_of
from service.sudoku.text.writer import as_line

PICKS = 6
PRACTICE = tuple(technique.id for technique in TECHNIQUES.values() if technique.supply != "none")


class Entry(NamedTuple):
    """A line of the file."""

    cells: bytes
    symmetry: str
    rating: int
    technique: str

    @classmethod
    def parse(cls, line: str) -> Self:
        grid, symmetry, rating, technique = line.split("\t")
        return cls(cells_of(grid), symmetry, int(rating), technique)

    def __str__(self) -> str:
        return f"{as_line(self.cells)}\t{self.symmetry}\t{self.rating}\t{self.technique}"


@cache
def entries() -> list[Entry]:
    return [Entry.parse(line) for line in (files(__package__) / "library.tsv").read_text().splitlines()]


def picks(order: Order, rng: Rng) -> Iterator[bytes]:
    """A few shuffled puzzles. Above 7.5 a shuffle can change the rating, so each needs rating again."""
    fitting = [
        entry.cells
        for entry in entries()
        if order.accepts(entry.rating, entry.technique)
        and order.symmetry in ("none", entry.symmetry)
        and order.min_clues <= 81 - entry.cells.count(0) <= order.max_clues
    ]
    for _ in range(PICKS if fitting else 0):
        yield shuffled(fitting[rng.below(len(fitting))], order.symmetry, rng)

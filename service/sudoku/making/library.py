"""Rated puzzles that ship with the package, for orders that are too rare to generate live.

Each ladder has a file. Seeds pick from it by position, so it never changes. More puzzles would go in a
new file, to be tried only after every present source has failed.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import NamedTuple, Self

from service.sudoku.logic.catalogue import TECHNIQUES, Supply, coach_supply
from service.sudoku.logic.ladder import LadderName
from service.sudoku.making.order import Order
from service.sudoku.making.shuffling import shuffled
from service.sudoku.rng import Rng
from service.sudoku.text.symbols import cells_of
from service.sudoku.text.writer import as_line

FILES: dict[LadderName, str] = {"explainer": "library.tsv", "coach": "coach_library.tsv"}
# Which of two like steps the coach meets first can decide its path, so its shuffles miss more often.
PICKS: dict[LadderName, int] = {"explainer": 6, "coach": 16}
SUPPLY: dict[LadderName, dict[str, Supply]] = {
    "explainer": {own.id: own.supply for own in TECHNIQUES.values()},
    "coach": {own.id: coach_supply(own) for own in TECHNIQUES.values()},
}
PRACTICE = tuple(technique for technique, supply in SUPPLY["explainer"].items() if supply != "none")
COACH_PRACTICE = tuple(technique for technique, supply in SUPPLY["coach"].items() if supply != "none")


class Entry(NamedTuple):
    """A line of a file."""

    cells: bytes
    symmetry: str
    rating: int  # the explainer's
    technique: str  # of the hardest step on the file's ladder

    @classmethod
    def parse(cls, line: str) -> Self:
        grid, symmetry, rating, technique = line.split("\t")
        return cls(cells_of(grid), symmetry, int(rating), technique)

    def __str__(self) -> str:
        return f"{as_line(self.cells)}\t{self.symmetry}\t{self.rating}\t{self.technique}"


@cache
def entries(ladder: LadderName = "explainer") -> list[Entry]:
    return [Entry.parse(line) for line in (files(__package__) / FILES[ladder]).read_text().splitlines()]


def picks(order: Order, rng: Rng) -> Iterator[bytes]:
    """A few shuffled puzzles. Above 7.5 a shuffle can change the rating, so each needs rating again."""
    fitting = [
        entry.cells
        for entry in entries(order.ladder)
        if order.accepts_label(entry.rating, entry.technique)
        and order.symmetry in ("none", entry.symmetry)
        and order.min_clues <= 81 - entry.cells.count(0) <= order.max_clues
    ]
    for _ in range(PICKS[order.ladder] if fitting else 0):
        yield shuffled(fitting[rng.below(len(fitting))], order.symmetry, rng)

"""Make a puzzle to order."""

import secrets
from dataclasses import dataclass

from service.sudoku.errors import NoSuchPuzzleError
from service.sudoku.grid import Grid
from service.sudoku.making.draft import Draft
from service.sudoku.making.symmetry import ORBITS, Symmetry
from service.sudoku.rng import Rng

TRIES = 5000


@dataclass(frozen=True, slots=True)
class Puzzle:
    grid: Grid
    line: str
    solution: Grid
    clues: int
    symmetry: Symmetry
    seed: str


def generate(
    *,
    min_clues: int | None = None,
    max_clues: int | None = None,
    symmetry: Symmetry = "rotational",
    seed: str | None = None,
) -> Puzzle:
    seed = seed or secrets.token_hex(8)
    draft = Draft(Rng(seed))
    for _ in range(TRIES):
        draft.dig(ORBITS[symmetry], min_clues or 17)
        if draft.clues <= (max_clues or 80):
            grid = Grid(draft.givens())
            return Puzzle(grid, grid.line, Grid(draft.solution), grid.clues, symmetry, seed)
    raise NoSuchPuzzleError("no such puzzle was found; raise max_clues")

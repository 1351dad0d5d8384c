"""Make a puzzle to order."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from service.sudoku.effort import effort
from service.sudoku.errors import InvalidInputError, NoSuchPuzzleError
from service.sudoku.grid import Grid
from service.sudoku.logic.difficulties import Difficulty, band_of
from service.sudoku.logic.ladder import LadderName, ladder_of
from service.sudoku.logic.paths import pruned
from service.sudoku.logic.walk import Walk
from service.sudoku.making import library
from service.sudoku.making.order import Order
from service.sudoku.making.setter import Setter
from service.sudoku.making.shaping import Shaper
from service.sudoku.making.symmetry import Symmetry
from service.sudoku.making.variants import CLASSIC_KIND, LISTED, Kind, Variant
from service.sudoku.rating import walk_to_the_end
from service.sudoku.rng import Rng
from service.sudoku.rules import Rules
from service.sudoku.solving import only_solution

LONGEST_SEED = 128

Origin = Literal["generated", "library"]
Source = Literal["auto", Origin]


@dataclass(frozen=True, slots=True)
class Puzzle:
    grid: Grid
    solution: Grid
    symmetry: Symmetry
    seed: str
    source: Origin
    difficulty: Difficulty
    rating: float
    rating_is_lower_bound: bool
    technique: str | None
    effort: float

    @property
    def line(self) -> str:
        return self.grid.line

    @property
    def rules(self) -> Rules | None:
        """None for a classic 9x9."""
        return None if self.grid.rules.is_classic else self.grid.rules

    @property
    def clues(self) -> int:
        return self.grid.clues


class Offer(NamedTuple):
    variant: Variant
    size: int
    difficulties: tuple[Difficulty, ...]


def generate(
    *,
    difficulty: Difficulty | None = None,
    technique: str | None = None,
    min_clues: int | None = None,
    max_clues: int | None = None,
    symmetry: Symmetry = "rotational",
    source: Source = "auto",
    seed: str | int | None = None,
    variant: Variant = "classic",
    size: int = 9,
    ladder: LadderName = "explainer",
) -> Puzzle:
    """A puzzle with one solution that meets every constraint. The same arguments and seed give the same.

    `technique`, asked and given, is of the hardest step on `ladder`. The rating is always the explainer's.
    """
    order = Order.of(difficulty, technique, symmetry, min_clues, max_clues, Kind.of(variant, size), ladder)
    seed = checked_seed(seed)
    if source not in get_args(Source):
        raise InvalidInputError(f"source needs to be one of {', '.join(get_args(Source))}")
    if source == "library" and order.kind != CLASSIC_KIND:
        raise NoSuchPuzzleError("the library has only classic 9x9 puzzles; set source to auto")
    for origin, grid in offers(order, source, f"{order.key} {seed}"):
        solution = only_solution(grid)
        walk = walk_to_the_end(grid, solution)
        hardest = _hardest_with_the_coach(grid, solution) if ladder == "coach" else walk.technique
        if order.accepts_label(walk.rating, hardest):
            return Puzzle(
                grid=grid,
                solution=solution,
                symmetry=symmetry,
                seed=seed,
                source=origin,
                difficulty=band_of(walk.rating),
                rating=walk.rating / 10,
                rating_is_lower_bound=walk.is_lower_bound,
                technique=hardest,
                effort=effort(grid, solution, walk.rating, walk.counts),
            )
    ways = ["set source to auto"] * (source != "auto" and order.kind == CLASSIC_KIND) + order.ways_to_relax()
    raise NoSuchPuzzleError(f"no such puzzle was found within the work limit; {', or '.join(ways)}")


def fresh_seed() -> str:
    return secrets.token_hex(8)


def checked_seed(seed: str | int | None) -> str:
    seed = fresh_seed() if seed is None else str(seed)
    if not 1 <= len(seed) <= LONGEST_SEED:
        raise InvalidInputError(f"a seed has 1 to {LONGEST_SEED} characters")
    return seed


def variants() -> list[Offer]:
    """The kinds of puzzle, each with the difficulties that an order always gets."""
    return [Offer(*kind, kind.difficulties) for kind in LISTED]


def offers(order: Order, source: Source, seed: str) -> Iterator[tuple[Origin, Grid]]:
    """Each origin starts afresh from the seed, so `auto` gives what that origin alone would."""
    if order.kind != CLASSIC_KIND:
        yield from (("generated", grid) for grid in Setter(order, Rng(seed)).puzzles())
        return
    origins: list[Origin] = ["generated", "library"] if source == "auto" else [source]
    if order.technique and library.SUPPLY[order.ladder][order.technique] == "rare":
        origins.reverse()
    for origin in origins:
        if origin == "library":
            yield from ((origin, Grid(cells)) for cells in library.picks(order, Rng(seed)))
        elif cells := Shaper(order, Rng(seed)).make():
            yield origin, Grid(cells)


def _hardest_with_the_coach(puzzle: Grid, solution: Grid) -> str:
    """Among the steps that an explanation keeps."""
    walk = Walk(puzzle, ladder_of("coach", puzzle.rules))
    path = pruned(walk.path(solution.cells, walk.board.blanks), puzzle.rules)
    return max(path, key=lambda deduction: deduction.rating).technique

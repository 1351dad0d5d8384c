"""What was asked for, with the defaults filled in."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from service.sudoku.errors import InvalidInputError, NoSuchPuzzleError, excerpt
from service.sudoku.logic.catalogue import TECHNIQUES
from service.sudoku.logic.difficulties import BANDS, NO_CEILING, Difficulty, band_of
from service.sudoku.logic.ladder import explainer
from service.sudoku.making.symmetry import ORBITS, Symmetry, allows_clues
from service.sudoku.rules import CLASSIC
from service.sudoku.solving import FEWEST_CLUES

MOST_CLUES = 80
# Few givens make even a puzzle of singles slow going, so the gentle bands have more.
USUAL_FEWEST_CLUES = {"beginner": 38, "easy": 30}


@dataclass(frozen=True, slots=True)
class Order:
    difficulty: Difficulty | None
    technique: str | None
    symmetry: Symmetry
    min_clues: int
    max_clues: int
    lowest: int  # the ratings that will do, in tenths
    highest: int

    @classmethod
    def of(
        cls,
        difficulty: Difficulty | None,
        technique: str | None,
        symmetry: Symmetry,
        min_clues: int | None = None,
        max_clues: int | None = None,
    ) -> Self:
        """Raises at once for an order that nothing can meet."""
        _check_words(
            difficulty=(difficulty, BANDS),
            technique=(technique, explainer(CLASSIC).ratings),
            symmetry=(symmetry, ORBITS),
        )
        has_bounds = min_clues is not None or max_clues is not None
        if not (difficulty or technique or has_bounds):
            difficulty = "medium"
        lowest, highest = _ratings(difficulty, technique)
        if min_clues is None:
            min_clues = FEWEST_CLUES if has_bounds else USUAL_FEWEST_CLUES.get(band_of(highest), FEWEST_CLUES)
        if max_clues is None:
            max_clues = MOST_CLUES
        if not FEWEST_CLUES <= min_clues <= max_clues <= MOST_CLUES:
            raise InvalidInputError("min_clues cannot be more than max_clues, and both are from 17 to 80")
        if not allows_clues(symmetry, min_clues, max_clues):
            raise NoSuchPuzzleError(
                "with quarter_turn symmetry, the clues number a multiple of 4, or one more; "
                "widen min_clues and max_clues, or change symmetry"
            )
        return cls(difficulty, technique, symmetry, min_clues, max_clues, lowest, highest)

    @property
    def key(self) -> str:
        """Mixed into the seed, so that one seed's easy and hard puzzles do not share a solution."""
        return f"{self.difficulty} {self.technique} {self.symmetry} {self.min_clues} {self.max_clues}"

    def accepts(self, rating: int, technique: str | None) -> bool:
        return self.lowest <= rating <= self.highest and self.technique in (None, technique)

    def ways_to_relax(self) -> list[str]:
        ways = {
            "raise max_clues": self.max_clues < MOST_CLUES,
            "lower min_clues": self.min_clues > FEWEST_CLUES,
            "set symmetry to none": self.symmetry != "none",
            "choose a technique that is marked for practice": self.technique,
            "leave out difficulty": self.difficulty,
        }
        return [way for way, applies in ways.items() if applies]


def _check_words(**fields: tuple[str | None, Collection[str]]) -> None:
    for name, (word, known) in fields.items():
        if word is not None and word not in known:
            raise InvalidInputError(f"{name} is {excerpt(word)}; it needs to be one of {', '.join(known)}")


def _ratings(difficulty: Difficulty | None, technique: str | None) -> tuple[int, int]:
    lowest, highest = BANDS[difficulty] if difficulty else (0, NO_CEILING)
    if technique is None:
        return lowest, highest
    if technique == "reveal":
        raise NoSuchPuzzleError(
            "reveal is not a technique that puzzles are made for; choose another technique"
        )
    first = TECHNIQUES[technique].rating
    last = first + TECHNIQUES[technique].surcharge
    if first > highest or last < lowest:
        raise NoSuchPuzzleError(
            f"a puzzle whose hardest step is {technique} is never {difficulty}; "
            f"leave out difficulty, or ask for {band_of(first)}"
        )
    return max(lowest, first), min(highest, last)

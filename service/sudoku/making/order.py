"""What was asked for, with the defaults filled in."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self, get_args

from service.sudoku.errors import InvalidInputError, NoSuchPuzzleError, excerpt
from service.sudoku.logic.catalogue import TECHNIQUES
from service.sudoku.logic.difficulties import BANDS, NO_CEILING, Difficulty, band_of
from service.sudoku.logic.ladder import LadderName, check_available, known
from service.sudoku.making.symmetry import SYMMETRIES, Symmetry, clue_counts
from service.sudoku.making.variants import CLASSIC_KIND, Kind
from service.sudoku.solving import FEWEST_CLUES

# Few givens make even a puzzle of singles slow going, so the gentle bands have more. These are of 81.
USUAL_FEWEST_CLUES = {"beginner": 38, "easy": 30}


@dataclass(frozen=True, slots=True)
class Order:
    difficulty: Difficulty | None
    technique: str | None
    symmetry: Symmetry
    min_clues: int
    max_clues: int
    lowest: int  # the ratings that will do, in tenths, on `ladder`
    highest: int
    kind: Kind = CLASSIC_KIND
    ladder: LadderName = "explainer"  # the one that `technique` is on

    @classmethod
    def of(
        cls,
        difficulty: Difficulty | None,
        technique: str | None,
        symmetry: Symmetry,
        min_clues: int | None = None,
        max_clues: int | None = None,
        kind: Kind = CLASSIC_KIND,
        ladder: LadderName = "explainer",
    ) -> Self:
        """Raises at once for an order that nothing can meet."""
        _check_words(
            difficulty=(difficulty, BANDS),
            symmetry=(symmetry, SYMMETRIES),
            ladder=(ladder, get_args(LadderName)),
        )
        if technique is None:
            ladder = "explainer"  # whose bands are all that is left to meet
        else:
            _check_technique(technique, ladder, kind)
        has_bounds = min_clues is not None or max_clues is not None
        if not (difficulty or technique or has_bounds):
            difficulty = kind.usual_difficulty
        lowest, highest = _ratings(difficulty, technique, ladder)
        fewest, most = _clue_limits(kind)
        if min_clues is None:
            min_clues = fewest if has_bounds else _usual_fewest_clues(kind, band_of(highest))
        if max_clues is None:
            max_clues = most
        if not fewest <= min_clues <= max_clues <= most:
            raise InvalidInputError(
                f"min_clues cannot be more than max_clues, and both are from {fewest} to {most}"
            )
        order = cls(difficulty, technique, symmetry, min_clues, max_clues, lowest, highest, kind, ladder)
        order._check_clues()
        return order

    def _check_clues(self) -> None:
        if self.kind.variant == "killer" and self.min_clues and not self.may_have_givens:
            raise NoSuchPuzzleError("from medium up, a killer has no givens; leave out min_clues")
        counts = clue_counts(self.symmetry, self.kind.size)
        if counts.isdisjoint(range(self.min_clues, self.max_clues + 1)):
            below = max(count for count in counts if count < self.min_clues)
            above = min(count for count in counts if count > self.max_clues)
            raise NoSuchPuzzleError(
                f"with {self.symmetry} symmetry, the clues can number {below} or {above}; "
                "widen min_clues and max_clues, or change symmetry"
            )

    @property
    def may_have_givens(self) -> bool:
        return self.kind.variant != "killer" or self.lowest <= BANDS["easy"][1]

    @property
    def key(self) -> str:
        """Mixed into the seed, so that one seed's easy and hard puzzles do not share a solution."""
        key = f"{self.difficulty} {self.technique} {self.symmetry} {self.min_clues} {self.max_clues}"
        if self.ladder == "coach":
            key = f"coach {key}"
        return key if self.kind == CLASSIC_KIND else f"{self.kind.variant} {self.kind.size} {key}"

    def accepts(self, rating: int, technique: str | None) -> bool:
        return self.lowest <= rating <= self.highest and self.technique in (None, technique)

    def accepts_label(self, rating: int, technique: str | None) -> bool:
        """As `accepts`, for the explainer's rating, which gives the difficulty whatever the ladder."""
        if self.ladder == "coach":
            return self.difficulty in (None, band_of(rating)) and technique == self.technique
        return self.accepts(rating, technique)

    def ways_to_relax(self) -> list[str]:
        fewest, most = _clue_limits(self.kind)
        is_classic = self.kind == CLASSIC_KIND
        is_listed = self.difficulty in self.kind.difficulties
        ways = {
            "raise max_clues": self.max_clues < most,
            "lower min_clues": self.min_clues > fewest,
            "set symmetry to none": self.symmetry != "none",
            "choose a technique that is marked for practice": self.technique and is_classic,
            "leave out technique": self.technique and not is_classic,
            "leave out difficulty": self.difficulty and is_listed,
            "choose a variant, size and difficulty that GET /variants lists": not (is_listed or is_classic),
        }
        return [way for way, applies in ways.items() if applies]


def _clue_limits(kind: Kind) -> tuple[int, int]:
    return FEWEST_CLUES if kind == CLASSIC_KIND else 0, kind.size**2 - 1


def _usual_fewest_clues(kind: Kind, band: Difficulty) -> int:
    if band not in USUAL_FEWEST_CLUES or kind.variant == "killer":
        return _clue_limits(kind)[0]
    return USUAL_FEWEST_CLUES[band] * kind.size**2 // 81


def _check_words(**fields: tuple[str | None, Collection[str]]) -> None:
    for name, (word, choices) in fields.items():
        if word is not None and word not in choices:
            raise InvalidInputError(f"{name} is {excerpt(word)}; it needs to be one of {', '.join(choices)}")


def _check_technique(technique: str, ladder: LadderName, kind: Kind) -> None:
    entry = known(technique)
    if technique == "reveal":
        raise NoSuchPuzzleError(
            "reveal is not a technique that puzzles are made for; choose another technique"
        )
    if not (entry.coach if ladder == "coach" else entry.rating):
        other = "explainer" if ladder == "coach" else "coach"
        raise InvalidInputError(f"{technique} is only on the {other}'s ladder; set ladder to {other}")
    try:
        check_available(technique, ladder, kind.typical_rules())
    except InvalidInputError as reason:
        raise NoSuchPuzzleError(
            f"a {kind} never needs {technique} ({reason}); change variant or technique"
        ) from None


def _ratings(difficulty: Difficulty | None, technique: str | None, ladder: LadderName) -> tuple[int, int]:
    lowest, highest = BANDS[difficulty] if difficulty else (0, NO_CEILING)
    if technique is None:
        return lowest, highest
    if ladder == "coach":
        return _place_with_the_coach(difficulty, technique)
    first = TECHNIQUES[technique].rating
    last = first + TECHNIQUES[technique].surcharge
    if first > highest or last < lowest:
        raise NoSuchPuzzleError(
            f"a puzzle whose hardest step is {technique} is never {difficulty}; "
            f"leave out difficulty, or ask for {band_of(first)}"
        )
    return max(lowest, first), min(highest, last)


def _place_with_the_coach(difficulty: Difficulty | None, technique: str) -> tuple[int, int]:
    """The ladders agree up to `easy`. Above that, only rating a puzzle tells its band."""
    place = TECHNIQUES[technique].coach
    if difficulty and difficulty != band_of(place) and min(place, BANDS[difficulty][1]) <= BANDS["easy"][1]:
        raise NoSuchPuzzleError(
            f"a puzzle whose hardest step is {technique} is never {difficulty}; leave out difficulty"
        )
    return place, place

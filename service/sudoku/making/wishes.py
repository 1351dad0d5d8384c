"""An order as the caller gave it."""

from typing import Literal, NamedTuple

from service.sudoku.logic.difficulties import Difficulty
from service.sudoku.logic.ladder import LadderName
from service.sudoku.making.symmetry import Symmetry
from service.sudoku.making.variants import Variant

Origin = Literal["generated", "library", "derived"]
Source = Literal["auto", Origin]


class Wishes(NamedTuple):
    difficulty: Difficulty | None = None
    technique: str | None = None
    min_clues: int | None = None
    max_clues: int | None = None
    symmetry: Symmetry | None = None
    source: Source = "auto"
    variant: Variant = "classic"
    size: int = 9
    ladder: LadderName = "explainer"
    min_rating: float | None = None
    max_rating: float | None = None
    minimal: bool = False
    pattern: str | None = None

    @property
    def bounds_clues(self) -> bool:
        return self.min_clues is not None or self.max_clues is not None

    @property
    def bounds_rating(self) -> bool:
        return self.min_rating is not None or self.max_rating is not None

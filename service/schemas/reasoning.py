"""`/rate`, `/explain`, `/hint` and `/techniques`."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, model_validator
from typing_extensions import TypeAliasType

from service.schemas.base import ANY_CASE, Reply, example
from service.schemas.grids import EXAMPLE_LINE, Cell, Grid, Mark, Unit
from service.schemas.positions import Candidates, filled_from_text, play_of
from service.schemas.rules import GridRequest, RuledGrid, RulesOfGrid, rules_of
from service.sudoku.logic import catalogue, difficulties
from service.sudoku.logic.wording.phrasebook import LANGUAGES
from service.sudoku.playing import HintStatus

if TYPE_CHECKING:
    Language = str
    Technique = str
else:
    Language = Annotated[Literal[LANGUAGES], ANY_CASE]
    Technique = TypeAliasType("Technique", Literal[tuple(catalogue.TECHNIQUES)])
Difficulty = TypeAliasType("Difficulty", difficulties.Difficulty)


class RateRequest(GridRequest):
    model_config = example(grid=EXAMPLE_LINE)


class ExplainRequest(GridRequest):
    model_config = example(grid=EXAMPLE_LINE, language="en")

    language: Language = "en"


class HintRequest(ExplainRequest):
    puzzle: RuledGrid | None = None
    """The givens. With them, `grid` may hold wrong entries."""
    candidates: Candidates | None = None
    """For each cell, row by row: a list of its full pencil marks, or `[]` where the player wrote none."""

    @model_validator(mode="before")
    @classmethod
    def _read_position(cls, fields: object) -> object:
        return filled_from_text(fields, play_of)


class Label(Reply):
    difficulty: Difficulty
    """The band that `rating` falls in."""
    rating: float
    """The hardest step, on the scale of Sudoku Explainer; 0 for a full grid. Variants add their own steps."""
    rating_is_lower_bound: bool
    """The ladder or the work limit ran out before the end."""
    technique: Technique | None
    """The hardest step's technique; null for a full grid."""
    effort: float
    """Grows with the time that people need. It orders puzzles within a band."""
    clues: int


class TechniqueCount(Reply):
    technique: Technique
    count: int


class Rating(Label):
    techniques: list[TechniqueCount]
    """Easiest first."""
    minimal: bool
    """No given can be removed without losing uniqueness."""


class Link(Reply):
    """A strong link: if `from` is false, `to` is true. A weak link: if `from` is true, `to` is false."""

    from_: Mark = Field(serialization_alias="from")
    to: Mark
    strong: bool
    branch: int
    """Which assumption it follows from. In dynamic chains, it may rest on that branch's earlier links."""
    pattern: Technique | None
    """In a dynamic-plus chain: `from` being false completes this pattern, which makes `to` false."""


class Step(Reply):
    technique: Technique
    rating: float
    name: str
    """What players call it."""
    placements: list[Mark]
    """What a placement strikes from its peers is implied."""
    eliminations: list[Mark]
    cells: list[Cell]
    """The pattern, for highlighting."""
    units: list[Unit]
    links: list[Link]
    """For chains."""
    nudge: str
    """Where to look. It gives nothing away."""
    text: str
    """The reasoning."""


class Explanation(Rating):
    solution: Grid
    rules: RulesOfGrid = rules_of("solution")
    steps: list[Step]


class Hint(Reply):
    status: HintStatus
    """Mistakes come before any step."""
    mistakes: list[Cell]
    """Wrong entries, changed givens, and empty cells whose marks lack the true digit."""
    steps: list[Step]
    """The easiest steps, up to and including the next placement."""


class TechniqueEntry(Reply):
    id: Technique
    name: str
    min_rating: float
    description: str
    practice: bool
    """`POST /puzzles` can always give a classic 9x9 whose hardest step this is."""

"""`/booklets`."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from service.schemas.base import ANY_CASE, WHOLE, Request, example
from service.schemas.grids import GridInput
from service.schemas.puzzles import Seed
from service.schemas.reasoning import Difficulty
from service.sudoku.making.symmetry import Symmetry

LONGEST_LIST = 10_000  # the limit that users meet is a setting; this only bounds validation


class Section(Request):
    difficulty: Annotated[Difficulty, ANY_CASE]
    count: Annotated[int, Field(ge=1, le=LONGEST_LIST), WHOLE]


class BookletRequest(Request):
    model_config = example(title="Sunday Sudoku", sections=[{"difficulty": "easy", "count": 4}], per_page=4)

    title: str = Field("Sudoku", max_length=120)
    sections: list[Section] = Field(default=[], max_length=LONGEST_LIST, fail_fast=True)
    """Puzzles to generate. Each section rises in effort."""
    grids: list[GridInput] = Field(default=[], max_length=LONGEST_LIST, fail_fast=True)
    """The caller's own puzzles, printed in this order after the sections."""
    per_page: Annotated[Literal[1, 2, 4, 6], BeforeValidator(lambda n: str(n) if n is True else n)] = 4
    paper: Annotated[Literal["a4", "letter"], ANY_CASE] = "a4"
    answers: bool = True
    symmetry: Annotated[Symmetry, ANY_CASE] = "rotational"
    seed: Seed | None = None
    """The same request with the same seed gives the same bytes."""

    @model_validator(mode="after")
    def _has_puzzles(self) -> Self:
        if not self.sections and not self.grids:
            raise ValueError("a booklet needs sections, grids or both")
        return self

    @property
    def size(self) -> int:
        return len(self.grids) + sum(section.count for section in self.sections)

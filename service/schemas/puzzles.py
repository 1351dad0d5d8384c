"""`/puzzles`."""

from typing import Annotated

from pydantic import BeforeValidator, Field

from service.schemas.base import ANY_CASE, WHOLE, Reply, Request, example
from service.schemas.grids import Grid
from service.sudoku.making.symmetry import Symmetry


def _digits_of_integer(value: object) -> object:
    return str(value) if type(value) is int else value


_SeedText = Annotated[str, Field(min_length=1, max_length=128)]
Seed = Annotated[_SeedText, BeforeValidator(_digits_of_integer, json_schema_input_type=_SeedText | int)]
Clues = Annotated[int, Field(ge=17, le=80), WHOLE]


class PuzzleRequest(Request):
    model_config = example(symmetry="rotational")

    min_clues: Clues | None = None
    max_clues: Clues | None = None
    symmetry: Annotated[Symmetry, ANY_CASE] = "rotational"
    seed: Seed | None = None
    include_solution: bool = True


class Puzzle(Reply):
    grid: Grid
    line: str
    solution: Grid | None
    clues: int
    symmetry: Symmetry
    seed: str

"""What a technique finds, as data. `wording` turns it into sentences when someone asks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

Candidate = tuple[int, int]  # cell, digit


class Claim(NamedTuple):
    """A node of a chain: the cell holds the digit (on), or does not (off)."""

    cell: int
    digit: int
    is_on: bool


class Implication(NamedTuple):
    """One link of a branch. The assumption that starts the branch has no cause."""

    claim: Claim
    cause: Claim | None
    unit: int | None = None  # where the link lies, if not within one cell
    pattern: "Deduction | None" = None  # what makes the elimination, in a dynamic-plus chain


@dataclass(slots=True)
class Deduction:
    technique: str
    rating: int  # in tenths, so that sums are exact
    argument: str  # which sentences explain it
    facts: dict[str, Any]  # the cells, digits and units that those sentences name
    cells: Sequence[int]
    units: Sequence[int] = ()
    eliminations: Sequence[Candidate] = ()
    placements: Sequence[Candidate] = ()
    branches: Sequence[Sequence[Implication]] = ()

"""A ladder: the order in which techniques are tried. At each step, the first rung that finds one is used."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby, takewhile
from typing import NamedTuple

from service.sudoku.logic.catalogue import TECHNIQUES, Finder, Need, Technique
from service.sudoku.logic.techniques.singles import HIDDEN_SINGLES
from service.sudoku.rules import Rules

# Nodes that the forcing chains of one walk may visit: ten times what classic puzzles within the ladder need.
CLASSIC_WORK_LIMIT = 6_000_000
# On a large board or with large cages, easier rungs can be slow too, so all but the singles count.
WORK_LIMIT = 20_000_000


class Rung(NamedTuple):
    rating: int  # of its easiest technique
    find: Finder
    is_metered: bool  # it counts against the work limit, and is not tried once that is reached


class Ladder(NamedTuple):
    ratings: dict[str, int]  # of its techniques, easiest first
    rungs: tuple[Rung, ...]
    leading_singles: int  # how many of HIDDEN_SINGLES come before all else
    work_limit: int


def explainer(rules: Rules) -> Ladder:
    """Sudoku Explainer's, with the rungs that other rules add."""
    return _CLASSIC if rules.is_classic else _explainer(Need.met_by(rules), is_classic=False)


def proving(rules: Rules) -> Ladder:
    """The same with no argument from uniqueness, so that a puzzle that it finishes has one solution."""
    return _explainer(Need.met_by(rules) & ~Need.PLAIN_CELLS, is_classic=False)


@cache
def _explainer(met: Need, is_classic: bool) -> Ladder:
    techniques = [technique for technique in TECHNIQUES.values() if technique.needs in met]
    leading = takewhile(lambda technique: technique.id in HIDDEN_SINGLES, techniques)
    return Ladder(
        {technique.id: technique.rating for technique in techniques},
        _rungs(techniques, is_classic),
        len(list(leading)),
        CLASSIC_WORK_LIMIT if is_classic else WORK_LIMIT,
    )


def _rungs(techniques: Iterable[Technique], is_classic: bool) -> tuple[Rung, ...]:
    rungs = []
    for find, (easiest, *_) in groupby(techniques, lambda technique: technique.find):
        is_slow = (
            easiest.family == "forcing" if is_classic else easiest.rating > TECHNIQUES["naked_single"].rating
        )
        if find:
            rungs.append(Rung(easiest.rating, find, is_slow))
    return tuple(rungs)


_CLASSIC = _explainer(Need.PLAIN_CELLS, is_classic=True)

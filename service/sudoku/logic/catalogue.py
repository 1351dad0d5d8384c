"""The one registry of techniques, in the order of Sudoku Explainer's ladder. Ratings are in tenths."""

from collections.abc import Callable
from enum import Flag, auto
from functools import partial
from typing import Literal, NamedTuple

from service.sudoku.logic.board import Board
from service.sudoku.logic.chains.forcing import forcing_chains
from service.sudoku.logic.chains.simple import simple_chains
from service.sudoku.logic.deduction import Finds
from service.sudoku.logic.techniques import cages, intersections, rule_of_45, singles, subsets
from service.sudoku.logic.techniques.bug import bug
from service.sudoku.logic.techniques.exclusion import aligned_exclusion
from service.sudoku.logic.techniques.fish import fish
from service.sudoku.logic.techniques.leftovers import law_of_leftovers
from service.sudoku.logic.techniques.unique_rectangles import unique_loops
from service.sudoku.logic.techniques.wings import wing
from service.sudoku.rules import Rules

Finder = Callable[
    [Board, Finds], bool
]  # adds its deductions in scan order, and returns whether it was stopped
Family = Literal[
    "single", "intersection", "subset", "fish", "wing", "uniqueness", "exclusion", "chain", "forcing", "cage",
    "region", "search",
]  # fmt: skip
# Of classic puzzles whose hardest step this is. To generate a rare one would often take over 100 ms, or fail,
# so the library is tried first. Digging never reaches those with none.
Supply = Literal["common", "rare", "none"]


class Need(Flag):
    NOTHING = 0
    CAGES = auto()
    REGIONS = auto()
    MORE_PEERS = auto()  # than boxes and lines give
    PLAIN_CELLS = auto()  # an argument from uniqueness is unsound where another unit touches its pattern

    @classmethod
    def met_by(cls, rules: Rules) -> "Need":
        has_more_peers = rules.diagonals or rules.windows or rules.regions or rules.cages
        met = {
            cls.CAGES: rules.cages,
            cls.REGIONS: rules.regions,
            cls.MORE_PEERS: has_more_peers,
            cls.PLAIN_CELLS: sum(map(len, rules.cage_cells)) < rules.area,
        }
        return cls(sum(need.value for need, is_met in met.items() if is_met))


class Technique(NamedTuple):
    id: str
    family: Family
    find: Finder | None  # neighbours with the same finder form one rung
    rating: int
    surcharge: int = 0  # the most that a step's length or type can add
    needs: Need = Need.NOTHING
    supply: Supply = "common"


def _for(needs: Need, id: str, family: Family, find: Finder, rating: int) -> Technique:
    return Technique(id, family, find, rating, needs=needs, supply="none")


_CAGES, _PLAIN = Need.CAGES, Need.PLAIN_CELLS
_LONG = 13  # for a chain's length

_TECHNIQUES = (
    Technique("full_house", "single", singles.full_house, 10),
    Technique("hidden_single_box", "single", singles.hidden_single_in_box, 12),
    _for(_CAGES, "cage_last_cell", "cage", cages.last_cell, 13),
    _for(_CAGES, "cage_combination", "cage", cages.combination, 14),
    Technique("hidden_single_line", "single", singles.hidden_single_in_line, 15),
    _for(_CAGES, "rule_of_45", "cage", rule_of_45.one_cell_of_one_house, 16),
    Technique("direct_pointing", "intersection", intersections.direct_pointing, 17),
    Technique("direct_claiming", "intersection", intersections.direct_claiming, 19, supply="none"),
    Technique("direct_hidden_pair", "subset", partial(subsets.direct_hidden_set, 2), 20),
    Technique("naked_single", "single", singles.naked_single, 23),
    _for(_CAGES, "cage_fit", "cage", cages.small_fit, 24),
    Technique("direct_hidden_triple", "subset", partial(subsets.direct_hidden_set, 3), 25),
    Technique("pointing", "intersection", intersections.pointing, 26),
    _for(_CAGES, "cage_must_hold", "cage", cages.must_hold, 27),
    Technique("claiming", "intersection", intersections.claiming, 28),
    _for(Need.MORE_PEERS, "common_peer", "intersection", intersections.common_peer, 29),
    Technique("naked_pair", "subset", partial(subsets.naked_set, 2), 30),
    _for(_CAGES, "rule_of_45_wide", "cage", rule_of_45.one_cell_of_several_houses, 31),
    _for(Need.REGIONS, "law_of_leftovers", "region", law_of_leftovers, 31),
    Technique("x_wing", "fish", partial(fish, 2), 32),
    _for(_CAGES, "cage_claiming", "cage", cages.claiming, 33),
    Technique("hidden_pair", "subset", partial(subsets.hidden_set, 2), 34),
    _for(_CAGES, "large_cage_fit", "cage", cages.large_fit, 35),
    Technique("naked_triple", "subset", partial(subsets.naked_set, 3), 36, supply="rare"),
    _for(_CAGES, "hidden_cage", "cage", rule_of_45.few_cells_of_one_house, 37),
    Technique("swordfish", "fish", partial(fish, 3), 38, supply="rare"),
    Technique("hidden_triple", "subset", partial(subsets.hidden_set, 3), 40, supply="rare"),
    _for(_CAGES, "cage_blocking", "cage", cages.blocking, 41),
    Technique("xy_wing", "wing", partial(wing, 2), 42),
    _for(_CAGES, "hidden_cage_wide", "cage", rule_of_45.few_cells_of_several_houses, 43),
    Technique("xyz_wing", "wing", partial(wing, 3), 44),
    Technique("unique_rectangle", "uniqueness", unique_loops, 45, 3, _PLAIN),
    Technique("unique_loop", "uniqueness", unique_loops, 46, 7, _PLAIN, "rare"),
    Technique("naked_quad", "subset", partial(subsets.naked_set, 4), 50, supply="rare"),
    Technique("jellyfish", "fish", partial(fish, 4), 52, supply="rare"),
    Technique("hidden_quad", "subset", partial(subsets.hidden_set, 4), 54, supply="rare"),
    Technique("bug", "uniqueness", bug, 56, 6, _PLAIN),
    Technique("aligned_pair_exclusion", "exclusion", partial(aligned_exclusion, 2), 62, supply="rare"),
    Technique("x_cycle", "chain", simple_chains, 65, _LONG, supply="rare"),
    Technique("y_cycle", "chain", simple_chains, 65, _LONG),
    Technique("x_chain", "chain", simple_chains, 66, _LONG),
    Technique("mixed_cycle", "chain", simple_chains, 70, _LONG, supply="rare"),
    Technique("mixed_chain", "chain", simple_chains, 70, _LONG),
    Technique("aligned_triple_exclusion", "exclusion", partial(aligned_exclusion, 3), 75, supply="rare"),
    Technique("nishio", "forcing", partial(forcing_chains, "nishio"), 75, _LONG, supply="rare"),
    Technique("multiple_chain", "forcing", partial(forcing_chains, "multiple_chain"), 80, _LONG),
    Technique("dynamic_chain", "forcing", partial(forcing_chains, "dynamic_chain"), 85, _LONG, supply="rare"),
    Technique(
        "dynamic_plus_chain",
        "forcing",
        partial(forcing_chains, "dynamic_plus_chain"),
        90,
        _LONG,
        supply="none",
    ),
    Technique("reveal", "search", None, 95, supply="none"),
)
TECHNIQUES = {technique.id: technique for technique in _TECHNIQUES}

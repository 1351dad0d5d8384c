"""The patterns that a stalled branch of a dynamic-plus chain may use."""

from collections.abc import Sequence

from service.sudoku.geometry import UNIT_CELLS
from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Candidate, Deduction
from service.sudoku.logic.masks import mask_of
from service.sudoku.logic.techniques.fish import fish
from service.sudoku.logic.techniques.intersections import claiming, pointing
from service.sudoku.logic.techniques.subsets import hidden_set, naked_set


def first_pattern(origin: Board, board: Board) -> tuple[Deduction, list[Candidate]] | None:
    """A pattern on the branch's board, and the candidates of `origin` that had to go for it to appear.

    There is always at least one of those, or an earlier row of the ladder would have found it.
    """
    found = (
        pointing(board) or claiming(board) or hidden_set(board, 2) or naked_set(board, 2) or fish(board, 2)
    )
    if found is None:
        return None
    facts = found.facts
    digits = mask_of(facts.get("digits") or [facts["digit"]])
    if found.argument == "naked_set":
        return found, origin.marks(found.cells, ~digits)
    if found.argument == "hidden_set":
        within, allowed = _cells_of(found.units), set(found.cells)
    else:  # the first half of the units confines the digit to the second
        half = len(found.units) // 2
        within, allowed = _cells_of(found.units[:half]), _cells_of(found.units[half:])
    return found, origin.marks(sorted(within - allowed), digits)


def _cells_of(units: Sequence[int]) -> set[int]:
    return set().union(*[UNIT_CELLS[unit] for unit in units])

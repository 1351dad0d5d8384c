"""From the branches of a chain to its deduction."""

from collections.abc import Sequence
from typing import Any

from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Candidate, Claim, Deduction, Implication


def eliminations_of(board: Board, proved: Claim) -> list[Candidate]:
    """Off removes the candidate. On removes the cell's others."""
    return board.marks([proved.cell], ~(1 << proved.digit) if proved.is_on else 1 << proved.digit)


def chain_deduction(
    technique: str,
    rating: int,
    argument: str,
    facts: dict[str, Any],
    branches: Sequence[Sequence[Implication]],
    eliminations: Sequence[Candidate],
) -> Deduction:
    cells = list(dict.fromkeys(link.claim.cell for branch in branches for link in branch))
    units = [facts["unit"]] if "unit" in facts else []
    return Deduction(technique, rating, argument, facts, cells, units, eliminations, branches=branches)

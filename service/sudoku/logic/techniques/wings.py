"""XY-Wing and XYZ-Wing: a pivot, and two wings that it sees, one of which must hold their shared digit."""

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.masks import MEMBERS, common_peers


def wing(board: Board, pivot_size: int) -> Deduction | None:
    for pivot in range(81):
        if tables.SIZE[board.candidates[pivot]] != pivot_size:
            continue
        for index in range(20):
            left = tables.PEERS[pivot][index]
            if tables.SIZE[board.candidates[left]] != 2:
                continue
            for later in range(index + 1, 20):
                right = tables.PEERS[pivot][later]
                if is_wing(board.candidates[pivot], board.candidates[left], board.candidates[right]):
                    found = describe(board, pivot, left, right)
                    if found is not None:
                        return found
    return None


def is_wing(pivot: int, left: int, right: int) -> bool:
    """The wings are {x, z} and {y, z}, and the pivot is {x, y} or {x, y, z}."""
    return (
        tables.SIZE[right] == 2 and tables.SIZE[left & right] == 1 and pivot & ~(left & right) == left ^ right
    )


def describe(board: Board, pivot: int, left: int, right: int) -> Deduction | None:
    shared = board.candidates[left] & board.candidates[right]
    holders = [pivot, left, right] if board.candidates[pivot] & shared else [left, right]
    eliminations = board.marks(common_peers(holders), shared)
    if not eliminations:
        return None
    technique = "xyz_wing" if len(holders) == 3 else "xy_wing"
    facts = {
        "pivot": pivot,
        "options": MEMBERS[board.candidates[pivot]],
        "left": left,
        "right": right,
        "x": tables.LOWEST[board.candidates[left] & ~shared],
        "y": tables.LOWEST[board.candidates[right] & ~shared],
        "z": tables.LOWEST[shared],
    }
    return Deduction(technique, BASE[technique], technique, facts, [pivot, left, right], (), eliminations)

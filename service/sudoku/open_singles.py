"""How few moves a player has open at once, which is what slows them (Pelánek, 2014)."""

from collections.abc import MutableSequence, Sequence

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.rng import Rng

ORDERS = 16
PLACEMENTS = 25
WHOLE = 1_000_000  # the sum is an integer, so that both engines agree


def scarcity(puzzle: Sequence[int], solution: Sequence[int]) -> float:
    """The mean of 1 / (1 + hidden singles open), over the first placements of some random orders."""
    rng = Rng("effort")
    start, board = Board(), Board()
    start.load(puzzle)
    cells = [0] * 82
    placements = min(PLACEMENTS, start.blanks)
    total = 0
    for _ in range(ORDERS):
        board.copy(start)
        for _ in range(placements):
            count = list_singles(board, cells)
            total += WHOLE // (1 + count)
            cell = cells[rng.below(count)] if count else board.tightest_cell()
            board.place(cell, solution[cell])
    return total / float(WHOLE * ORDERS * placements)


def list_singles(board: Board, cells: MutableSequence[int]) -> int:
    """Write the cells that hold a hidden single, each once, and return their number."""
    is_listed = [0] * 81
    count = 0
    for first in range(0, 27, 9):
        units = 0  # gathered first, because a test for each unit would be mispredicted
        for index in range(9):
            units |= (board.lone[first + index] != 0) << index
        while units:
            unit = first + tables.LOWEST[units]
            units &= units - 1
            digits = board.lone[unit]
            while digits:
                cell = tables.CELL_AT[unit][tables.LOWEST[board.places[unit][tables.LOWEST[digits]]]]
                digits &= digits - 1
                cells[count] = cell
                count += 1 - is_listed[cell]
                is_listed[cell] = 1
    return count

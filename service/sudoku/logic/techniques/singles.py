"""Singles: a digit with one place in a unit, or a cell with one candidate."""

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction

NONE = -1
HIDDEN_SINGLES = ("full_house", "hidden_single_box", "hidden_single_line")


def unit_with_single(board: Board) -> int:
    """Where the easiest hidden single is, or NONE."""
    first = NONE
    for unit in range(27):
        if board.lone[unit]:
            if tables.SIZE[board.empty[unit]] == 1:
                return unit
            if first == NONE:
                first = unit
    return first


def kind_of_single(board: Board, unit: int) -> int:
    """An index into HIDDEN_SINGLES."""
    if tables.SIZE[board.empty[unit]] == 1:
        return 0
    return 1 if unit < 9 else 2


def hidden_single(board: Board) -> Deduction | None:
    unit = unit_with_single(board)
    if unit == NONE:
        return None
    digit = tables.LOWEST[board.lone[unit]]
    cell = board.first_cell(unit, board.places[unit][digit])
    technique = HIDDEN_SINGLES[kind_of_single(board, unit)]
    argument = "full_house" if technique == "full_house" else "hidden_single"
    facts = {"unit": unit, "cell": cell, "digit": digit}
    return Deduction(technique, BASE[technique], argument, facts, [cell], [unit], placements=[(cell, digit)])


def naked_single(board: Board) -> Deduction | None:
    for unit in range(9):
        for place in range(9):
            cell = tables.CELL_AT[unit][place]
            if tables.SIZE[board.candidates[cell]] == 1:
                digit = tables.LOWEST[board.candidates[cell]]
                facts = {"cell": cell, "digit": digit}
                return Deduction(
                    "naked_single",
                    BASE["naked_single"],
                    "naked_single",
                    facts,
                    [cell],
                    placements=[(cell, digit)],
                )
    return None

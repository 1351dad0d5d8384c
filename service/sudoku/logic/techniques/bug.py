"""The bivalue universal grave (BUG).

If every blank had two candidates, and every candidate stood twice in each of its units, the other
choice in every cell would be a second solution. So one of the candidates beyond that is true.
"""

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.masks import MEMBERS
from service.sudoku.logic.techniques import deadly_patterns


def grave(board: Board) -> Deduction | None:
    extras = find_extras(board)
    if not extras or not leaves_a_grave(board, extras):
        return None
    roof = sorted(extras)
    digits = 0
    for cell in roof:
        digits |= extras[cell]
    for surcharge, escape in options(board, roof, extras, digits):
        if escape is not None:
            argument, facts, eliminations = escape
            marks = [(cell, digit) for cell in roof for digit in MEMBERS[extras[cell]]]
            facts |= {"roof": roof, "extras": MEMBERS[digits], "marks": marks}
            return Deduction("bug", BASE["bug"] + surcharge, argument, facts, roof, (), eliminations)
    return None


def find_extras(board: Board) -> dict[int, int]:
    """By cell, the digits that one of its units shows to be extra. Empty if there can be no grave."""
    extras: dict[int, int] = {}
    for unit in range(27):
        crowded = 0
        for place in range(9):
            crowded |= (tables.SIZE[board.candidates[tables.CELL_AT[unit][place]]] > 2) << place
        for digit in range(1, 10):
            places = board.places[unit][digit]
            if places and tables.SIZE[places] != 2:
                if not places & crowded:
                    return {}
                if tables.SIZE[places & crowded] == 1:
                    cell = board.first_cell(unit, places & crowded)
                    extras[cell] = extras.get(cell, 0) | 1 << digit
    return extras


def leaves_a_grave(board: Board, extras: dict[int, int]) -> bool:
    for cell in range(81):
        if not board.digits[cell] and tables.SIZE[board.candidates[cell] & ~extras.get(cell, 0)] != 2:
            return False
    rest = Board()
    rest.copy(board)
    for roof_cell, digits in extras.items():
        rest.keep_only(roof_cell, ~digits)
    for unit in range(27):
        for digit in range(1, 10):
            if rest.places[unit][digit] and tables.SIZE[rest.places[unit][digit]] != 2:
                return False
    return True


def options(
    board: Board, roof: list[int], extras: dict[int, int], digits: int
) -> list[tuple[int, deadly_patterns.Escape | None]]:
    """The types that may apply, easiest first, each with what it adds to the rating."""
    if len(roof) == 1:
        return [(0, deadly_patterns.lone_cell(board, roof[0], digits))]
    found = []
    if tables.SIZE[digits] == 1:
        found.append((1, deadly_patterns.lone_digit(board, roof, digits)))
    units = deadly_patterns.shared_units(roof)
    common = board.candidates[roof[0]] & board.candidates[roof[1]] & ~digits
    if len(roof) == 2 and tables.SIZE[common] == 1:
        own = extras[roof[0]], extras[roof[1]]
        for unit, places in units:
            found.append((1, deadly_patterns.locked_digit(board, unit, places, tables.LOWEST[common], own)))
    if tables.SIZE[digits] > 1:
        for size in range(2, 7):
            for unit, places in units:
                found.append((size, deadly_patterns.naked_set(board, unit, places, digits, 0, size)))
    return found

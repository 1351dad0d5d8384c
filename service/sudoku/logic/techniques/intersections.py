"""Pointing and claiming: within one unit, a digit is confined to where another unit crosses it."""

from service.sudoku.geometry import UNIT_CELLS
from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.masks import cells_at, mask_of


def _overlap(unit: int, other: int) -> int:
    return mask_of(place for place, cell in enumerate(UNIT_CELLS[unit]) if cell in UNIT_CELLS[other])


def _crossings(units: range, others: range) -> list[tuple[int, int]]:
    return [(unit, other) for unit in units for other in others if _overlap(unit, other)]


_BOXES, _COLUMNS, _ROWS = range(9), range(9, 18), range(18, 27)
# The places of one unit that lie in another.
OVERLAP = [[_overlap(unit, other) for other in range(27)] for unit in range(27)]
# 54 crossings for pointing, then 54 for claiming.
CROSSINGS = (
    _crossings(_BOXES, _COLUMNS)
    + _crossings(_BOXES, _ROWS)
    + _crossings(_COLUMNS, _BOXES)
    + _crossings(_ROWS, _BOXES)
)


def pointing(board: Board, direct: bool = False) -> Deduction | None:
    return scan(board, 0, "direct_pointing" if direct else "pointing", direct)


def claiming(board: Board, direct: bool = False) -> Deduction | None:
    return scan(board, 54, "direct_claiming" if direct else "claiming", direct)


def scan(board: Board, first: int, technique: str, direct: bool) -> Deduction | None:
    for crossing in range(first, first + 54):
        unit = CROSSINGS[crossing][0]
        other = CROSSINGS[crossing][1]
        for digit in range(1, 10):
            places = board.places[unit][digit]
            is_confined = (places & ~OVERLAP[unit][other] == 0) & (tables.SIZE[places] > 1)
            if is_confined and board.places[other][digit] & ~OVERLAP[other][unit]:
                found = confined(board, technique, unit, other, digit, direct)
                if found is not None:
                    return found
    return None


def confined(
    board: Board, technique: str, unit: int, other: int, digit: int, direct: bool
) -> Deduction | None:
    parallel = unit_left_one_place(board, unit, other, digit)
    if direct and parallel < 0:
        return None
    cells = cells_at(unit, board.places[unit][digit])
    facts = {"unit": unit, "other": other, "digit": digit, "cells": cells}
    if not direct:
        victims = cells_at(other, board.places[other][digit] & ~OVERLAP[other][unit])
        eliminations = board.marks(victims, 1 << digit)
        return Deduction(technique, BASE[technique], "confined", facts, cells, [unit, other], eliminations)
    cell = board.first_cell(parallel, board.places[parallel][digit] & ~OVERLAP[parallel][other])
    facts |= {"parallel": parallel, "cell": cell}
    units = [unit, other, parallel]
    return Deduction(technique, BASE[technique], "confined_direct", facts, cells, units, (), [(cell, digit)])


def unit_left_one_place(board: Board, unit: int, other: int, digit: int) -> int:
    """A unit of the same kind as `unit` that has one place for the digit outside `other`, or -1."""
    for parallel in range(unit - unit % 9, unit - unit % 9 + 9):
        places = board.places[parallel][digit]
        if places & OVERLAP[parallel][other] and tables.SIZE[places & ~OVERLAP[parallel][other]] == 1:
            return parallel
    return -1

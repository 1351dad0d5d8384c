"""X-Wing, Swordfish and Jellyfish: in n lines, a digit is confined to n crossing lines."""

from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.masks import MEMBERS, cells_at
from service.sudoku.logic.techniques import locked

NAMES = {2: "x_wing", 3: "swordfish", 4: "jellyfish"}
COLUMNS = 9  # the number of the first column's unit
ROWS = 18


def fish(board: Board, size: int) -> Deduction | None:
    return fish_in(board, size, COLUMNS, ROWS) or fish_in(board, size, ROWS, COLUMNS)


def fish_in(board: Board, size: int, base: int, cover: int) -> Deduction | None:
    options = [0] * 10
    for digit in range(1, 10):
        open_lines = 0
        for line in range(9):
            options[line] = board.places[base + line][digit]
            open_lines += options[line] != 0
        if open_lines < 2 * size:  # the other lines would hold a smaller fish
            continue
        lines = locked.next_set(options, size, 0)
        while lines:
            crossing = locked.merged(options, lines)
            if locked.merged(options, 0b1_1111_1111 & ~lines) & crossing:
                bases = [base + index for index in MEMBERS[lines]]
                return describe(board, digit, bases, [cover + index for index in MEMBERS[crossing]])
            lines = locked.next_set(options, size, lines)
    return None


def describe(board: Board, digit: int, bases: list[int], covers: list[int]) -> Deduction:
    def holders(units: list[int]) -> set[int]:
        return {cell for unit in units for cell in cells_at(unit, board.places_of(unit, 1 << digit))}

    technique = NAMES[len(bases)]
    cells = holders(bases)
    eliminations = board.marks(sorted(holders(covers) - cells), 1 << digit)
    facts = {"digit": digit, "bases": bases, "covers": covers, "cells": sorted(cells)}
    return Deduction(technique, BASE[technique], "fish", facts, sorted(cells), bases + covers, eliminations)

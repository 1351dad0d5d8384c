"""Naked and hidden pairs, triples and quads: n cells of a unit that share n digits.

A naked set and a hidden one complement each other in a unit, so only the smaller is looked for.
"""

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.masks import MEMBERS, cells_at
from service.sudoku.logic.techniques import locked

SIZE_NAMES = {2: "pair", 3: "triple", 4: "quad"}


def naked_set(board: Board, size: int) -> Deduction | None:
    options = [0] * 10
    for unit in range(27):
        if tables.SIZE[board.empty[unit]] < 2 * size:
            continue
        for place in range(9):
            options[place] = board.candidates[tables.CELL_AT[unit][place]]
        places = locked.next_set(options, size, 0)
        while places:
            digits = locked.merged(options, places)
            others = board.places_of(unit, digits) & ~places
            if others:
                found = describe("naked_", unit, places, digits)
                found.eliminations = board.marks(cells_at(unit, others), digits)
                return found
            places = locked.next_set(options, size, places)
    return None


def hidden_set(board: Board, size: int) -> Deduction | None:
    for unit in range(27):
        if tables.SIZE[board.empty[unit]] <= 2 * size:
            continue
        digits = locked.next_set(board.places[unit], size, 0)
        while digits:
            places = board.places_of(unit, digits)
            if board.digits_at(unit, places) != digits:
                found = describe("hidden_", unit, places, digits)
                found.eliminations = board.marks(found.cells, ~digits)
                return found
            digits = locked.next_set(board.places[unit], size, digits)
    return None


def direct_hidden_set(board: Board, size: int) -> Deduction | None:
    """A hidden set that leaves another digit one place in the unit."""
    for unit in range(27):
        if tables.SIZE[board.empty[unit]] <= size:
            continue
        digits = locked.next_set(board.places[unit], size, 0)
        while digits:
            places = board.places_of(unit, digits)
            for digit in range(1, 10):
                left = board.places[unit][digit] & ~places
                if tables.SIZE[left] == 1 and left != board.places[unit][digit]:
                    cell = board.first_cell(unit, left)
                    found = describe("direct_hidden_", unit, places, digits)
                    found.facts |= {"cell": cell, "digit": digit}
                    found.placements = [(cell, digit)]
                    return found
            digits = locked.next_set(board.places[unit], size, digits)
    return None


def describe(family: str, unit: int, places: int, digits: int) -> Deduction:
    cells = cells_at(unit, places)
    technique = family + SIZE_NAMES[len(cells)]
    facts = {"unit": unit, "cells": cells, "digits": MEMBERS[digits]}
    return Deduction(technique, BASE[technique], family + "set", facts, cells, [unit])

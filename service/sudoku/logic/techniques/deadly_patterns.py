"""What follows when one of a few cells, the roof, must hold an extra digit.

Unique loops and the bivalue universal grave both rest on this: without an extra digit, the puzzle
would have two solutions. The argument's type numbers are the ones that players use.
"""

from collections.abc import Sequence

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Candidate
from service.sudoku.logic.masks import MEMBERS, cells_at, common_peers
from service.sudoku.logic.techniques import locked

# The argument's name, its facts, and its eliminations.
Escape = tuple[str, dict[str, object], list[Candidate]]


def shared_units(roof: Sequence[int]) -> list[tuple[int, int]]:
    """Each unit that holds the whole roof, with the roof's places in it."""
    shared = []
    for kind in range(3):
        unit = tables.UNIT_OF[roof[0]][kind]
        places = 0
        for cell in roof:
            if tables.UNIT_OF[cell][kind] != unit:
                break
            places |= tables.PLACE_BIT[cell][kind]
        else:
            shared.append((unit, places))
    return shared


def lone_cell(board: Board, cell: int, extras: int) -> Escape:
    """Type 1: the only cell with extra digits must hold one."""
    return "type_1", {}, board.marks([cell], ~extras)


def lone_digit(board: Board, roof: Sequence[int], extra: int) -> Escape | None:
    """Type 2: the only extra digit leaves the cells that see the whole roof."""
    eliminations = board.marks(common_peers(roof), extra)
    return ("type_2", {}, eliminations) if eliminations else None


def naked_set(board: Board, unit: int, roof: int, extras: int, sure: int, size: int) -> Escape | None:
    """Type 3: the roof acts as one cell of a naked set. Its partners, with `sure`, span all the digits."""
    free = board.empty[unit] & ~roof
    partners = locked.next_submask(0, free)
    while partners:
        if tables.SIZE[partners] == size - 1:
            digits = board.digits_at(unit, partners) | sure
            victims = board.places_of(unit, digits) & free & ~partners
            if tables.SIZE[digits] == size and not extras & ~digits and victims:
                facts: dict[str, object] = {
                    "unit": unit,
                    "partners": cells_at(unit, partners),
                    "digits": MEMBERS[digits],
                }
                return "type_3_naked", facts, board.marks(cells_at(unit, victims), digits)
        partners = locked.next_submask(partners, free)
    return None


def hidden_set(board: Board, unit: int, roof: int, pair: int, extras: int, size: int) -> Escape | None:
    """Type 3: the roof, which can hold just one digit of the pair, acts as one cell of a hidden set."""
    free = board.digits_at(unit, board.empty[unit]) & ~pair & ~extras
    more = 0
    while True:
        if tables.SIZE[more] == size - 2:
            digits = pair | more
            partners = board.places_of(unit, digits) & ~roof
            if tables.SIZE[partners] == size - 1 and board.digits_at(unit, partners) & ~digits:
                cells = cells_at(unit, partners)
                facts: dict[str, object] = {"unit": unit, "partners": cells, "digits": MEMBERS[digits]}
                return "type_3_hidden", facts, board.marks(cells, ~digits)
        more = locked.next_submask(more, free)
        if not more:
            return None


def locked_digit(board: Board, unit: int, roof: int, digit: int, extras: Sequence[int]) -> Escape | None:
    """Type 4: one of two roof cells holds `digit`, so the other holds its extra."""
    if board.places[unit][digit] != roof:
        return None
    eliminations = []
    for cell, own in zip(cells_at(unit, roof), extras, strict=True):
        eliminations += board.marks([cell], ~(own | 1 << digit))
    return ("type_4", {"unit": unit, "digit": digit}, eliminations) if eliminations else None

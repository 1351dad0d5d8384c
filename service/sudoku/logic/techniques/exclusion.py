"""Aligned exclusion: two or three cells cannot take digits that would empty a cell that sees them all."""

from collections.abc import Sequence
from itertools import combinations, product

from service.sudoku.geometry import PEERS
from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.masks import MEMBERS, common_peers, mask_of

NONE = -1


def aligned_exclusion(board: Board, size: int) -> Deduction | None:
    watchers = [0] * 20  # cells with few enough candidates to be emptied, that see both
    for second in range(81):
        for first in range(second if board.candidates[second] else 0):
            if not board.candidates[first]:
                continue
            count = 0
            for index in range(20):
                peer = tables.PEERS[first][index]
                watchers[count] = peer
                count += tables.SEES[second][peer] & is_small(board, peer, size)
            if count < 2:
                continue
            if size == 2:
                if excludes(board, first, second, NONE, watchers, count):
                    return describe(board, [first, second])
                continue
            for third in range(81):
                is_near = tables.SEES[first][third] | tables.SEES[second][third]
                is_new = (third != first) & (third != second)
                if is_near & is_new & is_small(board, third, 3) and excludes(
                    board, first, second, third, watchers, count
                ):
                    return describe(board, sorted([first, second, third]))
    return None


def is_small(board: Board, cell: int, size: int) -> bool:
    return (tables.SIZE[board.candidates[cell]] >= 2) & (tables.SIZE[board.candidates[cell]] <= size)


def excludes(board: Board, first: int, second: int, third: int, watchers: Sequence[int], count: int) -> bool:
    """Whether some candidate of these cells is in no allowed combination. `third` may be NONE."""
    at_risk = [0] * 20
    risks = 0
    for index in range(count):
        at_risk[risks] = board.candidates[watchers[index]]
        risks += third == NONE or tables.SEES[third][watchers[index]]
    if risks < 2:
        return False
    any_third = 1 if third == NONE else board.candidates[third]  # bit 0 is no digit, so it clashes with none
    allowed_first = allowed_second = allowed_third = 0
    firsts = board.candidates[first]
    while firsts:
        one = firsts & -firsts
        firsts ^= one
        seconds = board.candidates[second] & ~(one * tables.SEES[first][second])
        while seconds:
            two = seconds & -seconds
            seconds ^= two
            thirds = any_third
            if third != NONE:
                thirds &= ~(one * tables.SEES[first][third] | two * tables.SEES[second][third])
            for index in range(risks):
                left = at_risk[index] & ~(one | two)
                if tables.SIZE[left] < 2:
                    thirds &= ~left if left else 0
            if thirds:
                allowed_first |= one
                allowed_second |= two
                allowed_third |= thirds
    is_whole = allowed_first == board.candidates[first] and allowed_second == board.candidates[second]
    return not (is_whole and allowed_third == any_third)


def describe(board: Board, cells: list[int]) -> Deduction:
    """Go through the combinations again, this time keeping the cell that each would empty."""
    watchers = [cell for cell in common_peers(cells) if board.candidates_of(cell)]
    rivals = [(a, b) for a, b in combinations(range(len(cells)), 2) if cells[a] in PEERS[cells[b]]]
    allowed: set[tuple[int, int]] = set()
    barred = []
    for digits in product(*[MEMBERS[board.candidates_of(cell)] for cell in cells]):
        if all(digits[a] != digits[b] for a, b in rivals):
            marks = list(zip(cells, digits, strict=True))
            emptied = [cell for cell in watchers if not board.candidates_of(cell) & ~mask_of(digits)]
            if emptied:
                barred.append((marks, emptied[0]))
            else:
                allowed.update(marks)
    eliminations = [mark for mark in board.marks(cells, ~0) if mark not in allowed]
    cases = [(marks, emptied) for marks, emptied in barred if not allowed.issuperset(marks)]
    technique = "aligned_pair_exclusion" if len(cells) == 2 else "aligned_triple_exclusion"
    used = sorted({emptied for _, emptied in cases})
    facts = {"cells": cells, "watchers": used, "cases": cases}
    return Deduction(technique, BASE[technique], "exclusion", facts, cells + used, (), eliminations)

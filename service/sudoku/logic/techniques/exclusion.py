"""Aligned exclusion: two or three cells cannot take digits that would empty a cell that sees them all."""

from collections.abc import Sequence
from itertools import combinations, product

from service.sudoku.logic import facts, masks
from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Deduction, Finds

NONE = -1


def aligned_exclusion(size: int, board: Board, finds: Finds) -> bool:
    layout = board.layout
    watchers = [0] * 96  # cells with few enough candidates to be emptied, that see both
    for second in range(layout.area):
        if not board.candidates[second]:
            continue
        finds.work += second * layout.size // 4
        for first in range(second):
            if not board.candidates[first]:
                continue
            count = 0
            for index in range(layout.peer_count[first]):
                peer = layout.peers[first][index]
                watchers[count] = peer  # it is kept only if it counts, which saves a branch
                count += layout.sees[second][peer] & is_small(board, peer, size)
            if count < 2:
                continue
            if size == 2:
                if excludes(board, first, second, NONE, watchers, count) and finds.add(
                    describe(board, [first, second])
                ):
                    return True
                continue
            finds.work += layout.area
            for third in range(layout.area):
                is_near = layout.sees[first][third] | layout.sees[second][third]
                is_new = (third != first) & (third != second)
                if (
                    is_near & is_new & is_small(board, third, 3)
                    and excludes(board, first, second, third, watchers, count)
                    and finds.add(describe(board, sorted([first, second, third])))
                ):
                    return True
    return False


def is_small(board: Board, cell: int, size: int) -> bool:
    return (masks.SIZE[board.candidates[cell]] >= 2) & (masks.SIZE[board.candidates[cell]] <= size)


def excludes(board: Board, first: int, second: int, third: int, watchers: Sequence[int], count: int) -> bool:
    """Whether some candidate of these cells is in no allowed combination. `third` may be NONE."""
    at_risk = [0] * 96
    risks = 0
    for index in range(count):
        at_risk[risks] = board.candidates[watchers[index]]
        risks += third == NONE or board.layout.sees[third][watchers[index]]
    if risks < 2:
        return False
    any_third = 1 if third == NONE else board.candidates[third]  # bit 0 is no digit, so it clashes with none
    allowed_first = allowed_second = allowed_third = 0
    firsts = board.candidates[first]
    while firsts:
        one = firsts & -firsts
        firsts ^= one
        seconds = board.candidates[second] & ~(one * board.layout.sees[first][second])
        while seconds:
            two = seconds & -seconds
            seconds ^= two
            thirds = any_third
            if third != NONE:
                thirds &= ~(one * board.layout.sees[first][third] | two * board.layout.sees[second][third])
            for index in range(risks):
                left = at_risk[index] & ~(one | two)
                if masks.SIZE[left] < 2:
                    thirds &= ~left if left else 0
            if thirds:
                allowed_first |= one
                allowed_second |= two
                allowed_third |= thirds
    is_whole = allowed_first == board.candidates[first] and allowed_second == board.candidates[second]
    return not (is_whole and allowed_third == any_third)


def describe(board: Board, cells: list[int]) -> Deduction:
    """Go through the combinations again, this time keeping the cell that each would empty."""
    peers = board.layout.rules.peers
    watchers = [cell for cell in board.layout.common_peers(cells) if board.candidates_of(cell)]
    rivals = [(a, b) for a, b in combinations(range(len(cells)), 2) if cells[a] in peers[cells[b]]]
    allowed: set[tuple[int, int]] = set()
    barred = []
    for digits in product(*[masks.members(board.candidates_of(cell)) for cell in cells]):
        if not [a for a, b in rivals if digits[a] == digits[b]]:
            marks = list(zip(cells, digits, strict=True))
            emptied = [cell for cell in watchers if not board.candidates_of(cell) & ~masks.mask_of(digits)]
            if emptied:
                barred.append(facts.Case(marks, emptied[0]))
            else:
                allowed.update(marks)
    eliminations = [mark for mark in board.marks(cells, ~0) if mark not in allowed]
    cases = [case for case in barred if not allowed.issuperset(case.marks)]
    technique = "aligned_pair_exclusion" if len(cells) == 2 else "aligned_triple_exclusion"
    used = sorted({case.cell for case in cases})
    return Deduction(technique, facts.Exclusion(cells, cases), cells + used, (), eliminations)

"""Sudoku as exact cover: the position that the careful search works on.

There are 729 choices (`cell * 9 + digit - 1`) and 324 constraints: each cell, and each digit in
each unit, needs exactly one of its nine choices. Sparse grids hide small contradictions that
guessing in cells takes millions of nodes to reach. Branching on any constraint, and preferring
those that have failed before, finds them at once.
"""

from collections.abc import MutableSequence, Sequence

from service.sudoku.geometry import UNITS_OF

NONE = -1
MET = 64  # added to the size of a constraint that is met, to put it out of the running


def _constraints_of(choice: int) -> list[int]:
    cell, digit = divmod(choice, 9)
    return [cell, *[81 + unit * 9 + digit for unit in UNITS_OF[cell]]]


def _choices_by_constraint() -> list[list[int]]:
    choices: list[list[int]] = [[] for _ in range(324)]
    for choice in range(729):
        for constraint in _constraints_of(choice):
            choices[constraint].append(choice)
    return choices


CONSTRAINTS_OF = [_constraints_of(choice) for choice in range(729)]
CHOICES_OF = _choices_by_constraint()


class Cover:
    def __init__(self) -> None:
        self.is_live = [False] * 729
        self.size = [0] * 324  # live choices of each constraint
        self.weight = [0] * 324  # 1 + the times that each constraint was left with no choice
        self.trail = [0] * 729  # struck choices, in order, for undoing
        self.struck = 0
        self.digits = [0] * 81

    def load(self, cells: Sequence[int], forbidden: int) -> bool:
        """Take the givens, and strike the choice `forbidden` unless it is NONE. False on a repeat."""
        self.struck = 0
        for choice in range(729):
            self.is_live[choice] = True
        for constraint in range(324):
            self.size[constraint] = 9
            self.weight[constraint] = 1
        if forbidden != NONE:
            self.strike(forbidden)
        for cell in range(81):
            if cells[cell]:
                choice = cell * 9 + cells[cell] - 1
                if not self.is_live[choice]:
                    return False
                self.take(choice)
        return True

    def strike(self, choice: int) -> None:
        self.is_live[choice] = False
        self.trail[self.struck] = choice
        self.struck += 1
        for index in range(4):
            self.size[CONSTRAINTS_OF[choice][index]] -= 1

    def take(self, choice: int) -> None:
        self.digits[choice // 9] = choice % 9 + 1
        for index in range(4):
            constraint = CONSTRAINTS_OF[choice][index]
            self.size[constraint] += MET
            for place in range(9):
                if self.is_live[CHOICES_OF[constraint][place]]:
                    self.strike(CHOICES_OF[constraint][place])

    def take_back(self, choice: int, struck_before: int) -> None:
        for index in range(4):
            self.size[CONSTRAINTS_OF[choice][index]] -= MET
        while self.struck > struck_before:
            self.struck -= 1
            restored = self.trail[self.struck]
            self.is_live[restored] = True
            for index in range(4):
                self.size[CONSTRAINTS_OF[restored][index]] += 1

    def tightest_constraint(self) -> int:
        """The one with the fewest choices for its weight, or NONE when all are met."""
        best = forced = NONE
        for constraint in range(324):
            size = self.size[constraint]
            if size == 0:
                self.weight[constraint] += 1
                return constraint
            if size == 1:
                forced = constraint
            elif size < MET and (
                best == NONE or size * self.weight[best] < self.size[best] * self.weight[constraint]
            ):
                best = constraint
        return best if forced == NONE else forced

    def live_choice(self, constraint: int, place: int) -> int:
        choice = CHOICES_OF[constraint][place]
        return choice if self.is_live[choice] else NONE

    def write_solution(self, cells: MutableSequence[int]) -> None:
        for cell in range(81):
            cells[cell] = self.digits[cell]

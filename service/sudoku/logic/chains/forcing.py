"""Chains with several branches: Nishio, and the multiple, dynamic and dynamic-plus forcing chains.

A conclusion holds if its opposite leads to a contradiction, or if it follows from each of a set of
assumptions, one of which must be true. The fewest nodes win.
"""

from typing import Any

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.chains import branch
from service.sudoku.logic.chains.branch import Branch
from service.sudoku.logic.chains.conclusions import chain_deduction, eliminations_of
from service.sudoku.logic.deduction import Deduction

RULES = {
    "nishio": branch.X_LINKS | branch.DYNAMIC,
    "multiple_chain": branch.X_LINKS | branch.Y_LINKS,
    "dynamic_chain": branch.X_LINKS | branch.Y_LINKS | branch.DYNAMIC,
    "dynamic_plus_chain": branch.X_LINKS | branch.Y_LINKS | branch.DYNAMIC | branch.PATTERNS,
}
# In the order that breaks a tie.
ARGUMENTS = ("either_way", "every_candidate", "every_place", "contradiction")
EITHER_WAY, EVERY_CANDIDATE, EVERY_PLACE, CONTRADICTION = range(4)
NO_SCORE = 1_000_000


class ForcingChains:
    """Reusable working memory, for one thread."""

    def __init__(self) -> None:
        self.board = self.scratch = Board()
        self.on: list[Branch] = []  # a branch for each candidate, in the order met
        self.slot = [0] * 729  # by candidate, its index in `on`
        self.off = Branch(self.scratch)
        self.rules = self.cost = 0
        self.score = 0  # of the best so far: its nodes, then its argument
        self.starts: list[int] = []
        self.target = self.unit = 0

    def find(self, board: Board, technique: str) -> Deduction | None:
        """Leaves the work that it took in `cost`."""
        self.board = board
        self.rules = RULES[technique] | branch.FORCING
        self.score = NO_SCORE
        self.cost = 0
        self.follow_every_candidate()
        if self.rules & branch.Y_LINKS:
            self.try_every_set()
        return None if self.score == NO_SCORE else self.describe(technique)

    def follow_every_candidate(self) -> None:
        used = 0
        for start in range(1, 1458, 2):
            candidates = self.board.candidates[branch.cell_of(start)]
            if not candidates >> branch.digit_of(start) & 1:
                continue
            if used == len(self.on):
                self.on.append(Branch(self.scratch))
            self.slot[start // 2] = used
            on = self.on[used]
            used += 1
            self.follow(on, start)
            if self.rules & branch.DYNAMIC:
                self.try_contradiction(on)
                self.follow(self.off, start ^ 1)
                self.try_contradiction(self.off)
                if self.rules & branch.Y_LINKS and tables.SIZE[candidates] > 2:
                    self.try_agreement([on, self.off], EITHER_WAY, branch.NONE)

    def try_every_set(self) -> None:
        # Without dynamic rules, a set of two is a simple chain.
        fewest = 2 if self.rules & branch.DYNAMIC else 3
        for cell in range(81):
            if tables.SIZE[self.board.candidates[cell]] < fewest:
                continue
            own = []
            for digit in range(1, 10):
                if self.board.candidates[cell] >> digit & 1:
                    own.append(self.branch_of(cell, digit))
                    for kind in range(3):
                        self.try_places(tables.UNIT_OF[cell][kind], digit, cell)
            self.try_agreement(own, EVERY_CANDIDATE, branch.NONE)

    def try_places(self, unit: int, digit: int, cell: int) -> None:
        places = self.board.places[unit][digit]
        if self.board.first_cell(unit, places) == cell:
            rivals = []
            while places:
                rivals.append(self.branch_of(self.board.first_cell(unit, places), digit))
                places &= places - 1
            self.try_agreement(rivals, EVERY_PLACE, unit)

    def branch_of(self, cell: int, digit: int) -> Branch:
        return self.on[self.slot[cell * 9 + digit - 1]]

    def follow(self, thread: Branch, start: int) -> None:
        thread.follow(self.board, start, self.rules, branch.ANY_DEPTH)
        self.cost += thread.cost

    def try_contradiction(self, thread: Branch) -> None:
        if thread.clash != branch.NONE:
            nodes = thread.count_support(thread.clash) + thread.count_support(thread.clash ^ 1)
            if nodes * 4 + CONTRADICTION < self.score:
                self.score = nodes * 4 + CONTRADICTION
                self.starts = [thread.order[0]]

    def try_agreement(self, threads: list[Branch], argument: int, unit: int) -> None:
        first = threads[0]
        for index in range(first.size):
            target = first.order[index]
            nodes = 0  # at first a lower bound, which is cheap
            for thread in threads:
                if not thread.depth[target] or target == thread.clash:
                    nodes = NO_SCORE
                    break
                nodes += thread.depth[target]
            if nodes * 4 + argument < self.score:
                nodes = 0
                for thread in threads:
                    nodes += thread.count_support(target)
                self.cost += nodes
                if nodes * 4 + argument < self.score:
                    self.score = nodes * 4 + argument
                    self.starts = []
                    for thread in threads:
                        self.starts.append(thread.order[0])
                    self.target = target
                    self.unit = unit

    def describe(self, technique: str) -> Deduction:
        argument = self.score % 4
        trails = []
        for start in self.starts:
            self.follow(self.off, start)
            clash = self.off.clash
            trails.append(self.off.trail([clash, clash ^ 1] if argument == CONTRADICTION else [self.target]))
        proved = branch.claim_of(self.starts[0] ^ 1 if argument == CONTRADICTION else self.target)
        facts: dict[str, Any] = {"unit": self.unit} if argument == EVERY_PLACE else {}
        rating = BASE[technique] + branch.surcharge(self.score // 4)
        gone = eliminations_of(self.board, proved)
        return chain_deduction(technique, rating, ARGUMENTS[argument], facts, trails, gone)

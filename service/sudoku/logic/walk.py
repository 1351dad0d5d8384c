"""One way through a puzzle, up the ladder, with its tally."""

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.ladder import FORCING_ROWS, QUICK_ROWS, WORKSPACE
from service.sudoku.logic.techniques import singles
from service.sudoku.logic.techniques.singles import HIDDEN_SINGLES

# Nodes that the forcing chains of one walk may visit: ten times what puzzles within the ladder need.
WORK_LIMIT = 6_000_000
SINGLE_RATINGS = [BASE[technique] for technique in HIDDEN_SINGLES]


class Walk:
    def __init__(self, cells: bytes, work_limit: int = WORK_LIMIT) -> None:
        self.board = Board()
        self.board.load(cells)
        self.counts: dict[str, int] = {}
        self.rating = 0  # of the hardest step so far
        self.technique: str | None = None
        self.is_lower_bound = False
        self.work_left = work_limit
        self.stalled_at = 0  # the rating of the row where the ladder last gave up

    def climb(self, ceiling: int) -> bool:
        """Take steps rated up to `ceiling`. Return whether they finish the puzzle."""
        while True:
            self.take_hidden_singles(ceiling)
            if not self.board.blanks:
                return True
            deduction = self.next_deduction(ceiling)
            if deduction is None or deduction.rating > ceiling:
                return False
            self.take(deduction)

    def take_hidden_singles(self, ceiling: int) -> None:
        """Most steps are these, so they are taken without being described."""
        board = self.board
        taken = [0] * 3
        while True:
            unit = singles.unit_with_single(board)
            if unit < 0:
                break
            kind = singles.kind_of_single(board, unit)
            if SINGLE_RATINGS[kind] > ceiling:
                break
            digit = tables.LOWEST[board.lone[unit]]
            board.place(board.first_cell(unit, board.places[unit][digit]), digit)
            taken[kind] += 1
        for kind in range(3):
            if taken[kind]:
                self.tally(HIDDEN_SINGLES[kind], SINGLE_RATINGS[kind], taken[kind])

    def next_deduction(self, ceiling: int) -> Deduction | None:
        """From the first row that makes progress, among those that begin at `ceiling` or below."""
        found: Deduction | None
        for base, find in QUICK_ROWS:
            if base > ceiling:
                return None
            found = find(self.board)
            if found is not None:
                return found
        for technique in FORCING_ROWS:
            self.stalled_at = BASE[technique]
            if self.stalled_at > ceiling or self.work_left <= 0:
                return None
            found = WORKSPACE.forcing.find(self.board, technique)
            self.work_left -= WORKSPACE.forcing.cost
            if found is not None:
                return found
        self.stalled_at = BASE["reveal"]
        return None

    def reveal(self, solution: bytes) -> Deduction:
        """Where the ladder gave up, the true digit of a cell with the fewest candidates."""
        cell = self.board.tightest_cell()
        facts = {"cell": cell, "digit": solution[cell]}
        return Deduction(
            "reveal", self.stalled_at, "reveal", facts, [cell], placements=[(cell, solution[cell])]
        )

    def take(self, deduction: Deduction) -> None:
        for cell, digit in deduction.eliminations:
            self.board.eliminate(cell, digit)
        for cell, digit in deduction.placements:
            self.board.place(cell, digit)
        self.tally(deduction.technique, deduction.rating, 1)

    def tally(self, technique: str, rating: int, count: int) -> None:
        self.counts[technique] = self.counts.get(technique, 0) + count
        # Steps after a reveal are off the path that logic would take, so they bound nothing.
        if rating > self.rating and not self.is_lower_bound:
            self.rating = rating
            self.technique = technique
        self.is_lower_bound |= technique == "reveal"

"""Count solutions: a fast search, which hands over to a careful one when it stops finding any."""

import threading
from collections.abc import Sequence

from service.sudoku.errors import WorkLimitError
from service.sudoku.search.bands import Position
from service.sudoku.search.cover import Cover

NONE = -1
# Guesses that the fast search may make with no new solution. The hardest puzzles need about half.
PATIENCE = 3_000
# A safety net, a few seconds' worth: counting 100,000 solutions takes under a tenth of it.
NODE_LIMIT = 20_000_000


class Searcher:
    """Reusable working memory, for one thread."""

    def __init__(self) -> None:
        self.root = Position()
        self.cover = Cover()
        self.kept = [[0] * 81, [0] * 81]  # the first two solutions
        self.found = 0
        self.limit = 0
        self.nodes_left = 0
        self.patience = 0

    def count(self, cells: Sequence[int], limit: int, node_limit: int) -> int:
        """The number of solutions, up to `limit`."""
        return self.run(cells, NONE, limit, node_limit)

    def solutions(self) -> list[bytes]:
        """The first two solutions that the last count found."""
        solutions = []
        if self.found > 0:
            solutions.append(as_bytes(self.kept[0]))
        if self.found > 1:
            solutions.append(as_bytes(self.kept[1]))
        return solutions

    def is_solvable_without(self, cells: Sequence[int], cell: int, digit: int) -> bool:
        """Whether some solution has another digit than `digit` in the blank `cell`."""
        return self.run(cells, cell * 9 + digit - 1, 1, NODE_LIMIT) > 0

    def needs_every_given(self, puzzle: Sequence[int]) -> bool:
        """Whether each given of a proper puzzle could be another digit if it were blanked."""
        cells = [0] * 81
        for cell in range(81):
            cells[cell] = puzzle[cell]
        for cell in range(81):
            cells[cell] = 0
            if puzzle[cell] and not self.is_solvable_without(cells, cell, puzzle[cell]):
                return False
            cells[cell] = puzzle[cell]
        return True

    def run(self, cells: Sequence[int], forbidden: int, limit: int, node_limit: int) -> int:
        self.found = 0
        self.limit = limit
        self.nodes_left = node_limit
        self.patience = PATIENCE
        self.root.load(cells)
        if forbidden != NONE:
            cell = forbidden // 9
            self.root.forbid(cell // 27 * 9 + forbidden % 9, cell % 27)
        self.search_fast(self.root)
        if self.patience < 0:
            self.found = 0
            if self.cover.load(cells, forbidden):
                self.search_carefully()
        if self.nodes_left < 0:
            raise WorkLimitError("the search ran out of work before it could give a sure answer")
        return self.found

    def search_fast(self, position: Position) -> bool:
        """Return whether to go on."""
        while position.settle():
            if position.is_solved():
                if self.found < 2:
                    position.write_solution(self.kept[self.found])
                self.found += 1
                self.patience = PATIENCE
                return self.found < self.limit
            self.patience -= 1
            self.nodes_left -= 1
            if self.patience < 0 or self.nodes_left < 0:
                return False
            cell = position.cell_to_guess()
            bit = cell % 27
            slot = position.first_slot(cell // 27, bit)
            guess = position.fork()
            guess.place(slot, bit)
            if not self.search_fast(guess):
                return False
            position.forbid(slot, bit)
        return True

    def search_carefully(self) -> bool:
        """Return whether to go on."""
        cover = self.cover
        constraint = cover.tightest_constraint()
        if constraint == NONE:
            if self.found < 2:
                cover.write_solution(self.kept[self.found])
            self.found += 1
            return self.found < self.limit
        struck = cover.struck
        for place in range(9):
            choice = cover.live_choice(constraint, place)
            if choice != NONE:
                self.nodes_left -= 1
                cover.take(choice)
                if self.nodes_left < 0 or not self.search_carefully():
                    return False
                cover.take_back(choice, struck)
        return True


def as_bytes(cells: Sequence[int]) -> bytes:
    return bytes(cells[:81])


_of_thread = threading.local()


def searcher() -> Searcher:
    """This thread's own."""
    try:
        own: Searcher = _of_thread.searcher
    except AttributeError:
        own = _of_thread.searcher = Searcher()
    return own

"""Chains and cycles with a single thread: X, Y and mixed. They form one row, won by the lowest rating."""

from service.sudoku.geometry import UNITS_OF
from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE, NO_CEILING
from service.sudoku.logic.chains import branch
from service.sudoku.logic.chains.branch import Branch
from service.sudoku.logic.chains.conclusions import chain_deduction, eliminations_of
from service.sudoku.logic.deduction import Candidate, Deduction, Implication


class SimpleChains:
    """Reusable working memory, for one thread."""

    def __init__(self) -> None:
        self.board = Board()
        self.on = Branch(self.board)
        self.off = Branch(self.board)
        self.best: Deduction | None = None
        self.best_rating = self.best_nodes = 0

    def find(self, board: Board) -> Deduction | None:
        self.board = board
        self.best = None
        self.best_rating = NO_CEILING
        self.search(branch.X_LINKS, "x_cycle", "x_chain")
        self.search(branch.Y_LINKS, "y_cycle", None)  # a chain of Y links alone cannot reach its opposite
        self.search(branch.X_LINKS | branch.Y_LINKS, "mixed_cycle", "mixed_chain")
        return self.best

    def search(self, rules: int, cycle: str, chain: str | None) -> None:
        cycle_base = BASE[cycle]
        chain_base = BASE[chain] if chain else NO_CEILING
        deepest = self.most_nodes(cycle_base)
        for start in range(1, 1458, 2):
            if deepest < 4:
                return
            if not self.board.candidates[branch.cell_of(start)] >> branch.digit_of(start) & 1:
                continue
            best_before = self.best
            self.off.follow(self.board, start ^ 1, rules, deepest)
            if chain is None and self.off.size == 1:
                continue
            self.on.follow(self.board, start, rules, deepest)
            self.try_cycles(cycle, cycle_base)
            if chain is not None:
                self.try_chain(self.on, chain, chain_base)
                self.try_chain(self.off, chain, chain_base)
            if self.best is not best_before:
                deepest = self.most_nodes(cycle_base)

    def would_win(self, base: int, nodes: int) -> bool:
        rating = base + branch.surcharge(nodes)
        return rating < self.best_rating or (rating == self.best_rating and nodes < self.best_nodes)

    def most_nodes(self, base: int) -> int:
        """How far a branch need be followed."""
        nodes = 2
        while nodes < 330 and self.would_win(base, nodes + 2):
            nodes += 2
        return nodes

    def keep(
        self, technique: str, nodes: int, argument: str, trail: list[Implication], gone: list[Candidate]
    ) -> None:
        self.best_rating = BASE[technique] + branch.surcharge(nodes)
        self.best_nodes = nodes
        self.best = chain_deduction(technique, self.best_rating, argument, {}, [trail], gone)

    def try_chain(self, thread: Branch, technique: str, base: int) -> None:
        opposite = thread.order[0] ^ 1
        nodes = thread.depth[opposite]
        if nodes and self.would_win(base, nodes):
            gone = eliminations_of(self.board, branch.claim_of(opposite))
            self.keep(technique, nodes, "contradiction", thread.trail([opposite]), gone)

    def try_cycles(self, technique: str, base: int) -> None:
        """A cycle closes where an on-node turns off a candidate that has a strong link to the start."""
        for index in range(1, self.off.size):
            partner = self.off.order[index]
            if self.off.depth[partner] > 2:
                return
            for reached in range(1, self.on.size):
                last = self.on.order[reached]
                if (
                    last & 1
                    and self.are_rivals(last, partner)
                    and self.would_win(base, self.on.depth[last] + 1)
                    and not self.passes_through(last, partner ^ 1)
                ):
                    self.try_cycle(technique, last, partner)

    def are_rivals(self, node: int, other: int) -> bool:
        cell = branch.cell_of(node)
        if cell == branch.cell_of(other):
            return node != other and self.on.rules & branch.Y_LINKS != 0
        return (
            branch.digit_of(node) == branch.digit_of(other) and tables.SEES[cell][branch.cell_of(other)] == 1
        )

    def passes_through(self, node: int, earlier: int) -> bool:
        while node >= 0 and node != earlier:
            node = self.on.cause[node]
        return node == earlier

    def try_cycle(self, technique: str, last: int, partner: int) -> None:
        gone = self.cycle_eliminations(last, partner ^ 1)
        if gone:
            trail = self.on.trail([last])
            closing = branch.claim_of(partner ^ 1)
            shared = set(UNITS_OF[closing.cell]) & set(UNITS_OF[branch.cell_of(last)])
            trail.append(Implication(closing, trail[-1].claim, max(shared) if len(shared) < 3 else None))
            via = self.off.via[partner]
            trail.append(Implication(trail[0].claim, closing, via if via < branch.IN_CELL else None))
            self.keep(technique, self.on.depth[last] + 1, "cycle", trail, gone)

    def cycle_eliminations(self, last: int, closing: int) -> list[Candidate]:
        """Either every on-node is true or every off-node is, so what sees both kinds goes."""
        seen = [0] * 162  # by cell and then off or on, the digits of the nodes that it sees
        inside = [0] * 81
        node = closing
        while node >= 0:
            cell = branch.cell_of(node)
            inside[cell] = 1
            for index in range(20):
                seen[tables.PEERS[cell][index] * 2 + (node & 1)] |= 1 << branch.digit_of(node)
            node = last if node == closing else self.on.cause[node]
        gone = []
        for cell in range(81):
            digits = seen[cell * 2] & seen[cell * 2 + 1] & self.board.candidates[cell]
            if digits and not inside[cell]:
                gone += self.board.marks([cell], digits)
        return gone

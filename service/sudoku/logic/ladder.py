"""The rows of Sudoku Explainer's ladder. At each step, the first row that makes progress is used."""

import threading
from collections.abc import Callable

from service.sudoku.logic.board import Board
from service.sudoku.logic.catalogue import BASE
from service.sudoku.logic.chains.forcing import ForcingChains
from service.sudoku.logic.chains.simple import SimpleChains
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.techniques.bug import grave
from service.sudoku.logic.techniques.exclusion import aligned_exclusion
from service.sudoku.logic.techniques.fish import fish
from service.sudoku.logic.techniques.intersections import claiming, pointing
from service.sudoku.logic.techniques.singles import hidden_single, naked_single
from service.sudoku.logic.techniques.subsets import direct_hidden_set, hidden_set, naked_set
from service.sudoku.logic.techniques.unique_rectangles import unique_loop
from service.sudoku.logic.techniques.wings import wing


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.simple = SimpleChains()
        self.forcing = ForcingChains()


WORKSPACE = _Workspace()

# Each row under the easiest technique that it finds. These take microseconds.
_QUICK_ROWS: dict[str, Callable[[Board], Deduction | None]] = {
    "full_house": hidden_single,
    "direct_pointing": lambda board: pointing(board, True),
    "direct_claiming": lambda board: claiming(board, True),
    "direct_hidden_pair": lambda board: direct_hidden_set(board, 2),
    "naked_single": naked_single,
    "direct_hidden_triple": lambda board: direct_hidden_set(board, 3),
    "pointing": pointing,
    "claiming": claiming,
    "naked_pair": lambda board: naked_set(board, 2),
    "x_wing": lambda board: fish(board, 2),
    "hidden_pair": lambda board: hidden_set(board, 2),
    "naked_triple": lambda board: naked_set(board, 3),
    "swordfish": lambda board: fish(board, 3),
    "hidden_triple": lambda board: hidden_set(board, 3),
    "xy_wing": lambda board: wing(board, 2),
    "xyz_wing": lambda board: wing(board, 3),
    "unique_rectangle": unique_loop,
    "naked_quad": lambda board: naked_set(board, 4),
    "jellyfish": lambda board: fish(board, 4),
    "hidden_quad": lambda board: hidden_set(board, 4),
    "bug": grave,
    "aligned_pair_exclusion": lambda board: aligned_exclusion(board, 2),
    "x_cycle": lambda board: WORKSPACE.simple.find(board),
    "aligned_triple_exclusion": lambda board: aligned_exclusion(board, 3),
}
QUICK_ROWS = [(BASE[technique], find) for technique, find in _QUICK_ROWS.items()]
# These take milliseconds, and count against the work limit.
FORCING_ROWS = ("nishio", "multiple_chain", "dynamic_chain", "dynamic_plus_chain")

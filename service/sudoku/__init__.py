"""Generate, solve and validate 9x9 Sudoku. The names listed here are the public ones."""

from service.sudoku.generating import generate
from service.sudoku.grid import Grid
from service.sudoku.solving import count_solutions, solve
from service.sudoku.validating import validate

__all__ = ["Grid", "count_solutions", "generate", "solve", "validate"]

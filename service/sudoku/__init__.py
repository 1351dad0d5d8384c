"""Generate, solve, validate, rate and explain Sudoku. The names listed here are the public ones."""

from service.sudoku.collecting import series
from service.sudoku.errors import SudokuError
from service.sudoku.explaining import explain
from service.sudoku.fingerprinting import fingerprint
from service.sudoku.generating import generate, variants
from service.sudoku.grid import Grid
from service.sudoku.hinting import hint, open_steps
from service.sudoku.practising import practice
from service.sudoku.rating import rate
from service.sudoku.reading import read
from service.sudoku.refining import refine
from service.sudoku.rules import Rules
from service.sudoku.solving import count_solutions, solve
from service.sudoku.validating import validate

__all__ = [
    "Grid",
    "Rules",
    "SudokuError",
    "count_solutions",
    "explain",
    "fingerprint",
    "generate",
    "hint",
    "open_steps",
    "practice",
    "rate",
    "read",
    "refine",
    "series",
    "solve",
    "validate",
    "variants",
]

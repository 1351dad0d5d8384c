"""Generate, solve, validate, rate and explain Sudoku. The names listed here are the public ones."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from service.sudoku.collecting import series
    from service.sudoku.errors import SudokuError
    from service.sudoku.explaining import explain
    from service.sudoku.fingerprinting import fingerprint
    from service.sudoku.generating import generate, variants
    from service.sudoku.grid import Grid
    from service.sudoku.hinting import hint, steps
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
    "practice",
    "rate",
    "read",
    "refine",
    "series",
    "solve",
    "steps",
    "validate",
    "variants",
]

# Each is imported on first use, so that a program that only solves loads no technique and no generator.
_MODULE_OF = {
    "Grid": "grid",
    "Rules": "rules",
    "SudokuError": "errors",
    "count_solutions": "solving",
    "explain": "explaining",
    "fingerprint": "fingerprinting",
    "generate": "generating",
    "hint": "hinting",
    "practice": "practising",
    "rate": "rating",
    "read": "reading",
    "refine": "refining",
    "series": "collecting",
    "solve": "solving",
    "steps": "hinting",
    "validate": "validating",
    "variants": "generating",
}


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})


if not TYPE_CHECKING:  # or a misspelt name would pass for a real one

    def __getattr__(name: str) -> object:
        if name in _MODULE_OF:
            globals()[name] = getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)
            return globals()[name]
        if name.isidentifier() and find_spec(f"{__name__}.{name}"):  # such as `sudoku.errors`
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

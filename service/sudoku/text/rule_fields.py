"""Rules as the API's JSON spells them."""

from typing import Any

from service.sudoku.geometry import Cell
from service.sudoku.rules import Rules


def as_fields(rules: Rules) -> dict[str, Any]:
    return {
        "size": rules.size,
        "diagonals": rules.diagonals,
        "windows": rules.windows,
        "regions": rules.regions and list(map(list, rules.regions)),
        "cages": [{"sum": total, "cells": list(map(Cell._asdict, cells))} for total, cells in rules.cages],
    }

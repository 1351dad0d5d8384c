"""What a booklet says of a puzzle."""

from service.printing.cages import has_split_cage
from service.printing.regions import split_region_letters
from service.sudoku import Rules


def label(rules: Rules, difficulty: str) -> str:
    """Such as "Killer · Medium". A classic puzzle has only its difficulty."""
    names = {
        f"{rules.size}×{rules.size}": rules.size != 9,
        "Diagonal": rules.diagonals,
        "Windoku": rules.windows,
        "Jigsaw": rules.regions,
        "Killer": rules.cages,
    }
    kind = " ".join(name for name, applies in names.items() if applies)
    return f"{kind} · {difficulty.capitalize()}" if kind else difficulty.capitalize()


def notes(rules: Rules) -> list[str]:
    """A line for each rule that a solver of classic Sudoku would not know."""
    digits = f"1 to {rules.size}"
    house = "outlined region" if rules.regions else "box"
    lines = {
        f"Each row, column and {house} holds {digits}.": rules.regions or rules.size != 9,
        f"Each shaded diagonal also holds {digits}.": rules.diagonals,
        f"Each shaded window also holds {digits}.": rules.windows,
        "A cage adds up to its sum, and repeats no digit.": rules.cages,
        "Pieces with the same letter are one cage.": has_split_cage(rules),
        "Pieces with the same capital are one region.": split_region_letters(rules),
    }
    return [line for line, applies in lines.items() if applies]

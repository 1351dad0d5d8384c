"""Give the puzzles of a JSON record its rules, which may come before or after them."""

import re
from collections.abc import Mapping, Sequence

from service.sudoku.errors import InvalidInputError
from service.sudoku.rules import Rules
from service.sudoku.text.json_stream import Member, Unfolding
from service.sudoku.text.position import TWO_RULES, Damage, Found, has_other_rules, under
from service.sudoku.text.rule_fields import read_fields

_VARIANT = re.compile(r"diagonal|windoku|jigsaw|killer", re.IGNORECASE)


def tells_of_rules(member: Member) -> bool:
    """It is `rules`, or one of its fields that has strayed. Words are a note, unless they name a variant."""
    if member.name == "rules" and isinstance(member.value, str):
        return bool(_VARIANT.search(member.value))
    if member.name in ("diagonals", "windows"):
        return member.value is True
    is_filled = isinstance(member.value, dict | list | Unfolding) and member.value != []
    return is_filled and member.name in ("rules", "regions", "cages")


def with_rules(puzzles: Sequence[Found], told: Mapping[str, object]) -> Sequence[Found]:
    """`told` has the members that tell of rules."""
    if not told:
        return puzzles
    try:
        if strays := told.keys() - {"rules"}:
            raise InvalidInputError(f"{min(strays)} belongs within it, not beside the grid")
        rules = read_fields(told["rules"])
    except InvalidInputError as error:
        return [Damage(puzzle.line, f"rules: {error}") for puzzle in puzzles]
    return [_under(rules, puzzle) for puzzle in puzzles]


def _under(rules: Rules, puzzle: Found) -> Found:
    if isinstance(puzzle, Damage) and rules.size != 9:  # its cause would speak of 9x9
        return Damage(puzzle.line, f"its grid is damaged, or is not {rules.size}x{rules.size}")
    return Damage(puzzle.line, TWO_RULES) if has_other_rules(puzzle, rules) else under(rules, puzzle)

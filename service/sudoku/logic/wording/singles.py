"""Why a single is one: by the digits that a player can see, and by the marks that have been struck."""

from service.sudoku.logic.facts import HiddenSingle, NakedSingle
from service.sudoku.logic.wording.phrasebook import Phrasebook


def hidden_single(single: HiddenSingle, digits: bytes, phrases: Phrasebook) -> str:
    """Name few placed digits that rule out the other cells, and the cells that only pencil marks rule out."""
    peers = phrases.rules.peers
    others = {cell for cell in phrases.rules.unit_cells[single.unit] if not digits[cell]} - {single.cell}
    holders = [cell for cell, digit in enumerate(digits) if digit == single.digit]
    blockers = []
    while holders:
        best = max(holders, key=lambda holder: len(others.intersection(peers[holder])))
        if others.isdisjoint(peers[best]):
            break
        blockers.append(best)
        others.difference_update(peers[best])
    key = "hidden_single" + ("_seen" if blockers else "") + ("_struck" if others else "")
    return phrases.say(key, blockers=sorted(blockers), struck=sorted(others), **single._asdict())


def naked_single(single: NakedSingle, digits: bytes, phrases: Phrasebook) -> str:
    rules = phrases.rules
    seen = {digits[peer] for peer in rules.peers[single.cell]} - {0}
    struck = set(range(1, rules.size + 1)) - seen - {single.digit}
    box, column, row, *others = rules.units_of[single.cell]
    kinds = dict.fromkeys(rules.units[unit].kind for unit in (row, column, box, *others))
    around = phrases.join(phrases.grammar[f"its_{kind}"] for kind in kinds)
    key = "naked_single" + ("_seen" if seen else "") + ("_struck" if struck else "")
    return phrases.say(key, around=around, seen=sorted(seen), struck=sorted(struck), **single._asdict())

"""A deduction's name, nudge and text."""

from typing import Any

from service.sudoku.geometry import PEERS, UNIT_CELLS, UNITS_OF
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.wording.chains import chain_sentences, nickname
from service.sudoku.logic.wording.phrasebook import Phrasebook


def narrate(deduction: Deduction, digits: bytes, phrases: Phrasebook) -> tuple[str, str, str]:
    """`digits` are the board's cells before the step."""
    name = phrases.techniques[deduction.technique][0]
    topic = deduction.argument
    if deduction.branches:
        name = phrases.nicknames.get(nickname(deduction), name)
        topic = "forcing_chain" if len(deduction.branches) > 1 else "chain"
        sentences = chain_sentences(deduction, phrases)
    elif topic.startswith("type_"):
        name = phrases.say("typed_name", name=name, type=topic[5])
        topic = "grave" if deduction.technique == "bug" else "loop"
        sentences = [phrases.say(key, **deduction.facts) for key in (topic, deduction.argument)]
    else:
        sentences = _plain_sentences(deduction, digits, phrases)
    if deduction.eliminations:
        sentences.append(phrases.say("remove", marks=deduction.eliminations))
    nudge = phrases.format(phrases.nudges[topic], box=UNITS_OF[deduction.cells[0]][0], **deduction.facts)
    return name, nudge, phrases.grammar["space"].join(sentences)


def _plain_sentences(deduction: Deduction, digits: bytes, phrases: Phrasebook) -> list[str]:
    facts = deduction.facts
    if deduction.argument == "hidden_single":
        return [_hidden_single(facts, digits, phrases)]
    if deduction.argument == "naked_single":
        return [_naked_single(facts, digits, phrases)]
    if deduction.argument == "exclusion":
        cases = [phrases.say("exclusion_case", marks=marks, cell=cell) for marks, cell in facts["cases"]]
        return [phrases.say("exclusion", listing=phrases.grammar["semicolon"].join(cases), **facts)]
    return [phrases.say(deduction.argument, **facts)]


def _hidden_single(facts: dict[str, Any], digits: bytes, phrases: Phrasebook) -> str:
    """Name few placed digits that rule out the other cells, and the cells that only pencil marks rule out."""
    others = {cell for cell in UNIT_CELLS[facts["unit"]] if not digits[cell]} - {facts["cell"]}
    holders = [cell for cell in range(81) if digits[cell] == facts["digit"]]
    blockers = []
    while holders:
        best = max(holders, key=lambda holder: len(others.intersection(PEERS[holder])))
        if others.isdisjoint(PEERS[best]):
            break
        blockers.append(best)
        others.difference_update(PEERS[best])
    key = "hidden_single" + ("_seen" if blockers else "") + ("_struck" if others else "")
    return phrases.say(key, blockers=sorted(blockers), struck=sorted(others), **facts)


def _naked_single(facts: dict[str, Any], digits: bytes, phrases: Phrasebook) -> str:
    seen = {digits[peer] for peer in PEERS[facts["cell"]]} - {0}
    struck = set(range(1, 10)) - seen - {facts["digit"]}
    key = "naked_single" + ("_seen" if seen else "") + ("_struck" if struck else "")
    return phrases.say(key, seen=sorted(seen), struck=sorted(struck), **facts)

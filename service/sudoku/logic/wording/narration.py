"""A deduction's name, nudge and text."""

import re
from typing import NamedTuple

from service.sudoku.logic import facts
from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.wording import cages, singles
from service.sudoku.logic.wording.chains import chain_sentences, nickname
from service.sudoku.logic.wording.phrasebook import Phrasebook


class Narration(NamedTuple):
    name: str
    nudge: str
    text: str


def narrate(deduction: Deduction, board: Board, phrases: Phrasebook) -> Narration:
    """`board` is as it was before the step."""
    sentences = _sentences(deduction, board, phrases)
    if deduction.eliminations:
        sentences.append(phrases.say("remove", marks=deduction.eliminations))
    box = phrases.rules.units_of[deduction.cells[0]][0]
    nudge = phrases.format(phrases.nudges[_topic(deduction)], box=box, **deduction.facts._asdict())
    return Narration(_name(deduction, phrases), nudge, phrases.paragraph(sentences))


def _topic(deduction: Deduction) -> str:
    """The key of its nudge, and of its sentence if one is enough: mostly its facts' name, as `naked_set`."""
    if isinstance(deduction.facts, facts.Wing):
        return deduction.technique
    if len(deduction.branches) > 1:
        return "forcing_chain"
    return re.sub(r"(?<=[a-z])(?=[A-Z0-9])", "_", type(deduction.facts).__name__).lower()


def _name(deduction: Deduction, phrases: Phrasebook) -> str:
    name, rules = phrases.techniques[deduction.technique][0], phrases.rules
    match deduction.facts:
        case facts.Chain():
            return phrases.nicknames.get(nickname(deduction, rules), name)
        case facts.Loop(way=way) | facts.Grave(way=way):
            return phrases.say("typed_name", name=name, type=facts.TYPE_NUMBERS[type(way)])
        case facts.HiddenSingle(unit=unit):
            return phrases.nicknames.get(f"single_in_{rules.units[unit].kind}", name)
        case facts.RuleOf45():
            return name.replace("45", str(rules.house_sum))
    return name


def _sentences(deduction: Deduction, board: Board, phrases: Phrasebook) -> list[str]:
    match found := deduction.facts:
        case facts.HiddenSingle():
            return [singles.hidden_single(found, board.as_cells(), phrases)]
        case facts.NakedSingle():
            return [singles.naked_single(found, board.as_cells(), phrases)]
        case facts.Loop() | facts.Grave():
            return [phrases.say(_topic(deduction), **found._asdict()), _way_out(found, phrases)]
        case facts.Exclusion(cells=cells, cases=cases):
            listing = [phrases.say("exclusion_case", **case._asdict()) for case in cases]
            return [phrases.say("exclusion", cells=cells, listing=phrases.grammar["semicolon"].join(listing))]
        case facts.Chain():
            return chain_sentences(found, deduction.branches, phrases)
        case facts.CageLastCell():
            return [cages.last_cell(found, phrases)]
        case facts.CageCombination():
            return [cages.combination(found, board, phrases)]
        case facts.CageFit():
            return [
                phrases.say("cage_total", **found._asdict()),
                *cages.fit(found, deduction, board, phrases),
            ]
        case facts.RuleOf45():
            return cages.rule_of_45(found, deduction, board, phrases)
        case facts.Leftovers():
            ending = "leftovers_owed" if deduction.placements else "leftovers_lacking"
            cell = deduction.placements[0][0] if deduction.placements else None
            return [phrases.say(key, cell=cell, **found._asdict()) for key in ("leftovers", ending)]
    return [phrases.say(_topic(deduction), **found._asdict())]


def _way_out(pattern: facts.Loop | facts.Grave, phrases: Phrasebook) -> str:
    way = pattern.way
    key = f"type_{facts.TYPE_NUMBERS[type(way)]}"
    if isinstance(way, facts.Type3):
        key += "_hidden" if way.is_hidden else "_naked"
    return phrases.say(key, roof=pattern.roof, extras=pattern.extras, **way._asdict())

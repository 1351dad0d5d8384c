"""English. `phrasebook` explains the fields."""

GRAMMAR = {
    "space": " ",
    "comma": ", ",
    "semicolon": "; ",
    "and": " and ",
    "or": " or ",
    "clause_comma": ", ",
    "clause_and": ", and ",
    "a": "a {}",
    "a_8": "an 8",
    "a_11": "an 11",
    "box": "box {}",
    "column": "column {}",
    "row": "row {}",
    "window": "window {}",
    "region": "the region at {}",
    "box_plural": "boxes {}",
    "column_plural": "columns {}",
    "row_plural": "rows {}",
    "region_plural": "the regions at {}",
    "diagonal_0": "the diagonal from the top left",
    "diagonal_1": "the diagonal from the top right",
    "cage": "the {} cage at {}",
    "cage_plural": "the cages at {}",
    **{f"its_{kind}": kind for kind in ("row", "column", "box", "region", "diagonal", "window", "cage")},
}

TECHNIQUES = {
    "full_house": ("Full House", "The last empty cell of a box, column or row takes the missing digit."),
    "hidden_single_box": ("Hidden Single in a Box", "A digit has only one place in a box."),
    "hidden_single_line": ("Hidden Single in a Line", "A digit has only one place in a row or column."),
    "direct_pointing": ("Direct Pointing", "Pointing that leaves the digit one place in another box."),
    "direct_claiming": ("Direct Claiming", "Claiming that leaves the digit one place in a parallel line."),
    "direct_hidden_pair": ("Direct Hidden Pair", "A hidden pair that leaves another digit one place in its unit."),
    "naked_single": ("Naked Single", "A cell has only one candidate."),
    "direct_hidden_triple": ("Direct Hidden Triple", "A hidden triple that leaves another digit one place in its unit."),
    "pointing": ("Pointing", "In a box, a digit is confined to one line, so it leaves the rest of that line."),
    "claiming": ("Claiming", "In a line, a digit is confined to one box, so it leaves the rest of that box."),
    "naked_pair": ("Naked Pair", "Two cells of a unit hold only two digits, which leave its other cells."),
    "x_wing": ("X-Wing", "In two lines, a digit is confined to two crossing lines, and leaves the rest of those."),
    "hidden_pair": ("Hidden Pair", "Two digits fit only two cells of a unit, which lose their other candidates."),
    "naked_triple": ("Naked Triple", "Three cells of a unit hold only three digits, which leave its other cells."),
    "swordfish": ("Swordfish", "An X-Wing on three lines."),
    "hidden_triple": ("Hidden Triple", "Three digits fit only three cells of a unit, which lose their other candidates."),
    "xy_wing": ("XY-Wing", "A cell with x or y sees one with x or z and one with y or z. What sees both loses z."),
    "xyz_wing": ("XYZ-Wing", "An XY-Wing whose pivot may also be z. What sees all three cells loses z."),
    "unique_rectangle": ("Unique Rectangle", "Four cells must not be left with two digits that could swap."),
    "unique_loop": ("Unique Loop", "A unique rectangle's argument, on six cells or more."),
    "naked_quad": ("Naked Quad", "Four cells of a unit hold only four digits, which leave its other cells."),
    "jellyfish": ("Jellyfish", "An X-Wing on four lines."),
    "hidden_quad": ("Hidden Quad", "Four digits fit only four cells of a unit, which lose their other candidates."),
    "bug": ("BUG", "Bivalue universal grave: the board must not be left with only pairs, which allow two solutions."),
    "aligned_pair_exclusion": ("Aligned Pair Exclusion", "Two cells cannot take digits that empty a cell seeing both."),
    "x_cycle": ("X-Cycle", "A closed loop of links on one digit. What sees both of its halves loses that digit."),
    "y_cycle": ("Y-Cycle", "A closed loop of cells with two candidates."),
    "x_chain": ("X-Chain", "Links on one digit lead from a candidate to its opposite, as in a Skyscraper."),
    "mixed_cycle": ("Mixed Cycle", "A closed loop with links both in units and in cells."),
    "mixed_chain": ("Forcing Chain", "Links in units or cells lead from a candidate to its opposite, as in an XY-Chain."),
    "aligned_triple_exclusion": ("Aligned Triple Exclusion", "Aligned pair exclusion, on three cells."),
    "nishio": ("Nishio", "Trying one digit in one cell, and following only that digit, ends in a contradiction."),
    "multiple_chain": ("Multiple Forcing Chains", "Every candidate of a cell, or place of a digit, implies the same."),
    "dynamic_chain": ("Dynamic Forcing Chains", "Forcing chains in which earlier eliminations make new singles."),
    "dynamic_plus_chain": ("Dynamic Forcing Chains Plus", "Dynamic chains that also use pointing, claiming, pairs and X-Wing."),
    "common_peer": ("Common Peer", "A cell that sees every place of a digit in a unit cannot hold that digit."),
    "law_of_leftovers": ("Law of Leftovers", "Some lines and as many regions hold the same digits in the cells that they do not share."),
    "cage_last_cell": ("Last Cell of a Cage", "A cage's last empty cell takes what is left of its sum."),
    "cage_combination": ("Cage Combinations", "A digit leaves a cage if it is in no set that makes the sum."),
    "cage_fit": ("Cage Fit", "In two or three cells of a cage, a candidate goes if the others cannot make up the sum."),
    "large_cage_fit": ("Large Cage Fit", "Cage fit, on four cells or more."),
    "cage_must_hold": ("Digit Locked in a Cage", "A digit that a cage must hold leaves the cells that see all its places there."),
    "cage_claiming": ("Cage Claiming", "If a unit has a digit only within one cage, the cage's sets that lack it go."),
    "cage_blocking": ("Blocked Combination", "A set goes if it would take every candidate of a cell that sees the whole cage."),
    "rule_of_45": ("Rule of 45", "A unit's sum, less its cages, gives one cell that is left over or sticks out."),
    "rule_of_45_wide": ("Rule of 45 over Several Units", "The same, for a few lines or boxes taken together."),
    "hidden_cage": ("Hidden Cage", "The rule of 45 gives the sum of two to four cells, which rules out some candidates."),
    "hidden_cage_wide": ("Hidden Cage over Several Units", "The same, for a few lines or boxes taken together."),
    "reveal": ("Reveal", "Where these techniques run out, one digit is taken from the solution."),
}  # fmt: skip

NICKNAMES = {
    "skyscraper": "Skyscraper",
    "two_string_kite": "Two-String Kite",
    "turbot_fish": "Turbot Fish",
    "xy_chain": "XY-Chain",
    "w_wing": "W-Wing",
    "single_in_region": "Hidden Single in a Region",
    "single_in_window": "Hidden Single in a Window",
}

NUDGES = {
    "full_house": "Look at {unit:unit}: it is nearly full.",
    "hidden_single": "Look in {unit:unit} for a digit that fits only one cell.",
    "naked_single": "Look in {box:unit} for a cell that can hold only one digit.",
    "confined": "Look in {unit:unit} for a digit whose places all lie in one other unit too.",
    "confined_direct": "Look in {unit:unit} for a digit whose places line up, and see what that leaves next door.",
    "naked_set": "Look in {unit:unit} for a few cells that share just as few candidates.",
    "hidden_set": "Look in {unit:unit} for a few digits that fit just as few cells.",
    "direct_hidden_set": "Look in {unit:unit} for a few digits that take up as many cells, and see what is left.",
    "fish": "Compare {bases:units}: one digit's places line up.",
    "xy_wing": "Look in {box:unit} for a cell with two candidates that sees two more such cells.",
    "xyz_wing": "Look in {box:unit} for a cell with three candidates that sees two cells with two.",
    "loop": "Starting in {box:unit}, look for cells whose two digits could swap places.",
    "grave": "Nearly every empty cell has two candidates. Look in {box:unit} for one with more.",
    "exclusion": "Starting in {box:unit}, look for cells whose digits, together, could empty another cell.",
    "chain": "Make a guess about a candidate in {box:unit}, and follow where it leads.",
    "forcing_chain": "Starting in {box:unit}, try each of a few options, and see what they agree on.",
    "common_peer": "Look in {unit:unit} for a digit whose places are all seen by one cell outside.",
    "leftovers": "Compare {lines:units} with the regions that nearly fill them.",
    "cage_last_cell": "Look in {box:unit} for a cage with only one empty cell.",
    "cage_combination": "Work out which digits can make the sum of {cage:unit}.",
    "cage_fit": "Try to make the sum of {cage:unit} from its cells' candidates.",
    "cage_must_hold": "Look for a digit that {cage:unit} cannot do without.",
    "cage_claiming": "Look in {unit:unit} for a digit whose places all lie in one cage.",
    "cage_blocking": "Look for a cell that sees all of {cage:unit}, and needs one of its digits.",
    "rule_of_45": "Add up the cages in {houses:units}, and see what is left over or sticks out.",
    "reveal": "No step was found from here. A digit in {box:unit} can be revealed.",
}

_ONLY_PLACE = "In {unit:unit}, only {cell:cell} can hold {digit:a}: "
_BLOCKERS = "the {digit}{blockers:|s} in {blockers:cells} {blockers:rules|rule} out "
_ONLY_DIGIT = "{cell:cell} can only be {digit}: "
_SEEN = "its {around} already hold {seen:all}"
_STRUCK = "{struck:all} {struck:has|have} been removed from its candidates."
_CONFINED = (
    "In {unit:unit}, {digit} can only go in {cells:or_cells}, which {cells:is|are} also in {other:unit}. "
)
_HIDDEN = "In {unit:unit}, the digits {digits:all} fit only in {cells:cells}, so they take up those cells. "
_WING = "{pivot:cell} is {options:or}. If it is {x}, then {left:cell} is {z}. If it is {y}, then {right:cell} is {z}. "
_ESCAPE = "So {roof:or_cells} must be {extras:or}"
_CAGE = "{cage:unit} needs {total} from {cells:cells}."

SENTENCES = {
    "mark": "{digit} in {cell:cell}",
    "removal": "{digits:all} from {cells:cells}",
    "remove": "Remove {marks:removals}.",
    "typed_name": "{name}, Type {type}",
    "full_house": "{cell:cell} is the last empty cell of {unit:unit}, and {digit} is the only digit missing there.",
    "hidden_single_seen": _ONLY_PLACE + _BLOCKERS + "its other cells.",
    "hidden_single_struck": _ONLY_PLACE + "{digit} has been removed from {struck:cells}.",
    "hidden_single_seen_struck": _ONLY_PLACE + "{digit} has been removed from {struck:cells}, and " + _BLOCKERS + "the rest.",
    "naked_single_seen": _ONLY_DIGIT + _SEEN + ".",
    "naked_single_struck": _ONLY_DIGIT + _STRUCK,
    "naked_single_seen_struck": _ONLY_DIGIT + _SEEN + ", and " + _STRUCK,
    "confined": _CONFINED + "So no other cell of {other:unit} can be {digit}.",
    "confined_direct": _CONFINED + "That rules out the rest of {other:unit}, "
    "and leaves {cell:cell} as the only place for {digit} in {parallel:unit}.",
    "naked_set": "In {unit:unit}, {cells:cells} have only {digits:all} between them, "
    "so they use those digits up, and no other cell there can hold one.",
    "hidden_set": _HIDDEN + "No other digit can go in them.",
    "direct_hidden_set": _HIDDEN + "That leaves {cell:cell} as the only place for {digit} there.",
    "fish": "In {bases:units}, {digit} can only go in {covers:units}: in {cells:or_cells}. "
    "Each of {bases:units} needs {digit:a}, and between them they supply every {digit} of {covers:units}.",
    "xy_wing": _WING + "Either way, a cell that sees both {left:cell} and {right:cell} cannot be {z}.",
    "xyz_wing": _WING + "So one of the three is {z}, and a cell that sees them all cannot be.",
    "loop": "If {loop:cells} held only {pair:all}, those digits could swap, and the puzzle would have two solutions.",
    "grave": "Without {marks:marks}, every empty cell would have two candidates and every candidate two places "
    "in each unit, so the puzzle could not have just one solution.",
    "type_1": _ESCAPE + ".",
    "type_2": _ESCAPE + ", and a cell that sees them all cannot be.",
    "type_3_naked": _ESCAPE + ". That cell and {partners:cells} then use up {digits:all} in {unit:unit}.",
    "type_3_hidden": _ESCAPE + ", which leaves only one of them for {digits:or}. In {unit:unit}, those digits "
    "fit nowhere else but {partners:cells}, so {partners:that cell|those cells} can hold nothing else.",
    "type_4": _ESCAPE + ". In {unit:unit}, {digit} fits only in those two cells, so the other one is {digit}.",
    "exclusion": "Take {cells:cells} together. These choices would leave a cell that sees them with no candidate: "
    "{listing}. A candidate goes if every choice with it is one of these, or repeats a digit in a unit.",
    "exclusion_case": "{marks:marks} (empties {cell:cell})",
    "on": "{cell:cell} is {digit}",
    "off": "{cell:cell} is not {digit}",
    "off_by_earlier": "{claim} (as {cause})",
    "off_by_pattern": "{claim} ({name} on {digits:all} in {cells:cells})",
    "last_digit": "{cell:cell} must be {digit}",
    "last_place": "the {digit} of {unit:unit} is in {cell:cell}",
    "suppose": "Suppose {claim}.",
    "because": "Then {causes}, so {result}.",
    "then": "Then {result}.",
    "either_way": "Either {cell:cell} is {digit} or it is not.",
    "every_candidate": "{cell:cell} is {digits:or}.",
    "every_place": "The {digit} of {unit:unit} is in {cells:or_cells}.",
    "agreement": "In every case, {proved}.",
    "contradiction": "But {cell:cell} cannot both be {digit} and not be {digit}. So {proved}.",
    "cycle": "That closes a loop, which also runs backwards. So either {on:marks} are all true, or {off:marks} are. "
    "A cell outside the loop that sees the same digit in both sets cannot hold it.",
    "common_peer": "In {unit:unit}, {digit} can only go in {cells:or_cells}. A cell that sees them all cannot be {digit}.",
    "leftovers": "Between them, {lines:units} hold the same digits as {regions:units}. Take away the cells that they share, "
    "and the two sets of leftovers still hold the same digits: {known:cells} on one side, and {affected:cells} on the other.",
    "leftovers_lacking": "There can be no {digit} in {known:or_cells}, so there is none in {affected:or_cells}.",
    "leftovers_owed": "The first set has {digit:a}, and in the second only {cell:cell} can hold one.",
    "cage_of_one": "{cell:cell} is a cage by itself, so it is {digit}.",
    "cage_last_cell": "{cell:cell} is the last empty cell of {cage:unit}. The rest of the cage makes {placed}, which leaves {digit}.",
    "cage_total": _CAGE,
    "cage_sets": "With no digit repeated, that can only be {sets:sums}.",
    "cage_sets_left": "They can still take only {digits:all}, so with no digit repeated, that must be {sets:sums}.",
    "cage_many_sets": "They can still take only {digits:all}, and some of those are in no set with that sum.",
    "ways": "With their candidates, and in that order, they can only be {ways:sums}.",
    "no_way": "If {cell:cell} were {digits:or}, then {others:cells} would have to make {rests:or}, "
    "which {others:its|their} candidates cannot do without repeating a digit.",
    "cage_must_hold": _CAGE + " Their candidates allow only {sets:sums}, so the cage must hold {digit:a}, "
    "in {places:or_cells}. A cell that sees {places:it|them all} cannot be {digit}.",
    "cage_claiming": "In {unit:unit}, {digit} can only go in {places:or_cells}, so {cage:unit} holds {digit:a}. "
    "It needs {total} from {cells:cells}, and with {digit:a} their candidates allow only {sets:sums}.",
    "cage_blocking": _CAGE + " {blocker:cell} sees them all and is {digits:or}, so they cannot use up {digits:all}. "
    "Their candidates then allow only {sets:sums}.",
    "houses_total": "{houses:units} must add up to {whole}. The digits there make {placed}, so the empty cells need {left}.",
    "houses_total_empty": "{houses:units} must add up to {whole}.",
    "innies": "The empty cells of {cages:units} all lie there, and need {needs}. That leaves {total} for {cells:cells}.",
    "outies": "{cages:units} {cages:covers|cover} those cells, and {cages:its|their} empty cells need {needs}. "
    "The extra {total} goes in {cells:cells}, which {cells:sticks|stick} out.",
    "reveal": "No technique on the ladder found a step within the work limit. "
    "This digit comes from search, not from reasoning: {cell:cell} is {digit}.",
}  # fmt: skip

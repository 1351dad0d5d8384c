"""Unique rectangles and loops: cells that, left with the same two digits, could swap them."""

from service.sudoku.logic import tables
from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Deduction
from service.sudoku.logic.masks import MEMBERS
from service.sudoku.logic.techniques import deadly_patterns

LOOP_RATINGS = {4: 45, 6: 46, 8: 47}
LONG_LOOP_RATING = 50


def unique_loop(board: Board) -> Deduction | None:
    """The lowest rating wins, then the lowest type."""
    found: list[Deduction] = []
    for start in range(81):
        if tables.SIZE[board.candidates[start]] == 2:
            extend(board, [start], 0, units_of(start), 0, 0, found)
    return min(found, key=_order) if found else None


def _order(deduction: Deduction) -> tuple[int, str]:
    return deduction.rating, deduction.argument[:6]


def units_of(cell: int) -> int:
    return 1 << tables.UNIT_OF[cell][0] | 1 << tables.UNIT_OF[cell][1] | 1 << tables.UNIT_OF[cell][2]


def extend(
    board: Board, loop: list[int], odd: int, even: int, roofs: int, extras: int, found: list[Deduction]
) -> None:
    """Add cells until each unit that the loop visits has two: an odd one and an even one.

    `odd` and `even` are masks of units. `roofs` counts the cells with `extras`.
    """
    start = loop[0]
    pair = board.candidates[start]
    if odd == even:
        found.extend(deductions(board, sorted(loop), pair, extras))
        return
    unit = 0
    while not (odd ^ even) >> unit & 1:
        unit += 1
    needs_odd = even >> unit & 1
    for place in range(9):
        cell = tables.CELL_AT[unit][place]
        more = board.candidates[cell] & ~pair
        if board.candidates[cell] & pair != pair or units_of(cell) & (odd if needs_odd else even):
            continue
        if cell in loop or (not more and cell < start):  # each loop is met from its first plain cell
            continue
        if roofs + (more != 0) <= 2 or tables.SIZE[extras | more] == 1:
            now_odd = odd | units_of(cell) if needs_odd else odd
            now_even = even if needs_odd else even | units_of(cell)
            extend(board, [*loop, cell], now_odd, now_even, roofs + (more != 0), extras | more, found)


def deductions(board: Board, loop: list[int], pair: int, extras: int) -> list[Deduction]:
    roof = [cell for cell in loop if board.candidates[cell] != pair]
    options: list[tuple[int, deadly_patterns.Escape | None]] = []
    if len(roof) == 1:
        options.append((0, deadly_patterns.lone_cell(board, roof[0], extras)))
    elif tables.SIZE[extras] == 1:
        options.append((0, deadly_patterns.lone_digit(board, roof, extras)))
    if len(roof) == 2:
        options += two_cell_escapes(board, roof, pair, extras)
    found = []
    for surcharge, escape in options:
        if escape is not None:
            argument, facts, eliminations = escape
            facts |= {"loop": loop, "pair": MEMBERS[pair], "roof": roof, "extras": MEMBERS[extras]}
            technique = "unique_rectangle" if len(loop) == 4 else "unique_loop"
            rating = LOOP_RATINGS.get(len(loop), LONG_LOOP_RATING) + surcharge
            found.append(Deduction(technique, rating, argument, facts, loop, (), eliminations))
    return found


def two_cell_escapes(
    board: Board, roof: list[int], pair: int, extras: int
) -> list[tuple[int, deadly_patterns.Escape | None]]:
    """Types 3 and 4, each with what it adds to the rating."""
    first = board.candidates[roof[0]] & extras
    second = board.candidates[roof[1]] & extras
    options = []
    for unit, places in deadly_patterns.shared_units(roof):
        for digit in MEMBERS[pair]:
            options.append((0, deadly_patterns.locked_digit(board, unit, places, digit, (first, second))))
        if tables.SIZE[extras] > 1:
            blanks = tables.SIZE[board.empty[unit]]
            for size in range(tables.SIZE[extras], blanks // 2 + 1):
                options.append(
                    (size - 1, deadly_patterns.naked_set(board, unit, places, extras, first & second, size))
                )
                if 2 * size < blanks:
                    options.append(
                        (size - 2, deadly_patterns.hidden_set(board, unit, places, pair, extras, size))
                    )
    return options

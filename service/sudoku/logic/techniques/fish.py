"""X-Wing, Swordfish and Jellyfish: in n lines, a digit is confined to n crossing lines."""

from service.sudoku.logic import facts, masks
from service.sudoku.logic.board import Board
from service.sudoku.logic.deduction import Deduction, Finds
from service.sudoku.logic.techniques import locked

NAMES = {2: "x_wing", 3: "swordfish", 4: "jellyfish"}


def fish(size: int, board: Board, finds: Finds) -> bool:
    columns = board.layout.first_column
    rows = board.layout.first_row
    return fish_in(size, board, finds, columns, rows) or fish_in(size, board, finds, rows, columns)


def fish_in(size: int, board: Board, finds: Finds, first_base: int, first_cover: int) -> bool:
    layout = board.layout
    options = [0] * 17
    for digit in range(1, layout.size + 1):
        open_lines = 0
        for line in range(layout.size):
            options[line] = board.places[first_base + line][digit]
            open_lines += options[line] != 0
        if open_lines < 2 * size and not finds.is_thorough:  # the other lines would hold a smaller fish
            continue
        eligible = locked.eligible_items(options, layout.size, size)
        lines = locked.next_set(options, eligible, size, 0)
        while lines:
            crossing = locked.merged(options, lines)
            if locked.merged(options, layout.all_places & ~lines) & crossing:
                bases = [first_base + index for index in masks.members(lines)]
                covers = [first_cover + index for index in masks.members(crossing)]
                if finds.add(describe(board, digit, bases, covers)):
                    return True
            lines = locked.next_set(options, eligible, size, lines)
    return False


def describe(board: Board, digit: int, bases: list[int], covers: list[int]) -> Deduction:
    cells = sorted([cell for base in bases for cell in board.holders(base, digit)])
    victims = sorted([cell for cover in covers for cell in board.holders(cover, digit) if cell not in cells])
    found = facts.Fish(digit, bases, covers, cells)
    return Deduction(NAMES[len(bases)], found, cells, bases + covers, board.marks(victims, 1 << digit))

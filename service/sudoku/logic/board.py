"""Digits and candidates, indexed both by cell and by unit, and kept in step."""

from collections.abc import Iterable, Sequence

from service.sudoku.logic import masks, tables

ALL_DIGITS = masks.ALL_DIGITS  # as a C constant


class Board:
    def __init__(self) -> None:
        self.digits = [0] * 81
        self.candidates = [0] * 81  # by cell, a mask of digits
        self.places = [[0] * 10 for _ in range(27)]  # by unit and digit, a mask of places
        self.lone = [0] * 27  # by unit, the digits that have just one place
        self.empty = [0] * 27  # by unit, the places of its blanks
        self.blanks = 0

    def load(self, cells: Sequence[int]) -> None:
        """Start from a grid with no repeated digit."""
        used = [0] * 27
        for unit in range(27):
            self.empty[unit] = self.lone[unit] = 0
            for digit in range(10):
                self.places[unit][digit] = 0
            for place in range(9):
                used[unit] |= 1 << cells[tables.CELL_AT[unit][place]]
        self.blanks = 0
        for cell in range(81):
            self.digits[cell] = cells[cell]
            self.candidates[cell] = 0
            if not cells[cell]:
                taken = 0
                for kind in range(3):
                    taken |= used[tables.UNIT_OF[cell][kind]]
                self.open_cell(cell, ALL_DIGITS & ~taken)
        for unit in range(27):
            for digit in range(1, 10):
                self.lone[unit] |= (tables.SIZE[self.places[unit][digit]] == 1) << digit

    def open_cell(self, cell: int, digits: int) -> None:
        self.blanks += 1
        self.candidates[cell] = digits
        for kind in range(3):
            self.empty[tables.UNIT_OF[cell][kind]] |= tables.PLACE_BIT[cell][kind]
        while digits:
            for kind in range(3):
                self.places[tables.UNIT_OF[cell][kind]][tables.LOWEST[digits]] |= tables.PLACE_BIT[cell][kind]
            digits &= digits - 1

    def copy(self, source: "Board") -> None:
        self.blanks = source.blanks
        for cell in range(81):
            self.digits[cell] = source.digits[cell]
            self.candidates[cell] = source.candidates[cell]
        for unit in range(27):
            self.lone[unit] = source.lone[unit]
            self.empty[unit] = source.empty[unit]
            for digit in range(10):
                self.places[unit][digit] = source.places[unit][digit]

    def eliminate(self, cell: int, digit: int) -> None:
        self.candidates[cell] &= ~(1 << digit)
        for kind in range(3):
            unit = tables.UNIT_OF[cell][kind]
            left = self.places[unit][digit] & ~tables.PLACE_BIT[cell][kind]
            self.places[unit][digit] = left
            self.lone[unit] = self.lone[unit] & ~(1 << digit) | (tables.SIZE[left] == 1) << digit

    def keep_only(self, cell: int, digits: int) -> None:
        while self.candidates[cell] & ~digits:
            self.eliminate(cell, tables.LOWEST[self.candidates[cell] & ~digits])

    def place(self, cell: int, digit: int) -> None:
        self.digits[cell] = digit
        self.blanks -= 1
        self.keep_only(cell, 0)
        for kind in range(3):
            unit = tables.UNIT_OF[cell][kind]
            self.empty[unit] &= ~tables.PLACE_BIT[cell][kind]
            while self.places[unit][digit]:
                self.eliminate(self.first_cell(unit, self.places[unit][digit]), digit)

    def first_cell(self, unit: int, places: int) -> int:
        return tables.CELL_AT[unit][tables.LOWEST[places]]

    def tightest_cell(self) -> int:
        """The first blank with the fewest candidates."""
        best = fewest = 10
        for cell in range(81):
            if 0 < tables.SIZE[self.candidates[cell]] < fewest:
                best = cell
                fewest = tables.SIZE[self.candidates[cell]]
        return best

    def digits_at(self, unit: int, places: int) -> int:
        """Every candidate of these cells."""
        digits = 0
        for digit in range(1, 10):
            digits |= (self.places[unit][digit] & places != 0) << digit
        return digits

    def places_of(self, unit: int, digits: int) -> int:
        """Every place of these digits."""
        places = 0
        while digits:
            places |= self.places[unit][tables.LOWEST[digits]]
            digits &= digits - 1
        return places

    def candidates_of(self, cell: int) -> int:
        return self.candidates[cell]

    def marks(self, cells: Iterable[int], digits: int) -> list[tuple[int, int]]:
        """Those of the digits that are still candidates in the cells."""
        found = []
        for cell in cells:
            left = self.candidates[cell] & digits
            while left:
                found.append((cell, tables.LOWEST[left]))
                left &= left - 1
        return found

    def as_cells(self) -> bytes:
        return bytes(self.digits[:81])

"""A position as 27 bit masks, and the deductions that the fast search makes at every node.

A band is three rows. A slot, `band * 9 + digit - 1`, stands for one digit in one band, and
`places[slot]` has a bit for each cell of the band that may still hold the digit. A triad is the
three cells that a row and a box share.

    bit    0  1  2 |  3  4  5 |  6  7  8        triad   0 | 1 | 2
           9 10 11 | 12 13 14 | 15 16 17                3 | 4 | 5
          18 19 20 | 21 22 23 | 24 25 26                6 | 7 | 8

A digit stands in three triads of a band, one in each row and each box. There are six such
matchings. Keeping only the triads of the matchings that are still possible finds hidden singles
and locked candidates in one table look-up.
"""

from collections.abc import MutableSequence, Sequence
from itertools import permutations

ROW = 0o777
BAND = 0o777_777_777
FIRST_COLUMN = 0o001_001_001
FIRST_BOX = 0o007_007_007
NONE = -1


def _triads_of_row(row: int) -> int:
    return sum(1 << box for box in range(3) if row >> 3 * box & 7)


def _cells_on_matchings(triads: int) -> int:
    cells = 0
    for boxes in permutations(range(3)):
        matching = [3 * row + box for row, box in enumerate(boxes)]
        if all(triads >> triad & 1 for triad in matching):
            cells |= sum(7 << 3 * triad for triad in matching)
    return cells


def _cells_left_to_other_bands(columns: int) -> int:
    """A box that needs its digit in one column takes that column from the other bands."""
    in_boxes = [columns & 7 << 3 * box for box in range(3)]
    return BAND & ~(sum(in_box for in_box in in_boxes if in_box.bit_count() == 1) * FIRST_COLUMN)


TRIADS_OF_ROW = [_triads_of_row(row) for row in range(512)]
CELLS_ON_MATCHINGS = [_cells_on_matchings(triads) for triads in range(512)]
LEFT_TO_OTHER_BANDS = [_cells_left_to_other_bands(columns) for columns in range(512)]
IF_ALONE = [row if row.bit_count() == 1 else 0 for row in range(512)]
ROW_UNLESS_GIVEN = [row or ROW for row in range(512)]
BIT_COUNT = [row.bit_count() for row in range(512)]
BAND_PEERS = [(ROW << bit // 9 * 9 | FIRST_BOX << bit % 9 // 3 * 3) & ~(1 << bit) for bit in range(27)]
COLUMN_OF_BIT = [FIRST_COLUMN << bit % 9 for bit in range(27)]
SLOT_BIT = [1 << slot for slot in range(27)]
BAND_OF = [slot // 9 for slot in range(27)]  # looked up, because `narrow` has no time to divide
NEXT_BAND = [(slot + 9) % 27 for slot in range(27)]
PREVIOUS_BAND = [(slot + 18) % 27 for slot in range(27)]

# A de Bruijn sequence: multiplying by each power of two leaves different top five bits.
DE_BRUIJN = 0x077CB531
BIT_AT_WINDOW = sorted(range(32), key=lambda bit: DE_BRUIJN << bit >> 27 & 31)


def lowest_bit(mask: int) -> int:
    return BIT_AT_WINDOW[(mask & -mask) * DE_BRUIJN >> 27 & 31]


def count_bits(mask: int) -> int:
    return BIT_COUNT[mask & ROW] + BIT_COUNT[mask >> 9 & ROW] + BIT_COUNT[mask >> 18]


class Position:
    def __init__(self) -> None:
        self.places = [0] * 27
        self.narrowed = [0] * 27  # each mask as `narrow` last left it, to skip the unchanged
        self.open = [0] * 3  # by band, the cells that are not settled
        self.pairs = [0] * 3  # by band, the cells with two candidates
        self.child: Position | None = None

    def load(self, cells: Sequence[int]) -> None:
        """Each given takes its cell and its row. `settle` does the rest, and finds any repeat."""
        for band in range(3):
            start = band * 9
            blanks = 0
            for slot in range(start, start + 9):
                self.places[slot] = 0
                self.narrowed[slot] = BAND
            for bit in range(27):
                digit = cells[band * 27 + bit]
                # No branch, as givens fall unpredictably: a blank adds nothing to the first slot.
                is_given = digit != 0
                self.places[start + digit - is_given] |= is_given << bit
                blanks |= (not is_given) << bit
            for slot in range(start, start + 9):
                givens = self.places[slot]
                rows = ROW_UNLESS_GIVEN[givens & ROW] | ROW_UNLESS_GIVEN[givens >> 9 & ROW] << 9
                self.places[slot] = givens | blanks & (rows | ROW_UNLESS_GIVEN[givens >> 18] << 18)
            self.open[band] = BAND

    def fork(self) -> "Position":
        """A copy to guess in. Each depth of the search reuses one object."""
        if self.child is None:
            self.child = Position()
        child = self.child
        for slot in range(27):
            child.places[slot] = self.places[slot]
            child.narrowed[slot] = self.narrowed[slot]
        for band in range(3):
            child.open[band] = self.open[band]
        return child

    def place(self, slot: int, bit: int) -> None:
        self.places[slot] &= ~BAND_PEERS[bit]

    def forbid(self, slot: int, bit: int) -> None:
        self.places[slot] &= ~(1 << bit)

    def is_solved(self) -> bool:
        return not self.open[0] | self.open[1] | self.open[2]

    def settle(self) -> bool:
        """Deduce until nothing changes. False on a contradiction."""
        while True:
            changed = self.changed_slots()
            while changed:
                while changed:
                    if not self.narrow(lowest_bit(changed)):
                        return False
                    changed &= changed - 1
                changed = self.changed_slots()
            singles = self.place_naked_singles()
            if singles <= 0:
                return singles == 0

    def changed_slots(self) -> int:
        changed = 0
        for slot in range(27):
            # -True has every bit set. With no branch, the compiler compares several slots at once.
            changed |= SLOT_BIT[slot] & -(self.places[slot] != self.narrowed[slot])
        return changed

    def narrow(self, slot: int) -> bool:
        """Apply the matchings to one digit in one band, and tell the other masks what follows."""
        mask = self.places[slot]
        triads = TRIADS_OF_ROW[mask & ROW] | TRIADS_OF_ROW[mask >> 9 & ROW] << 3
        mask &= CELLS_ON_MATCHINGS[triads | TRIADS_OF_ROW[mask >> 18] << 6]
        if not mask:
            return False
        top = mask & ROW
        middle = mask >> 9 & ROW
        bottom = mask >> 18
        left_to_others = LEFT_TO_OTHER_BANDS[top | middle | bottom]
        self.places[NEXT_BAND[slot]] &= left_to_others
        self.places[PREVIOUS_BAND[slot]] &= left_to_others

        unsettled = BAND ^ (IF_ALONE[top] | IF_ALONE[middle] << 9 | IF_ALONE[bottom] << 18)
        band = BAND_OF[slot]
        self.open[band] &= unsettled
        for digit in range(9):
            self.places[band * 9 + digit] &= unsettled
        self.places[slot] = mask
        self.narrowed[slot] = mask
        return True

    def place_naked_singles(self) -> int:
        """Return how many were placed, or NONE if a cell has no candidate. Also finds `pairs`."""
        placed = 0
        for band in range(3):
            once = twice = thrice = 0
            for digit in range(9):
                mask = self.places[band * 9 + digit]
                thrice |= twice & mask
                twice |= once & mask
                once |= mask
            if once != BAND:
                return NONE
            self.pairs[band] = twice & ~thrice
            singles = self.open[band] & ~twice
            while singles:
                bit = lowest_bit(singles)
                singles &= singles - 1
                slot = self.first_slot(band, bit)
                if slot == NONE:
                    return NONE
                self.place(slot, bit)
                placed += 1
        return placed

    def first_slot(self, band: int, bit: int) -> int:
        """The mask of a cell's lowest candidate, or NONE."""
        digits = 0
        for digit in range(9):
            digits |= (self.places[band * 9 + digit] >> bit & 1) << digit
        return band * 9 + lowest_bit(digits) if digits else NONE

    def cell_to_guess(self) -> int:
        """The two-candidate cell with the most open peers, where a guess settles most."""
        any_pairs = self.pairs[0] | self.pairs[1] | self.pairs[2]
        best_cell = best_score = NONE
        for band in range(3):
            choices = self.pairs[band] if any_pairs else self.open[band]
            above = self.open[(band + 1) % 3]
            below = self.open[(band + 2) % 3]
            while choices:
                bit = lowest_bit(choices)
                choices &= choices - 1
                column = COLUMN_OF_BIT[bit]
                score = count_bits(self.open[band] & BAND_PEERS[bit])
                score += count_bits(above & column) + count_bits(below & column)
                if not any_pairs:
                    score += 32 * (9 - self.count_candidates(band, bit))  # outweighs any peers
                if score > best_score:
                    best_cell = band * 27 + bit
                    best_score = score
        return best_cell

    def count_candidates(self, band: int, bit: int) -> int:
        count = 0
        for digit in range(9):
            count += self.places[band * 9 + digit] >> bit & 1
        return count

    def write_solution(self, cells: MutableSequence[int]) -> None:
        for slot in range(27):
            mask = self.places[slot]
            for _ in range(3):
                cells[slot // 9 * 27 + lowest_bit(mask)] = slot % 9 + 1
                mask &= mask - 1

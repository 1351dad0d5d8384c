"""The tables of one `Rules`, as C arrays that are as large as the largest board needs."""

from collections.abc import Sequence
from functools import lru_cache

from service.sudoku.logic import masks
from service.sudoku.rules import Rules

NO_CAGE = -1
MOST_CELLS = 256
MOST_HOUSES = 50  # at size 16 with diagonals
INTERPRETED = __file__.endswith(".py")  # compiled, an object's arrays are there already, as zeros


def zeros(count: int) -> list[int]:
    return [0] * count


def table(rows: int, columns: int) -> list[list[int]]:
    return [zeros(columns) for _ in range(rows)]


class Layout:
    def __init__(self, rules: Rules) -> None:
        if INTERPRETED:
            self.cell_at = table(MOST_HOUSES, 16)  # by house and place
            self.overlap = table(MOST_HOUSES, MOST_HOUSES)  # the places of one house that lie in another
            self.house_count = zeros(MOST_CELLS)
            self.house_of = table(MOST_CELLS, 5)  # by cell: its box, column and row, then any others
            self.place_bit = table(MOST_CELLS, 5)  # its place in each of those
            self.peer_count = zeros(MOST_CELLS)
            self.peers = table(rules.area, 96)
            self.sees = table(rules.area, rules.area)
            self.cage_of = zeros(MOST_CELLS)
            self.cage_sum = zeros(MOST_CELLS)
            self.cage_size = zeros(MOST_CELLS)
            self.cage_cells = table(len(rules.cages), 16)
        self.rules = rules
        self.size = rules.size
        self.area = rules.area
        self.all_places = (1 << self.size) - 1
        self.all_digits = self.all_places << 1
        self.houses = len(rules.shape.houses)
        self.cages = len(rules.cages)
        self.first_column = self.size + 4 * rules.windows  # the houses before it are boxes, or like boxes
        self.first_row = self.first_column + self.size
        self.fill_houses(rules.shape.house_cells, rules.shape.houses_of)
        self.fill_cages(rules)
        self.fill_peers()

    def fill_houses(self, house_cells: Sequence[Sequence[int]], houses_of: Sequence[Sequence[int]]) -> None:
        for cell in range(self.area):
            self.house_count[cell] = len(houses_of[cell])
            for index in range(self.house_count[cell]):
                self.house_of[cell][index] = houses_of[cell][index]
        for house in range(self.houses):
            for place in range(self.size):
                cell = house_cells[house][place]
                self.cell_at[house][place] = cell
                for index in range(self.house_count[cell]):
                    other = self.house_of[cell][index]
                    self.overlap[house][other] |= 1 << place
                    if other == house:
                        self.place_bit[cell][index] = 1 << place

    def fill_cages(self, rules: Rules) -> None:
        for cell in range(self.area):
            self.cage_of[cell] = NO_CAGE
        for cage in range(self.cages):
            self.cage_sum[cage] = rules.cages[cage].sum
            for cell in rules.cage_cells[cage]:
                self.cage_of[cell] = cage
                self.cage_cells[cage][self.cage_size[cage]] = cell
                self.cage_size[cage] += 1

    def fill_peers(self) -> None:
        for cell in range(self.area):
            for index in range(self.house_count[cell]):
                for place in range(self.size):
                    self.sees[cell][self.cell_at[self.house_of[cell][index]][place]] = 1
            cage = self.cage_of[cell]
            if cage != NO_CAGE:
                for place in range(self.cage_size[cage]):
                    self.sees[cell][self.cage_cells[cage][place]] = 1
            self.sees[cell][cell] = 0
            for other in range(self.area):
                self.peers[cell][self.peer_count[cell]] = other
                self.peer_count[cell] += self.sees[cell][other]

    def is_plain(self, cell: int) -> bool:
        """Whether only a box, a column and a row bind it. Arguments from uniqueness need that."""
        return self.house_count[cell] == 3 and self.cage_of[cell] == NO_CAGE

    def cells_at(self, house: int, places: int) -> list[int]:
        cells = []
        while places:
            cells.append(self.cell_at[house][masks.LOWEST[places]])
            places &= places - 1
        return cells

    def common_peers(self, cells: list[int]) -> list[int]:
        first = cells[0]
        common = []
        for index in range(self.peer_count[first]):
            peer = self.peers[first][index]
            for cell in cells:
                if not self.sees[cell][peer]:
                    break
            else:
                common.append(peer)
        return common


@lru_cache(maxsize=16)
def layout_of(rules: Rules) -> Layout:
    return Layout(rules)

"""The geometry and bit tricks as C arrays. Only compiled modules can read these.

A set of digits is a mask with bit 1 to 9 for each. A place is a cell's position in a unit, 0 to 8,
and a set of places is a mask too. A cell's three units are told apart by kind: box, column, row.
"""

from service.sudoku import geometry

SIZE = [mask.bit_count() for mask in range(1024)]
LOWEST = [(mask & -mask).bit_length() - 1 for mask in range(1024)]

CELL_AT = geometry.UNIT_CELLS
UNIT_OF = geometry.UNITS_OF
PLACE_BIT = [
    [1 << geometry.UNIT_CELLS[unit].index(cell) for unit in geometry.UNITS_OF[cell]] for cell in range(81)
]
PEERS = geometry.PEERS
SEES = [[int(other in peers) for other in range(81)] for peers in geometry.PEERS]

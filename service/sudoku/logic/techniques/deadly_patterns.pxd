cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.techniques cimport locked

@cython.locals(first=int, cell=int)
cpdef list shared_houses(Board board, roof)
cpdef lone_cell(Board board, int cell, int extras)
cpdef lone_digit(Board board, list roof, int extra)
cpdef naked_set(Board board, int house, int roof, int extras, int sure, int size)
cpdef hidden_set(Board board, int house, int roof, int pair, int extras, int size)
cpdef locked_digit(Board board, int house, int roof, int digit, extras)

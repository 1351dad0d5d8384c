cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.techniques cimport locked

@cython.locals(cell=int)
cpdef list shared_units(roof)
cpdef naked_set(Board board, int unit, int roof, int extras, int sure, int size)
cpdef hidden_set(Board board, int unit, int roof, int pair, int extras, int size)
cpdef locked_digit(Board board, int unit, int roof, int digit, extras)

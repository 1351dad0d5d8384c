cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.techniques cimport locked

@cython.locals(options=cython.short[10])
cpdef naked_set(Board board, int size)
cpdef hidden_set(Board board, int size)
cpdef direct_hidden_set(Board board, int size)

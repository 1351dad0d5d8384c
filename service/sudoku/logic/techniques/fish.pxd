cimport cython

from service.sudoku.logic.board cimport Board
from service.sudoku.logic.techniques cimport locked

cpdef fish(Board board, int size)
@cython.locals(options=cython.short[10], open_lines=int)
cdef fish_in(Board board, int size, int base, int cover)

cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds

@cython.locals(colors=cython.int[256], own=int)
cpdef bint simple_coloring(Board board, Finds finds) except -1
@cython.locals(cell=int, index=int)
cdef list spread(Board board, int digit, list cells, int* colors)
@cython.locals(cell=int)
cdef bint conclude(Board board, Finds finds, int digit, list links, list first, list second) except -1
@cython.locals(other=int)
cdef int first_seen(Board board, int cell, list others) except -2

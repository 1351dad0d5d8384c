cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds
from service.sudoku.logic.techniques cimport locked

@cython.locals(options=cython.int[17])
cpdef bint naked_set(int size, Board board, Finds finds) except -1
@cython.locals(options=cython.int[17])
cpdef bint hidden_set(int size, Board board, Finds finds) except -1
@cython.locals(options=cython.int[17])
cpdef bint direct_hidden_set(int size, Board board, Finds finds) except -1
cdef int eligible_digits(Board board, int house, int size, int* options) noexcept

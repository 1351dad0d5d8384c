cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds

cdef int NONE

@cython.locals(watchers=cython.short[96], is_new=bint, count=int)
cpdef bint aligned_exclusion(int size, Board board, Finds finds) except -1
cdef bint is_small(Board board, int cell, int size) noexcept
@cython.locals(at_risk=cython.int[96], any_third=int, thirds=int, risks=int, left=int, index=int, is_whole=bint)
cdef bint excludes(Board board, int first, int second, int third, const short* watchers, int count) noexcept
cdef Deduction describe(Board board, list cells)

cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board

cdef int NONE

@cython.locals(watchers=cython.short[20], is_new=bint)
cpdef aligned_exclusion(Board board, int size)
cdef bint is_small(Board board, int cell, int size) noexcept
@cython.locals(at_risk=cython.short[20], any_third=int, thirds=int, risks=int, left=int, index=int, is_whole=bint)
cdef bint excludes(Board board, int first, int second, int third, const short* watchers, int count) noexcept

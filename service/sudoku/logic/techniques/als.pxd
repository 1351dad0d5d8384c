cimport cython

from service.sudoku.logic cimport layout as layouts
from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds
from service.sudoku.logic.techniques cimport locked

cdef int MOST_SETS, LARGEST, ANY_SIZE, MOST_WORK

@cython.locals(search=SetSearch)
cpdef bint als_xz(Board board, Finds finds) except -1
@cython.locals(search=SetSearch)
cpdef bint als_xy_wing(Board board, Finds finds) except -1

@cython.final
cdef class SetSearch:
    cdef Board board
    cdef Finds finds
    cdef object shortlist
    cdef int count, largest
    cdef int[600] house, places, digits
    cdef int[600][256] sees

    cdef start(self, Board board, Finds finds)
    @cython.locals(options=cython.int[17])
    cdef void add_sets(self, int house, int size) noexcept
    cdef bint is_within_a_box(self, int line, int places) noexcept
    cdef void add(self, int house, int places) noexcept
    cdef inline int size(self, int own) noexcept
    @cython.locals(digits=int)
    cdef inline int restricted(self, int one, int other) noexcept
    @cython.locals(seen=int)
    cdef int seen_by_both(self, int one, int other, int digits) noexcept
    cdef list victims(self, int one, int other, int digits)
    @cython.locals(links=int)
    cdef try_pairs(self)
    @cython.locals(wings=cython.int[600], links=cython.int[600], count=int)
    cdef try_wings(self, int middle)
    @cython.locals(x=int, y=int, shared=int)
    cdef try_wing(self, int one, int middle, int other, int xs, int ys)
    @cython.locals(size=int, own=int)
    cdef offer(self, tuple sets, tuple links, list gone)
    @cython.locals(own=int)
    cpdef describe(self, tuple pattern, list gone)

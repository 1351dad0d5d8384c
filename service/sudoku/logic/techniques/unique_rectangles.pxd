cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds

ctypedef unsigned long long Houses

cdef int MOST_TRIES, LARGEST_SET

cpdef bint unique_loops(Board board, Finds finds) except -1

@cython.final
cdef class LoopSearch:
    cdef Board board
    cdef int pair, tries
    cdef bint is_coach
    cdef list loop, found

    @cython.locals(houses=Houses, bit=Houses)
    cdef Houses houses_of(self, int cell) noexcept
    @cython.locals(house=int, needs_odd=bint)
    cdef extend(self, Houses odd, Houses even, int roofs, int extras)
    cdef bint may_be_hidden(self) except -1
    @cython.locals(cell=int)
    cdef conclude(self, list loop, int extras)
    @cython.locals(house=int, blanks=int, size=int)
    cdef list two_cell_outcomes(self, list roof, int extras)

cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.techniques cimport singles

cdef int[3] SINGLE_RATINGS

@cython.final
cdef class Walk:
    cdef readonly Board board
    cdef readonly dict counts
    cdef readonly int rating, work_left
    cdef readonly str technique
    cdef readonly bint is_lower_bound
    cdef int stalled_at

    cpdef bint climb(self, int ceiling) except -1
    @cython.locals(taken=cython.int[3])
    cdef take_hidden_singles(self, int ceiling)
    cpdef next_deduction(self, int ceiling)
    cpdef reveal(self, bytes solution)
    cpdef take(self, deduction)
    cdef tally(self, str technique, int rating, int count)

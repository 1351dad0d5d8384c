cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board
from service.sudoku.rng cimport Rng

cdef int ORDERS, PLACEMENTS, WHOLE

@cython.locals(rng=Rng, start=Board, board=Board, cells=cython.short[82], placements=int, cell=int)
cpdef double scarcity(const unsigned char* puzzle, const unsigned char* solution) except -1
@cython.locals(units=int, unit=int, is_listed=cython.char[81])
cdef int list_singles(Board board, short* cells) noexcept

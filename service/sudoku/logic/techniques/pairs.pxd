cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds

cdef list alike(Board board, int fewest)
@cython.locals(one=int, other=int)
cpdef bint w_wing(Board board, Finds finds) except -1
@cython.locals(x=int, house=int, near=int, far=int)
cdef bint join(Board board, Finds finds, int one, int other) except -1
@cython.locals(start=int)
cpdef bint remote_pair(Board board, Finds finds) except -1
@cython.locals(last=int, cell=int)
cdef list paths_from(Board board, int start, list cells)
cdef alternating(Board board, list path)

cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds

cpdef bint bug(Board board, Finds finds) except -1
@cython.locals(crowded=int)
cdef dict find_extras(Board board)
cdef bint leaves_a_grave(Board board, dict extras) except -1
cdef list options(Board board, list roof, dict extras, int digits)

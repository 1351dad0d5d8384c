cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board

@cython.locals(cell=int, digits=int)
cpdef grave(Board board)
@cython.locals(crowded=int)
cdef dict find_extras(Board board)
cdef bint leaves_a_grave(Board board, dict extras) except -1
cdef list options(Board board, list roof, dict extras, int digits)

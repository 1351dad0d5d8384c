cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board

cdef short[27][27] OVERLAP
cdef short[108][2] CROSSINGS

cpdef pointing(Board board, bint direct=*)
cpdef claiming(Board board, bint direct=*)
@cython.locals(is_confined=bint)
cdef scan(Board board, int first, str technique, bint direct)
cdef confined(Board board, str technique, int unit, int other, int digit, bint direct)
cdef int unit_left_one_place(Board board, int unit, int other, int digit) noexcept

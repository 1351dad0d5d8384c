cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds

cdef int NONE

cpdef bint pointing(Board board, Finds finds) except -1
cpdef bint direct_pointing(Board board, Finds finds) except -1
cpdef bint claiming(Board board, Finds finds) except -1
cpdef bint direct_claiming(Board board, Finds finds) except -1
@cython.locals(bounds=cython.int[6])
cdef bint scan_boxes(Board board, Finds finds, str technique, bint is_direct) except -1
cdef bint scan_lines(Board board, Finds finds, str technique, bint is_direct) except -1
cdef bint scan(Board board, Finds finds, str technique, bint is_direct, int house, int first, int end) except -1
cdef Deduction describe(Board board, str technique, bint is_direct, int house, int other, int digit)
@cython.locals(is_box=bint)
cdef int house_left_one_place(Board board, int house, int other, int digit) noexcept
cpdef bint common_peer(Board board, Finds finds) except -1
cdef bint has_common_peer(Board board, int house, int digit) noexcept

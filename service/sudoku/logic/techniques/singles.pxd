from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds

cdef int NONE

cpdef bint full_house(Board board, Finds finds) except -1
cpdef bint hidden_single_in_box(Board board, Finds finds) except -1
cpdef bint hidden_single_in_line(Board board, Finds finds) except -1
cdef bint hidden_singles(Board board, Finds finds, str technique, int first_house, int end) except -1
cpdef bint naked_single(Board board, Finds finds) except -1
cdef int house_with_single(Board board) noexcept
cdef int kind_of_single(Board board, int house) noexcept

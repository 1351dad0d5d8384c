from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board

cdef int NONE

cdef int unit_with_single(Board board) noexcept
cdef int kind_of_single(Board board, int unit) noexcept
cpdef hidden_single(Board board)
cpdef naked_single(Board board)

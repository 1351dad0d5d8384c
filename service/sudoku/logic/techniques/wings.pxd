from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board

cpdef wing(Board board, int pivot_size)
cdef bint is_wing(int pivot, int left, int right) noexcept
cdef describe(Board board, int pivot, int left, int right)

cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board

cpdef unique_loop(Board board)
cdef int units_of(int cell) noexcept
@cython.locals(start=int)
cdef extend(Board board, list loop, int odd, int even, int roofs, int extras, list found)
cdef list deductions(Board board, list loop, int pair, int extras)
@cython.locals(unit=int, blanks=int, size=int)
cdef list two_cell_escapes(Board board, list roof, int pair, int extras)

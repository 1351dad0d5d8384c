cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds
from service.sudoku.logic.techniques cimport locked

cdef int MOST_CELLS

@cython.locals(has_two_spare=bint)
cpdef bint sue_de_coq(Board board, Finds finds) except -1
@cython.locals(is_part=bint, spare=int, taken=int)
cdef bint from_line(Board board, Finds finds, int box, int line, int core) except -1
cdef bint from_box(Board board, Finds finds, int box, int line, int core, int line_side, int spare) except -1
cdef int next_side(int side, int free) noexcept
@cython.locals(found=int)
cdef int in_other(Board board, int house, int places, int other) noexcept
cdef Deduction describe(Board board, int box, int line, int core, int line_side, int box_side)

cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds
from service.sudoku.logic.techniques cimport locked

cdef int COLUMN, ROW

cpdef bint finned_fish(int size, Board board, Finds finds) except -1
@cython.locals(unseen=cython.int[17], eligible=int, with_fins=int, in_own_cover=int, lines=int, places=int)
cdef bint against(int size, Board board, Finds finds, int digit, int victim, int kind) except -1
@cython.locals(unseen=int, rest=int)
cdef int unseen_places(Board board, int cell, int house, int places) noexcept
cdef Deduction describe(Board board, int digit, list bases, list covers, int victim)

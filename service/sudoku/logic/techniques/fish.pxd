cimport cython

from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.deduction cimport Deduction, Finds
from service.sudoku.logic.techniques cimport locked

cpdef bint fish(int size, Board board, Finds finds) except -1
@cython.locals(options=cython.int[17], open_lines=int)
cdef bint fish_in(int size, Board board, Finds finds, int first_base, int first_cover) except -1
cdef Deduction describe(Board board, int digit, list bases, list covers)

cimport cython

from service.sudoku.logic cimport tables

cdef int ALL_DIGITS

@cython.final
cdef class Board:
    cdef unsigned char[81] digits
    cdef short[81] candidates
    cdef short[27][10] places
    cdef short[27] lone, empty
    cdef readonly int blanks

    @cython.locals(used=cython.int[27])
    cpdef void load(self, const unsigned char* cells) noexcept
    cdef inline void open_cell(self, int cell, int digits) noexcept
    cdef void copy(self, Board source) noexcept
    cdef void eliminate(self, int cell, int digit) noexcept
    cpdef void keep_only(self, int cell, int digits) noexcept
    cdef void place(self, int cell, int digit) noexcept
    cdef int first_cell(self, int unit, int places) noexcept
    cdef int tightest_cell(self) noexcept
    @cython.locals(digits=int)
    cdef int digits_at(self, int unit, int places) noexcept
    cpdef int places_of(self, int unit, int digits) noexcept
    cpdef int candidates_of(self, int cell) noexcept
    @cython.locals(cell=int)
    cpdef list marks(self, cells, int digits)
    cpdef bytes as_cells(self)

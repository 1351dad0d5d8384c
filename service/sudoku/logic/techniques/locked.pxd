cimport cython

from service.sudoku.logic cimport tables

cdef int next_submask(int submask, int mask) noexcept
cdef int merged(const short* options, int items) noexcept
@cython.locals(eligible=int)
cdef int next_set(const short* options, int size, int previous) noexcept

cimport cython

from service.sudoku.logic cimport masks

cdef int next_submask(int submask, int mask) noexcept
@cython.locals(together=int)
cdef int merged(const int* options, int items) noexcept
@cython.locals(eligible=int)
cdef int eligible_items(const int* options, int count, int size) noexcept
cdef int next_set(const int* options, int eligible, int size, int previous) noexcept
cdef int next_set_within(const int* options, int eligible, int size, int width, int previous) noexcept

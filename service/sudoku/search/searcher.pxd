cimport cython

from service.sudoku.search.bands cimport Position
from service.sudoku.search.cover cimport Cover

cdef int NONE, PATIENCE

@cython.final
cdef class Searcher:
    cdef Position root
    cdef Cover cover
    cdef unsigned char[2][81] kept
    cdef int found, limit, nodes_left
    cdef int patience

    cpdef int count(self, const unsigned char* cells, int limit, int node_limit) except -1
    cpdef list solutions(self)
    cpdef bint is_solvable_without(self, const unsigned char* cells, int cell, int digit) except -1
    @cython.locals(cells=cython.uchar[81])
    cpdef bint needs_every_given(self, const unsigned char* puzzle) except -1
    cdef int run(self, const unsigned char* cells, int forbidden, int limit, int node_limit) except -1
    cdef bint search_fast(self, Position position) except -1
    cdef bint search_carefully(self) noexcept

cdef bytes as_bytes(const unsigned char* cells)

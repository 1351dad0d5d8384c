cimport cython

from service.sudoku.rng cimport Rng
from service.sudoku.search.searcher cimport Searcher

@cython.final
cdef class Draft:
    cdef Rng rng
    cdef Searcher search
    cdef unsigned char[81] cells
    cdef readonly bytes solution
    cdef readonly int clues

    @cython.locals(cell=int, digit=int)
    cdef bytes random_solution(self)
    @cython.locals(orbit=bytes)
    cpdef list dig(self, list orbits, int fewest_clues)
    @cython.locals(cell=cython.uchar)
    cdef bint blank_if_implied(self, bytes orbit) except -1
    @cython.locals(cell=cython.uchar)
    cpdef blank(self, bytes orbit)
    @cython.locals(cell=cython.uchar)
    cpdef restore(self, bytes orbit)
    cpdef bytes givens(self)

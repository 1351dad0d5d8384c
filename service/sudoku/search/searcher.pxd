cimport cython

from service.sudoku.search cimport bands
from service.sudoku.search.bands cimport Position
from service.sudoku.search.cover cimport Cover

ctypedef long long i64

cdef int NONE, UNKNOWN, WORK_PER_NODE, PATIENCE, FIRST_GUESSES

@cython.final
cdef class Searcher:
    cdef readonly object rules
    cdef Position root
    cdef Cover cover
    cdef unsigned char[256] first, second
    cdef int area, found, limit
    cdef readonly i64 nodes_left
    cdef public i64 nodes_to_derive
    cdef i64 patience, full_patience

    cpdef int count(self, const unsigned char* cells, int limit, i64 node_limit) except -1
    cpdef list solutions(self)
    cpdef bint is_solvable_without(
        self, const unsigned char* cells, int cell, int digit, i64 node_limit=*
    ) except -1
    @cython.locals(cells=cython.uchar[256], in_doubt=cython.uchar[256], allowance=i64, doubts=int)
    cpdef bint needs_every_given(self, const unsigned char* puzzle, i64 node_limit=*) except -1
    cdef int run(self, const unsigned char* cells, int cell, int digit, int limit, i64 node_limit) except -2
    cdef bint run_fast(self, Position root, const unsigned char* cells, int cell, int digit) except -1
    cdef bint search_fast(self, Position position) except -1
    cdef bint run_general(self, const unsigned char* cells, int cell, int digit) except -1
    cdef bint attempt(self, const unsigned char* cells, int cell, int digit) except -1
    cdef bint search_general(self, int depth) except -1
    cdef bint pay(self) noexcept

cdef int sure(int count) except -1
cdef bytes as_bytes(const unsigned char* cells, int area)

@cython.locals(own=Searcher)
cpdef Searcher searcher(rules=*)

cimport cython

@cython.final
cdef class Deduction:
    cdef readonly str technique
    cdef readonly object facts, cells, units, eliminations, placements, branches
    cdef readonly int rating

@cython.final
cdef class Finds:
    cdef readonly object ratings
    cdef readonly int most
    cdef readonly list deductions
    cdef public long long work

    cpdef bint add(self, Deduction deduction) except -1

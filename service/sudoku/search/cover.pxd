cimport cython

cdef int NONE, MET
cdef int[729][4] CONSTRAINTS_OF
cdef int[324][9] CHOICES_OF

@cython.final
cdef class Cover:
    cdef bint[729] is_live
    cdef int[324] size
    cdef long long[324] weight
    cdef int[729] trail
    cdef int struck
    cdef unsigned char[81] digits

    cdef bint load(self, const unsigned char* cells, int forbidden) noexcept
    cdef inline void strike(self, int choice) noexcept
    cdef void take(self, int choice) noexcept
    cdef void take_back(self, int choice, int struck_before) noexcept
    cdef int tightest_constraint(self) noexcept
    cdef int live_choice(self, int constraint, int place) noexcept
    cdef void write_solution(self, unsigned char* cells) noexcept

cimport cython

ctypedef unsigned int u32

cdef u32 ROW, BAND, DE_BRUIJN
cdef int NONE
cdef u32[512] TRIADS_OF_ROW, CELLS_ON_MATCHINGS, LEFT_TO_OTHER_BANDS, IF_ALONE, ROW_UNLESS_GIVEN
cdef unsigned char[512] BIT_COUNT
cdef u32[27] BAND_PEERS, COLUMN_OF_BIT, SLOT_BIT
cdef unsigned char[27] BAND_OF, NEXT_BAND, PREVIOUS_BAND
cdef unsigned char[32] BIT_AT_WINDOW

cdef int lowest_bit(u32 mask) noexcept
cdef int count_bits(u32 mask) noexcept

@cython.final
cdef class Position:
    cdef u32[27] places, narrowed
    cdef u32[3] open, pairs
    cdef Position child

    @cython.locals(blanks=u32, is_given=u32)
    cdef void load(self, const unsigned char* cells) noexcept
    cdef Position fork(self)
    cdef void place(self, int slot, int bit) noexcept
    cdef void forbid(self, int slot, int bit) noexcept
    cdef bint is_solved(self) noexcept
    cdef bint settle(self) noexcept
    @cython.locals(changed=u32)
    cdef inline u32 changed_slots(self) noexcept
    cdef inline bint narrow(self, int slot) noexcept
    @cython.locals(once=u32, twice=u32, thrice=u32)
    cdef inline int place_naked_singles(self) noexcept
    @cython.locals(digits=u32)
    cdef int first_slot(self, int band, int bit) noexcept
    cdef int cell_to_guess(self) noexcept
    cdef int count_candidates(self, int band, int bit) noexcept
    cdef void write_solution(self, unsigned char* cells) noexcept

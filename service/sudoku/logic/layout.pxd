cimport cython

from service.sudoku.logic cimport masks

cdef int NO_CAGE
cdef bint INTERPRETED

# Cython 3.3 mixes up two-dimensional tables that differ only in row length, so the types differ.
@cython.final
cdef class Layout:
    cdef readonly object rules
    cdef readonly int size, area, all_places, all_digits, houses, cages, first_column, first_row
    cdef int[50][16] cell_at
    cdef unsigned short[50][50] overlap
    cdef int[256] house_count, peer_count, cage_of, cage_sum, cage_size
    cdef int[256][5] house_of, place_bit
    cdef short[256][96] peers
    cdef unsigned short[256][16] cage_cells
    cdef signed char[256][256] sees

    @cython.locals(cell=int)
    cdef fill_houses(self, tuple house_cells, tuple houses_of)
    @cython.locals(cell=int)
    cdef fill_cages(self, rules)
    cdef void fill_peers(self) noexcept
    cpdef bint is_plain(self, int cell) noexcept
    cpdef list cells_at(self, int house, int places)
    @cython.locals(first=int, cell=int)
    cpdef list common_peers(self, list cells)

cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.chains cimport branch
from service.sudoku.logic.chains.branch cimport Branch

@cython.final
cdef class SimpleChains:
    cdef Board board
    cdef Branch on, off
    cdef object best
    cdef int best_rating, best_nodes

    cpdef find(self, Board board)
    @cython.locals(cycle_base=int, chain_base=int)
    cdef search(self, int rules, str cycle, str chain)
    cdef bint would_win(self, int base, int nodes) noexcept
    cdef int most_nodes(self, int base) noexcept
    cdef keep(self, str technique, int nodes, str argument, list trail, list gone)
    cdef try_chain(self, Branch thread, str technique, int base)
    cdef try_cycles(self, str technique, int base)
    cdef bint are_rivals(self, int node, int other) noexcept
    cdef bint passes_through(self, int node, int earlier) noexcept
    cdef try_cycle(self, str technique, int last, int partner)
    @cython.locals(seen=cython.short[162], inside=cython.short[81])
    cdef list cycle_eliminations(self, int last, int closing)

cimport cython

from service.sudoku.logic cimport layout as layouts
from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.chains cimport branch
from service.sudoku.logic.chains.branch cimport Branch, Scratch
from service.sudoku.logic.deduction cimport Finds

cdef int EITHER_WAY, EVERY_CANDIDATE, EVERY_PLACE, CONTRADICTION, NO_CHAIN

@cython.locals(candidates=int)
cpdef bint forcing_chains(str technique, Board board, Finds finds) except -1

@cython.final
cdef class ForcingChains:
    cdef Board board
    cdef Scratch scratch
    cdef list on
    cdef short[4096] slot
    cdef Branch off
    cdef int rules
    cdef bint is_listing
    cdef dict best
    cdef int[8192] nodes, argument
    cdef readonly int cost

    cpdef bint find(self, Board board, Finds finds, str technique) except -1
    cdef inline bint would_win(self, int proved, int nodes, int argument) noexcept
    @cython.locals(index=int)
    cdef keep(self, proof)
    @cython.locals(used=int)
    cdef follow_every_candidate(self)
    cdef follow_candidate(self, Branch on, int start)
    cdef try_every_set(self)
    cdef try_places(self, int unit, int digit, int cell)
    cdef Branch branch_of(self, int cell, int digit)
    cdef follow(self, Branch thread, int start)
    cdef try_contradiction(self, Branch thread)
    @cython.locals(first=Branch, thread=Branch, nodes=int)
    cdef try_agreement(self, list threads, int argument, int unit)
    cdef describe(self, str technique, proof)

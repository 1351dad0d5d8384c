cimport cython

from service.sudoku.logic cimport tables
from service.sudoku.logic.board cimport Board
from service.sudoku.logic.chains cimport branch
from service.sudoku.logic.chains.branch cimport Branch

cdef int EITHER_WAY, EVERY_CANDIDATE, EVERY_PLACE, CONTRADICTION, NO_SCORE

@cython.final
cdef class ForcingChains:
    cdef Board board, scratch
    cdef list on, starts
    cdef short[729] slot
    cdef Branch off
    cdef int rules, score, target, unit
    cdef readonly int cost

    cpdef find(self, Board board, str technique)
    @cython.locals(on=Branch)
    cdef follow_every_candidate(self)
    cdef try_every_set(self)
    cdef try_places(self, int unit, int digit, int cell)
    cdef Branch branch_of(self, int cell, int digit)
    cdef follow(self, Branch thread, int start)
    cdef try_contradiction(self, Branch thread)
    @cython.locals(first=Branch, thread=Branch, nodes=int)
    cdef try_agreement(self, list threads, int argument, int unit)
    cdef describe(self, str technique)

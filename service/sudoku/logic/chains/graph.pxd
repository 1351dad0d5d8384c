cimport cython

from service.sudoku.logic cimport layout as layouts
from service.sudoku.logic cimport masks
from service.sudoku.logic.board cimport Board

cdef int IN_CELL, MOST_NODES, MOST_RIVALS, MOST_PARTNERS, WITHIN_HOUSES, WITHIN_CELLS, BETWEEN_DIGITS

@cython.final
cdef class Graph:
    cdef Board board
    cdef int count, singles
    cdef short[256][17] node_at
    cdef int[1024] digit, house, places, rival_count, partner_count
    cdef short[1024][160] rivals
    cdef int[1024][16] partners, partner_house

    cdef bint build(self, Board board, int kinds) noexcept
    cdef inline void add(self, int digit, int house, int places) noexcept
    cdef inline int first_cell(self, int node) noexcept
    cdef inline void add_rival(self, int node, int rival) noexcept
    cdef inline void add_partner(self, int node, int partner, int house) noexcept
    @cython.locals(others=int)
    cdef void link_single(self, int node, int kinds) noexcept
    @cython.locals(house=int)
    cdef void link_digit(self, int digit) noexcept
    cdef void link_group(self, int group) noexcept
    cdef bint sees(self, int group, int node) noexcept
    @cython.locals(nodes=cython.int[48], spans=cython.int[48], count=int, rest=int, places=int)
    cdef void link_house(self, int house, int digit, int first_group) noexcept
    @cython.locals(span=int)
    cdef int span(self, int group, int house) noexcept
    @cython.locals(index=int)
    cdef bint are_rivals(self, int node, int other) noexcept
    cdef list common_rivals(self, int node, int other)
    @cython.locals(index=int)
    cdef house_between(self, int node, int partner)
    cdef as_fact(self, int node)

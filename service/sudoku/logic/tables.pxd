# Cython 3.3 mixes up two-dimensional tables that differ only in row length, so the types differ.
cdef short[1024] SIZE, LOWEST
cdef short[27][9] CELL_AT
cdef short[81][3] UNIT_OF, PLACE_BIT
cdef int[81][20] PEERS
cdef unsigned short[81][81] SEES

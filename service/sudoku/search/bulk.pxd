cimport cython

from service.sudoku.search.searcher cimport Searcher, searcher

cdef int AREA, NODES_EACH

@cython.locals(search=Searcher, puzzle=bytes, solutions=list, start=Py_ssize_t)
cpdef bytes leading_solutions(bytes puzzles, Py_ssize_t skipped, double deadline)

cimport cython

cdef unsigned char[131072] SIZE, LOWEST

cpdef tuple members(int mask)
@cython.locals(mask=int, bit=int)
cpdef int mask_of(bits) except -1

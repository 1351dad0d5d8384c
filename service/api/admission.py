"""Bound the memory of the batches and booklets in progress."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.pool.pool import OverloadedError
from service.settings import MIB

LEAST_SHARE = 4 * MIB  # even a small batch holds some chunks of replies


class Admission:
    """Room for a number of the largest batches, or for more that are smaller."""

    def __init__(self, batches: int, largest: int) -> None:
        self._free = batches * max(largest, LEAST_SHARE)

    @contextmanager
    def holding(self, body_size: int) -> Iterator[None]:
        share = max(body_size, LEAST_SHARE)
        if share > self._free:
            raise OverloadedError("too many batches are in progress")
        self._free -= share
        try:
            yield
        finally:
            self._free += share

"""Bound the memory of the batches, booklets and pictures in progress."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from service.pool.pool import OverloadedError
from service.settings import MIB

LEAST_SHARE = 4 * MIB  # even a small batch holds some chunks of replies


class Admission:
    """Room for a number of the largest bodies, or for more that are smaller."""

    def __init__(self, count: int, largest: int, what: str = "batches") -> None:
        self._what = what
        self._free = count * max(largest, LEAST_SHARE)

    @contextmanager
    def holding(self, body_size: int) -> Iterator[Callable[[int], None]]:
        """Gives a function that enlarges the share, for a body that turns out to be packed."""
        share = 0

        def enlarge_to(size: int) -> None:
            nonlocal share
            more = max(size - share, 0)
            if more > self._free:
                raise OverloadedError(f"too many {self._what} are in progress")
            self._free -= more
            share += more

        enlarge_to(max(body_size, LEAST_SHARE))
        try:
            yield enlarge_to
        finally:
            self._free += share

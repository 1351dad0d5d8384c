"""The search that subsets and fish share: n items whose options, together, number just n."""

from collections.abc import Sequence

from service.sudoku.logic import tables


def next_submask(submask: int, mask: int) -> int:
    """Steps through the subsets of `mask` in rising order, from 0 and back to 0."""
    return submask - mask & mask


def merged(options: Sequence[int], items: int) -> int:
    together = 0
    while items:
        together |= options[tables.LOWEST[items]]
        items &= items - 1
    return together


def next_set(options: Sequence[int], size: int, previous: int) -> int:
    """The next such set after `previous`, as a mask of indexes into the ten `options`, or 0."""
    eligible = 0
    for item in range(10):
        count = tables.SIZE[options[item]]
        eligible |= ((count > 1) & (count <= size)) << item
    if tables.SIZE[eligible] < size:
        return 0
    items = next_submask(previous, eligible)
    while items and not (tables.SIZE[items] == size and tables.SIZE[merged(options, items)] == size):
        items = next_submask(items, eligible)
    return items

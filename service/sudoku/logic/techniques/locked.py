"""The search that subsets and fish share: n items whose options, together, number just n."""

from collections.abc import Sequence

from service.sudoku.logic import masks


def next_submask(submask: int, mask: int) -> int:
    """Steps through the subsets of `mask` in rising order, from 0 and back to 0."""
    return submask - mask & mask


def merged(options: Sequence[int], items: int) -> int:
    together = 0
    while items:
        together |= options[masks.LOWEST[items]]
        items &= items - 1
    return together


def eligible_items(options: Sequence[int], count: int, size: int) -> int:
    """Those of the first `count` that have from 2 to `size` options, unless they are too few for a set."""
    eligible = 0
    for item in range(count):
        choices = masks.SIZE[options[item]]
        eligible |= ((choices > 1) & (choices <= size)) << item
    return eligible if masks.SIZE[eligible] >= size else 0


def next_set(options: Sequence[int], eligible: int, size: int, previous: int) -> int:
    """The next such set after `previous`, as a mask of indexes into `options`, or 0."""
    return next_set_within(options, eligible, size, size, previous)


def next_set_within(options: Sequence[int], eligible: int, size: int, width: int, previous: int) -> int:
    """The same for `size` items with `width` options."""
    items = next_submask(previous, eligible)
    while items:
        together = masks.SIZE[merged(options, items)]
        if masks.SIZE[items] == size and together == width:
            break
        if masks.SIZE[items] >= size or together > width:
            items |= eligible & (items & -items) - 1  # more items cannot help, so skip the sets that add some
        items = next_submask(items, eligible)
    return items

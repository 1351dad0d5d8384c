"""Tell the givens from a player's entries, which an app draws in another style."""

from typing import NamedTuple

import numpy as np

from service.scanning.arrays import Numbers
from service.scanning.choosing import is_proper
from service.scanning.styles import Styles

FEWEST_CLUES = 17
ODD, PLAIN = 1.25, 1.6  # steps from the givens' style at which a digit is in doubt, and is an entry
SHADE = 7  # of 255; papers that differ by more are of different colours


class Sorting(NamedTuple):
    entries: set[int]
    odd: set[int]  # cells that may be either


def sort(seen: bytes, styles: Styles) -> Sorting:
    digits = np.frombuffer(seen, np.uint8)
    is_digit = digits > 0
    gaps = np.maximum(styles.colour_gaps(), styles.weight_gaps())
    is_usual = _given_style(gaps, is_digit, styles.gravity())
    if is_usual is None:
        return Sorting(set(), set())
    gap = _from(gaps, is_usual)
    is_lit = _highlighted(digits, is_usual, styles)
    is_entry = is_digit & ~is_lit & (gap >= PLAIN)
    is_odd = is_digit & ~is_entry & (np.maximum(gap, _from(styles.height_gaps(), is_usual)) >= ODD)
    # A different weight alone may be blur or a blot, unless several digits have it.
    if np.sum(is_entry) < 3:
        is_odd |= is_entry & (_from(styles.colour_gaps(), is_usual) < PLAIN)
    if is_proper((digits * is_entry).tobytes()) and _lead(styles, is_usual, is_entry) < 1:
        is_odd |= is_entry  # either style makes a puzzle, and neither looks more like the givens
    if not is_entry.any() and (by_shade := _by_shade(digits, styles)):
        return by_shade
    return Sorting(_cells(is_entry), _cells(is_odd))


def _given_style(gaps: Numbers, is_digit: Numbers, gravity: Numbers) -> Numbers | None:
    """Of the styles that enough digits share, the one that looks most like the givens."""
    groups = (gaps < 0.8)[is_digit] & is_digit
    groups = groups[groups.sum(axis=1) >= FEWEST_CLUES - 4]  # some may be highlighted
    if not len(groups):
        return None
    gravest = max(groups, key=lambda group: np.median(gravity[group]))
    fullest: Numbers = max(groups[(groups & gravest).sum(axis=1) > gravest.sum() / 2], key=np.sum)
    return fullest


def _from(gaps: Numbers, is_usual: Numbers) -> Numbers:
    """Each cell's gap to the third nearest usual one, so that a gradual change of light makes none."""
    return np.sort(gaps[:, is_usual], axis=1)[:, 2]


def _highlighted(digits: Numbers, is_usual: Numbers, styles: Styles) -> Numbers:
    """An app may recolour the selected cell, or every copy of its digit, but it keeps their weight."""
    is_inverse = (styles.paper - styles.ink).sum(axis=1) < 0
    others = set(digits[~is_usual]) - {0}
    is_one_digit = len(others) == 1 and not others & set(digits[is_usual])
    same_weight: Numbers = _from(styles.weight_gaps(), is_usual) < ODD
    return is_inverse | same_weight & ~np.isin(digits, digits[is_usual]) & (is_one_digit | _alone(styles))


def _alone(styles: Styles) -> Numbers:
    """Cells on a colour that no more than nine have."""
    alone: Numbers = _same_paper(styles).sum(axis=1) <= 9
    return alone


def _same_paper(styles: Styles) -> Numbers:
    same: Numbers = np.abs(styles.paper[:, None] - styles.paper).max(axis=-1) <= SHADE
    return same


def _lead(styles: Styles, is_usual: Numbers, is_entry: Numbers) -> float:
    gravity = styles.gravity()
    return float(np.median(gravity[is_usual]) - np.median(gravity[is_entry]))


def _by_shade(digits: Numbers, styles: Styles) -> Sorting | None:
    """Some apps shade the givens' cells, and draw entries in the same ink on a blank cell's colour."""
    same = _same_paper(styles)
    is_entry = (digits > 0) & same[:, digits == 0].any(axis=1)
    is_shaded = (digits > 0) & ~is_entry
    if not is_entry.any() or is_shaded.sum() < FEWEST_CLUES or not is_proper((digits * is_shaded).tobytes()):
        return None
    return Sorting(_cells(is_entry), _cells(is_shaded & (same[:, is_shaded].sum(axis=1) <= 9)))


def _cells(mask: Numbers) -> set[int]:
    return set(np.flatnonzero(mask).tolist())

"""The stages in order: decode, find grids, look at their cells, and choose a reading."""

from typing import NamedTuple

import cv2
import numpy as np
from threadpoolctl import ThreadpoolController

from service.scanning import tiles
from service.scanning.arrays import Numbers, Pixels, Points
from service.scanning.choosing import Choice, choose, is_spare
from service.scanning.entries import FEWEST_CLUES, sort
from service.scanning.styles import Styles, styles_of
from service.scanning.decoding import Picture, decode
from service.scanning.finding import find_grids, outline
from service.scanning.network import BLANK, PEN, look
from service.scanning.result import Point, Scan
from service.sudoku.geometry import Cell
from service.sudoku.grid import Grid

MOST_CLUES = 72  # a grid with more is taken for a solution

# The pool already has a worker for each core.
cv2.setNumThreads(1)
_THREADS = ThreadpoolController()


class Reading(NamedTuple):
    mesh: Points  # upright
    choice: Choice


def read(file: bytes, kind: str) -> Scan:
    picture = decode(file, kind)
    with _THREADS.limit(limits=1):
        readings = [_read_grid(picture.pixels, mesh) for mesh in find_grids(picture.pixels)]
    mesh, choice = max(readings, key=lambda reading: _prominence(reading, picture.pixels))
    doubtful = tuple(Cell(*divmod(cell, 9)) for cell in sorted(choice.doubtful))
    return Scan(Grid(choice.cells), choice.is_proper and not doubtful, doubtful, _corners(mesh, picture))


def _read_grid(pixels: Pixels, mesh: Points) -> Reading:
    cut = tiles.cut(pixels, mesh)
    ink = tiles.inked(cut)
    kinds, turns = look(ink.tiles)
    if turn := int(np.log(turns + 0.02).sum(axis=0).argmax()):
        mesh = np.rot90(mesh, -turn)
        cut = tiles.cut(pixels, mesh)
        ink = tiles.inked(cut)
        kinds = look(ink.tiles).kinds
    odds: Numbers = kinds[:, :PEN].copy()
    odds[:, BLANK] += kinds[:, PEN]
    return Reading(mesh, _givens(odds, styles_of(cut, odds.argmax(axis=1) != BLANK, ink.is_light)))


def _givens(odds: Numbers, styles: Styles) -> Choice:
    seen = odds.argmax(axis=1).astype(np.uint8)
    entries, odd = sort(seen.tobytes(), styles)
    without = odds.copy()
    without[sorted(entries)] = np.arange(10) == BLANK
    choice = choose(without.tolist())
    if entries and not choice.is_proper:
        # Either the puzzle is misprinted, or its givens come in two styles.
        whole = choose(odds.tolist())
        choice = whole if whole.is_proper else choice
        return choice._replace(doubtful=choice.doubtful | entries)
    # A digit that the puzzle cannot do without is no entry, however it looks.
    spare = {cell for cell in odd if not choice.is_proper or is_spare(choice.cells, cell)}
    return choice._replace(doubtful=choice.doubtful | spare)


def _prominence(reading: Reading, pixels: Pixels) -> tuple[bool, float]:
    """A puzzle comes before a solution or an empty grid; then the larger and the more central."""
    corners = outline(reading.mesh)
    off_centre = np.linalg.norm(corners.mean(axis=0) / pixels.shape[1::-1] - 0.5)
    clues = 81 - reading.choice.cells.count(BLANK)
    return FEWEST_CLUES <= clues <= MOST_CLUES, float(cv2.contourArea(corners) * (1 - off_centre))


def _corners(mesh: Points, picture: Picture) -> tuple[Point, Point, Point, Point]:
    scale = np.divide(picture.size, picture.pixels.shape[1::-1])
    inside = np.clip((outline(mesh) + 0.5) * scale, 0, np.subtract(picture.size, 1))
    first, second, third, fourth = (Point(round(x), round(y)) for x, y in inside.tolist())
    return first, second, third, fourth

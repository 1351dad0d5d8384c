"""Turn a grid of any rules into shapes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from service.printing import cages, regions
from service.printing.shapes import Colour, Drawing, Lines, Patches, Point, Shape, Text, grey
from service.sudoku import Grid, Rules
from service.sudoku.geometry import BOX_HEIGHTS, Cell
from service.sudoku.text.marks import digits_of, read_marks

SHADE = grey(220)
BAND = grey(180)
BAND_WIDTH = 0.14
PENCIL = grey(60)

Candidates = Sequence[Sequence[Iterable[int]]]


class Figure(NamedTuple):
    """What a picture shows."""

    grid: Grid
    puzzle: Grid | None = None  # where the grid has more digits than this, the givens are bold
    candidates: Candidates | None = None


class Style(NamedTuple):
    thin: float
    thin_colour: Colour
    heavy: float
    dashed: float
    digit_size: float

    @classmethod
    def for_paper(cls, cell: float) -> Self:
        """For cells of this many points. No line is too fine to print."""
        return cls(max(0.3 / cell, 1 / 70), grey(89), max(1.3 / cell, 1 / 15), max(0.4 / cell, 1 / 65), 0.6)


SCREEN = Style(thin=1 / 40, thin_colour=grey(136), heavy=3 / 40, dashed=1 / 60, digit_size=0.625)


def draw(figure: Figure, style: Style = SCREEN) -> Drawing:
    rules = figure.grid.rules
    shapes = [
        *_shading(rules),
        *_ruling(rules, style),
        *cages.cage_shapes(rules, style.dashed),
        *_digits(figure, style),
        *_pencil_marks(figure),
    ]
    return Drawing(rules.size, shapes)


def _shading(rules: Rules) -> Iterator[Shape]:
    """Beside windows, the diagonals are bands. Two sets of shaded cells could not be told apart."""
    if houses := regions.houses(rules, "window") or regions.houses(rules, "diagonal"):
        yield Patches([_square(cell) for house in houses for cell in house], SHADE)
    if rules.windows and rules.diagonals:
        near, far = BAND_WIDTH / 2, rules.size - BAND_WIDTH / 2
        falling, rising = (Point(near, near), Point(far, far)), (Point(near, far), Point(far, near))
        yield Lines([falling, rising], BAND_WIDTH, BAND)


def _square(cell: Cell) -> list[Point]:
    row, col = cell
    return [Point(col, row), Point(col + 1, row), Point(col + 1, row + 1), Point(col, row + 1)]


def _ruling(rules: Rules, style: Style) -> Iterator[Shape]:
    size = rules.size
    across = [(Point(0, line), Point(size, line)) for line in range(1, size)]
    down = [(Point(line, 0), Point(line, size)) for line in range(1, size)]
    yield Lines(across + down, style.thin, style.thin_colour)
    # Lighter where cells are large, and where dashes run close beside them.
    yield regions.borders(rules, style.heavy * (0.75 if rules.cages or size < 8 else 1))
    yield from regions.split_region_letters(rules)


def _digits(figure: Figure, style: Style) -> Iterator[Shape]:
    grid, rules = figure.grid, figure.grid.rules
    # Two figures need more width than one, and a sum takes the top of its cell.
    size = style.digit_size * (0.88 if rules.size > 9 else 1) * (0.88 if rules.cages else 1)
    drop = 0.06 if rules.cages else 0
    givens = figure.puzzle.cells if figure.puzzle and figure.puzzle != grid else bytes(rules.area)
    for (row, col), digit, given in zip(rules.cells, grid.cells, givens, strict=True):
        if digit:
            yield Text(str(digit), Point(col + 0.5, row + 0.5 + drop), size, is_bold=digit == given)


def _pencil_marks(figure: Figure) -> Iterator[Shape]:
    if figure.candidates is None:
        return
    rules = figure.grid.rules
    places, size = _mark_layout(rules)
    masks = read_marks(figure.candidates, rules.size)
    for (row, col), filled, mask in zip(rules.cells, figure.grid.cells, masks, strict=True):
        for digit in () if filled else digits_of(mask):
            place = places[digit - 1]
            yield Text(str(digit), Point(col + place.x, row + place.y), size, PENCIL)


def _mark_layout(rules: Rules) -> tuple[list[Point], float]:
    """Each digit's place within a cell, and their size. They stand as a box's cells do, below any label."""
    rows = BOX_HEIGHTS[rules.size]
    columns = rules.size // rows
    edge = cages.INSET + 0.025 if rules.cages else 0.08
    top = cages.SUM_BOTTOM if rules.cages or regions.split_region_letters(rules) else edge
    width, height = (1 - 2 * edge) / columns, (1 - top - edge) / rows
    places = [
        Point(edge + (column + 0.5) * width, top + (row + 0.5) * height)
        for row in range(rows)
        for column in range(columns)
    ]
    return places, min(0.22 if rules.cages else 0.25, height, width * (0.64 if rules.size > 9 else 1.2))

"""A grid as a picture."""

from service.sudoku import Grid

CELL = 40
MARGIN = 2
SIDE = 9 * CELL


def as_svg(grid: Grid) -> str:
    thin, heavy = (
        "".join(f"M{n * CELL} 0v{SIDE}M0 {n * CELL}h{SIDE}" for n in range(0, 10, every)) for every in (1, 3)
    )
    # A baseline set by hand, because many renderers ignore dominant-baseline.
    digits = "".join(
        f'<text x="{cell % 9 * CELL + 20}" y="{cell // 9 * CELL + 29}">{digit}</text>'
        for cell, digit in enumerate(grid.cells)
        if digit
    )
    size = SIDE + 2 * MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" '
        f'viewBox="-{MARGIN} -{MARGIN} {size} {size}" role="img" aria-label="Sudoku grid">'
        f'<rect width="{SIDE}" height="{SIDE}" fill="#fff"/>'
        f'<path d="{thin}" stroke="#888"/>'
        f'<path d="{heavy}" stroke="#000" stroke-width="3" stroke-linecap="square"/>'
        f'<g font-family="Helvetica, Arial, sans-serif" font-size="25" text-anchor="middle">{digits}</g>'
        "</svg>\n"
    )

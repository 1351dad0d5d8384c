"""Draw puzzles as apps and newspapers do, in fonts that the network was not trained on."""

import io
import random
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import reportlab
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

FONTS = Path(reportlab.__file__).parent / "fonts"
VERA, VERA_BOLD, AILERON = FONTS / "Vera.ttf", FONTS / "VeraBd.ttf", None  # None is Pillow's own


@dataclass(frozen=True)
class Look:
    cell: int = 56
    margin: int = 40
    font: Path | None = VERA
    size: float = 0.68  # of the font, in cells
    paper: str = "white"
    ink: str = "black"
    thin: str = "#999"
    thick: str = "black"
    widths: tuple[int, int, int] = (1, 3, 3)  # of thin lines, thick lines and the border
    entry_font: Path | None = VERA
    entry_ink: str = "#2563c9"
    mark_ink: str = "#777"
    fills: dict[int, str] = field(default_factory=dict)  # by cell
    inks: dict[int, str] = field(default_factory=dict)


def face(font, pixels):
    return ImageFont.truetype(font, pixels) if font else ImageFont.load_default(pixels)


def drawn(line, look=None, *, entries="", marks=None, box=(3, 3), mode="RGB"):
    """`entries` is a line of a player's digits, and `marks` has the pencil marks of some cells."""
    look, size = look or Look(), box[0] * box[1]
    cell, start, end = look.cell, look.margin, look.margin + size * look.cell
    image = Image.new(mode, (end + start, end + start), look.paper)
    pen = ImageDraw.Draw(image)
    for index, given in enumerate(line):
        left, top = start + index % size * cell, start + index // size * cell
        middle = (left + cell / 2, top + cell / 2)
        if index in look.fills:
            pen.rectangle((left, top, left + cell, top + cell), look.fills[index])
        if given != ".":
            pen.text(middle, given, look.inks.get(index, look.ink), face(look.font, look.size * cell), "mm")
        elif entries and entries[index] != ".":
            ink = look.inks.get(index, look.entry_ink)
            pen.text(middle, entries[index], ink, face(look.entry_font, look.size * cell), "mm")
        else:
            for mark in (marks or {}).get(index, ""):
                row, col = divmod(int(mark) - 1, 3)
                spot = (middle[0] + (col - 1) * 0.3 * cell, middle[1] + (row - 1) * 0.3 * cell)
                pen.text(spot, mark, look.mark_ink, face(look.font, 0.26 * cell), "mm")
    for is_thick in (False, True):
        for number in range(size + 1):
            at, colour = start + number * cell, look.thick if is_thick else look.thin
            width = look.widths[2 if number in (0, size) else is_thick]
            for every, ends in ((box[0], (start, at, end, at)), (box[1], (at, start, at, end))):
                if width and (number % every == 0) == is_thick:
                    pen.line(ends, colour, width)
    return image


# One hand, as straight strokes through points from 0 to 9, written apart from the ones used in training.
HAND = {
    "1": "34 60 59",
    "2": "22 30 60 72 64 19 48 89",
    "3": "21 50 71 63 44 75 87 69 28",
    "4": "40 23 16 85 65 63 59",
    "5": "80 31 24 54 76 68 49 18",
    "6": "60 33 26 38 59 77 65 36",
    "7": "11 50 80 55 49 55 25 85",
    "8": "70 40 22 66 68 49 28 36 72 70",
    "9": "71 50 21 23 44 72 71 76 59 28",
}


def written_on(image, entries, look=None, ink="#27348b", seed=0):
    look, rng = look or Look(), random.Random(seed)
    large = image.resize((image.width * 3, image.height * 3), Image.Resampling.BICUBIC)
    for index, digit in enumerate(entries):
        if digit == ".":
            continue
        x, y = (look.margin + (own + rng.gauss(0.5, 0.04)) * look.cell for own in (index % 9, index // 9))
        unit, slant = look.cell * rng.uniform(0.06, 0.08), rng.gauss(0.15, 0.08)
        spots = [[int(own) - rng.gauss(4.5, 0.3) for own in spot] for spot in HAND[digit].split()]
        path = [(3 * (x + unit * (0.7 * dx - slant * dy)), 3 * (y + unit * dy)) for dx, dy in spots]
        ImageDraw.Draw(large).line(path, ink, look.cell // 8, "curve")
    return large.reduce(3)


def photographed(page, *, tilt=0.06, bend=0.0, blur=1.2, shadow=0.4, seed=0):
    """On a table, askew and unevenly lit. `tilt` and `bend` are shares of the page's width."""
    rng = np.random.default_rng(seed)
    width, height = page.size
    if bend:
        sag = (bend * width * np.sin(np.linspace(0, 4, width))).astype(int)
        rows = np.clip(np.arange(height)[:, None] + sag, 0, height - 1)
        page = Image.fromarray(np.asarray(page)[rows, np.arange(width)])
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], float)
    moved = corners + 0.15 * width + rng.uniform(-tilt, tilt, (4, 2)) * width
    equations = []
    for (x, y), (u, v) in zip(moved, corners, strict=True):
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    view, size = np.linalg.solve(equations, corners.ravel()), (int(1.3 * width), int(height + 0.3 * width))
    photo = page.transform(
        size, Image.Transform.PERSPECTIVE, view, Image.Resampling.BICUBIC, fillcolor="#765"
    )
    light = Image.new("RGB", size, "#eee8dc")
    dim = tuple(int(own * (1 - shadow)) for own in (238, 232, 225))
    ImageDraw.Draw(light).polygon([(0, 0), (size[0] * rng.uniform(0.4, 1), 0), (0, size[1])], dim)
    photo = ImageChops.multiply(photo, light.filter(ImageFilter.BoxBlur(width / 40)))
    soft = np.asarray(photo.filter(ImageFilter.GaussianBlur(blur)))
    grainy = soft + 3 * rng.standard_normal((*soft.shape[:2], 1), np.float32)
    return Image.fromarray(grainy.clip(0, 255).astype(np.uint8))


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()

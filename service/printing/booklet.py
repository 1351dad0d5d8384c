"""Lay puzzles and their answers out on pages."""

import io
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from service.printing import fonts
from service.printing.drawing import GREY, Square, draw_grid, draw_label
from service.printing.printable import Printable

PAPERS = {"a4": A4, "letter": LETTER}
# By grids on a page: columns, rows, and the size of the labels.
LAYOUTS = {1: (1, 1, 15), 2: (1, 2, 12), 4: (2, 2, 11), 6: (2, 3, 10), 12: (3, 4, 8)}
ANSWERS_PER_PAGE = 12
MARGIN = 50
HEAD = 92  # from the top edge to the grids
FOOT = 58
GUTTER = 26
TITLE_SIZE = 24
SMALLEST_ON_ONE_LINE = 15


class Booklet:
    def __init__(self, title: str, paper: str, font: Path | None) -> None:
        """Raises if the title cannot be printed."""
        self._title = " ".join(unicodedata.normalize("NFC", title).split())
        self._title_fonts = fonts.fonts_for(self._title, font)
        self._width, self._height = PAPERS[paper]
        self._file = io.BytesIO()
        # `invariant` leaves out the time and the random id, so that the bytes can be reproduced.
        self._canvas = Canvas(
            self._file,
            PAPERS[paper],
            invariant=True,
            initialFontName=fonts.regular(),  # type: ignore[arg-type]  # the stubs ask for a number
        )
        self._canvas.setTitle(self._title)
        for set_field in (self._canvas.setAuthor, self._canvas.setSubject, self._canvas.setCreator):
            set_field("")

    def render(self, puzzles: Sequence[Printable], per_page: int, answers: bool) -> bytes:
        self._draw_title()
        self._draw_pages(puzzles, per_page, solved=False)
        if answers:
            self._draw_pages(puzzles, ANSWERS_PER_PAGE, solved=True)
        self._canvas.save()
        return self._file.getvalue()

    def _draw_pages(self, puzzles: Sequence[Printable], per_page: int, solved: bool) -> None:
        columns, rows, label_size = LAYOUTS[per_page]
        squares = self._squares(columns, rows, label_size)
        for first in range(0, len(puzzles), per_page):
            self._draw_furniture("Answers" if solved else None)
            for index, (puzzle, square) in enumerate(zip(puzzles[first:], squares, strict=False)):
                draw_label(self._canvas, square, first + index + 1, puzzle.difficulty, label_size)
                draw_grid(self._canvas, square, puzzle.grid, puzzle.solution if solved else None)
            self._canvas.showPage()

    def _squares(self, columns: int, rows: int, label_size: float) -> list[Square]:
        """The largest that fit, centred across the page and evenly spaced down it."""
        slot = (self._height - HEAD - FOOT) / rows
        label_room = label_size * 3
        side = min((self._width - 2 * MARGIN - (columns - 1) * GUTTER) / columns, slot - label_room)
        gutter = min(2 * GUTTER, (self._width - 2 * MARGIN - columns * side) / max(1, columns - 1))
        left = (self._width - columns * side - (columns - 1) * gutter) / 2
        first_bottom = self._height - HEAD - (slot + side + label_size * 1.5) / 2
        return [
            Square(left + column * (side + gutter), first_bottom - row * slot, side)
            for row in range(rows)
            for column in range(columns)
        ]

    def _draw_title(self) -> None:
        lines = [self._title]
        if self._fitting_size(lines, TITLE_SIZE) < SMALLEST_ON_ONE_LINE:
            lines = _halves(self._title)
        size = self._fitting_size(lines, TITLE_SIZE if len(lines) == 1 else SMALLEST_ON_ONE_LINE + 2)
        for from_last, line in enumerate(reversed(lines)):
            self._draw_centred(line, self._height - HEAD + 22 + from_last * size * 1.25, size)

    def _draw_furniture(self, heading: str | None) -> None:
        canvas, middle, rule = self._canvas, self._width / 2, self._height - HEAD + 10
        if heading:
            canvas.setFont(fonts.bold(), 16)
            canvas.drawCentredString(middle, rule + 12, heading)
        canvas.setFillGray(GREY)
        if not heading and canvas.getPageNumber() > 1:
            self._draw_centred(self._title, rule + 10, self._fitting_size([self._title], 10))
        canvas.setFont(fonts.regular(), 9)
        canvas.drawCentredString(middle, FOOT - 22, str(canvas.getPageNumber()))
        canvas.setFillGray(0)
        canvas.setLineWidth(0.4)
        canvas.line(MARGIN, rule, self._width - MARGIN, rule)

    def _measure(self, text: str, size: float) -> float:
        return sum(stringWidth(run, font, size) for font, run in fonts.runs(text, self._title_fonts))

    def _fitting_size(self, lines: list[str], largest: float) -> float:
        widest = max(self._measure(line, 1) for line in lines)
        return min(largest, (self._width - 2 * MARGIN) / max(widest, 1))

    def _draw_centred(self, text: str, baseline: float, size: float) -> None:
        line = self._canvas.beginText((self._width - self._measure(text, size)) / 2, baseline)
        for font, run in fonts.runs(text, self._title_fonts):
            line.setFont(font, size)
            line.textOut(run)
        self._canvas.drawText(line)


def _halves(title: str) -> list[str]:
    """Broken at the space nearest the middle, or at the middle if no space is near."""
    middle = len(title) // 2
    spaces = [index for index in range(middle // 2, middle * 3 // 2) if title[index] == " "]
    cut = min(spaces, key=lambda index: abs(index - middle), default=middle)
    return [title[:cut], title[cut:].lstrip()]

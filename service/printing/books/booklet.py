"""Lay puzzles and their answers out on pages."""

import io
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfbase.pdfmetrics import stringWidth

from service.printing import fonts
from service.printing.books import captions
from service.printing.books.printable import Printable
from service.printing.drawing import Figure, Style, draw
from service.printing.pdf import Square, new_canvas, paint
from service.sudoku import Rules


class Layout(NamedTuple):
    columns: int
    rows: int
    label_size: float


PAPERS = {"a4": A4, "letter": LETTER}
LAYOUTS = {  # by grids on a page
    1: Layout(1, 1, 15),
    2: Layout(1, 2, 12),
    4: Layout(2, 2, 11),
    6: Layout(2, 3, 10),
    12: Layout(3, 4, 8),
}
PUZZLES_PER_PAGE = (4, 2, 1)
ANSWERS_PER_PAGE = (12, 6, 4, 2, 1)
NOTE_SIZE, NOTE_LEADING = 0.72, 0.95  # of the label's size
GREY = 0.35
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
        self._canvas = new_canvas(self._file, PAPERS[paper], self._title)

    def render(self, puzzles: Sequence[Printable], per_page: int | None, answers: bool) -> bytes:
        """With no `per_page`, a page has as many puzzles as leave room to write in their cells."""
        self._draw_title()
        if per_page:
            self._draw_pages(puzzles, [per_page], solved=False)
        else:
            self._draw_pages(puzzles, PUZZLES_PER_PAGE, solved=False)
        if answers:
            self._draw_pages(puzzles, ANSWERS_PER_PAGE, solved=True)
        self._canvas.save()
        return self._file.getvalue()

    def _draw_pages(self, puzzles: Sequence[Printable], counts: Sequence[int], solved: bool) -> None:
        """Each page takes the first of the counts at which its grids are large enough, or else the last."""
        first = 0
        while first < len(puzzles):
            for count in counts:
                on_page = puzzles[first : first + count]
                squares = self._squares(count, [] if solved else on_page)
                if all(squares[0].side >= _least_side(puzzle.grid.rules, solved) for puzzle in on_page):
                    break
            self._draw_furniture("Answers" if solved else None)
            for number, (puzzle, square) in enumerate(zip(on_page, squares, strict=False), first + 1):
                self._draw_puzzle(puzzle, number, square, LAYOUTS[count].label_size, solved)
            self._canvas.showPage()
            first += count

    def _squares(self, count: int, with_notes: Sequence[Printable]) -> list[Square]:
        """The largest that fit, centred across the page and evenly spaced down it."""
        columns, rows, label_size = LAYOUTS[count]
        slot = (self._height - HEAD - FOOT) / rows
        note_lines = max((len(captions.notes(puzzle.grid.rules)) for puzzle in with_notes), default=0)
        note_room = note_lines * label_size * NOTE_LEADING
        height = slot - label_size * 3 - note_room
        side = min((self._width - 2 * MARGIN - (columns - 1) * GUTTER) / columns, height)
        gutter = min(2 * GUTTER, (self._width - 2 * MARGIN - columns * side) / max(1, columns - 1))
        left = (self._width - columns * side - (columns - 1) * gutter) / 2
        first_bottom = self._height - HEAD - (slot + side + label_size * 1.5 - note_room) / 2
        return [
            Square(left + column * (side + gutter), first_bottom - row * slot, side)
            for row in range(rows)
            for column in range(columns)
        ]

    def _draw_puzzle(
        self, puzzle: Printable, number: int, square: Square, label_size: float, solved: bool
    ) -> None:
        rules = puzzle.grid.rules
        self._draw_label(square, f"No. {number}", captions.label(rules, puzzle.difficulty), label_size)
        figure = Figure(puzzle.solution, puzzle.grid) if solved else Figure(puzzle.grid)
        paint(self._canvas, draw(figure, Style.for_paper(square.side / rules.size)), square)
        if not solved:
            self._draw_notes(square, captions.notes(rules), label_size)

    def _draw_label(self, square: Square, number: str, label: str, size: float) -> None:
        canvas, baseline = self._canvas, square.bottom + square.side + size * 0.7
        canvas.setFont(fonts.bold(), size)
        canvas.drawString(square.left, baseline, number)
        room = square.side - stringWidth(f"{number} ", fonts.bold(), size)
        canvas.setFont(fonts.regular(), _size_within(room, [label], size))
        canvas.setFillGray(GREY)
        canvas.drawRightString(square.left + square.side, baseline, label)
        canvas.setFillGray(0)

    def _draw_notes(self, square: Square, notes: list[str], label_size: float) -> None:
        for line, note in enumerate(notes, 1):
            self._canvas.setFont(fonts.regular(), _size_within(square.side, notes, label_size * NOTE_SIZE))
            self._canvas.drawString(square.left, square.bottom - 3 - line * label_size * NOTE_LEADING, note)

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


def _least_side(rules: Rules, solved: bool) -> float:
    """In points. An answer's cells need only be read, but a cage's sum is a quarter of their height."""
    if solved:
        return rules.size * (20 if rules.cages else 14)
    return rules.size * (25 if rules.cages else 22)


def _size_within(width: float, lines: list[str], largest: float) -> float:
    return min(largest, *(width / stringWidth(line, fonts.regular(), 1) for line in lines))


def _halves(title: str) -> list[str]:
    """Broken at the space nearest the middle, or at the middle if no space is near."""
    middle = len(title) // 2
    spaces = [index for index in range(middle // 2, middle * 3 // 2) if title[index] == " "]
    cut = min(spaces, key=lambda index: abs(index - middle), default=middle)
    return [title[:cut], title[cut:].lstrip()]

"""Draw one labelled grid on a PDF page."""

from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from service.printing import fonts
from service.sudoku import Grid

DIGIT_HEIGHT = 0.73  # of the font size, in Bitstream Vera
GREY = 0.35


@dataclass(frozen=True, slots=True)
class Square:
    """In points, from the bottom left of the page."""

    left: float
    bottom: float
    side: float


def draw_grid(canvas: Canvas, square: Square, puzzle: Grid, solution: Grid | None = None) -> None:
    """With a solution, the givens are bold."""
    cell = square.side / 9
    canvas.saveState()
    canvas.translate(square.left, square.bottom)
    canvas.setLineCap(2)
    for every, width, grey in ((1, max(0.3, cell / 70), GREY), (3, max(1.3, cell / 15), 0)):
        canvas.setLineWidth(width)
        canvas.setStrokeGray(grey)
        offsets = [line * cell for line in range(0, 10, every)]
        canvas.grid(offsets, offsets)
    size = cell * 0.6
    for index, digit in enumerate((solution or puzzle).cells):
        if digit:
            canvas.setFont(fonts.bold() if solution and puzzle.cells[index] else fonts.regular(), size)
            baseline = (8.5 - index // 9) * cell - DIGIT_HEIGHT * size / 2
            canvas.drawCentredString((index % 9 + 0.5) * cell, baseline, str(digit))
    canvas.restoreState()


def draw_label(canvas: Canvas, square: Square, number: int, difficulty: str, size: float) -> None:
    baseline = square.bottom + square.side + size * 0.7
    canvas.setFont(fonts.bold(), size)
    canvas.drawString(square.left, baseline, f"No. {number}")
    canvas.setFont(fonts.regular(), size)
    canvas.setFillGray(GREY)
    canvas.drawRightString(square.left + square.side, baseline, difficulty.capitalize())
    canvas.setFillGray(0)

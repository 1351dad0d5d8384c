"""What stands over the grids of a booklet that has no title page."""

from service.printing.books.lettering import HEADING_LEADING, Row, centred, headline, size_within, spaced
from service.printing.books.style import HouseStyle

TITLE_SIZE, HEADING_SIZE, BYLINE_SIZE = 24, 16, 11
SMALLEST_ON_ONE_LINE = 15


def masthead(style: HouseStyle) -> list[Row]:
    design, frame, faces, _ = style
    if design.is_handout:
        return _in_two_lines_at_most(design.title or "", style)
    largest, least = frame.type_size(TITLE_SIZE), frame.type_size(13)
    rows = headline(design.title or "", faces.display, largest, least, frame.measure, most_lines=1)
    for text in (design.subtitle, design.author):
        rows += centred(text, faces.regular, frame.type_size(BYLINE_SIZE), frame.measure, gap=3)
    return rows


def section_heading(title: str, style: HouseStyle, above: list[Row]) -> list[Row]:
    frame = style.frame
    largest, least = frame.type_size(13 if above else HEADING_SIZE), frame.type_size(BYLINE_SIZE)
    rows = headline(title, style.faces.display, largest, least, frame.measure, most_lines=1)
    return above + spaced(rows, 8 if above else 0)


def answers_heading(style: HouseStyle) -> list[Row]:
    size = style.frame.type_size(HEADING_SIZE)
    return centred(style.captions.say("answers"), style.faces.bold, size, style.frame.measure)


def _in_two_lines_at_most(title: str, style: HouseStyle) -> list[Row]:
    """So a handout's first page has as much room as the others."""
    face, room, lines = style.faces.display, style.frame.measure, [title]
    size = size_within(room, lines, face, TITLE_SIZE, 0)
    if size < SMALLEST_ON_ONE_LINE:
        lines = _halves(title)
        size = size_within(room, lines, face, SMALLEST_ON_ONE_LINE + 2, 0)
    return [Row(line, face, size, size * HEADING_LEADING, is_centred=True) for line in lines]


def _halves(title: str) -> list[str]:
    """Broken at the space nearest the middle, or at the middle if no space is near."""
    middle = len(title) // 2
    spaces = [index for index in range(middle // 2, middle * 3 // 2) if title[index] == " "]
    cut = min(spaces, key=lambda index: abs(index - middle), default=middle)
    return [title[:cut], title[cut:].lstrip()]

"""One grid as a file."""

from service.printing.drawing import Figure, draw
from service.printing.svg import as_svg
from service.schemas.printing import PictureFormat


def picture(figure: Figure, form: PictureFormat, pixels: int) -> bytes:
    """Pillow and reportlab are imported late: they are large, and many workers never need them."""
    drawing = draw(figure)
    match form:
        case "svg":
            return as_svg(drawing, pixels).encode()
        case "png":
            from service.printing.png import as_png

            return as_png(drawing, pixels)
        case "pdf":
            from service.printing.pdf import as_pdf

            return as_pdf(drawing, pixels)

"""The forms that may also stand within a JSON string. The more exact ones are asked first."""

from service.sudoku.text.dispatch import Form
from service.sudoku.text.forms import (
    code,
    hodoku,
    latex,
    long_row,
    markdown,
    one_line,
    sdk,
    simple_sudoku,
    solo,
    spaced_rows,
    sukaku,
    table,
)

PLAIN_FORMS: tuple[Form, ...] = (
    sdk,
    simple_sudoku,
    hodoku,
    solo,
    sukaku,
    latex,
    code,
    one_line,
    long_row,
    table,
    markdown,
    spaced_rows,
)

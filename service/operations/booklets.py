"""The stages of a booklet: check the request, prepare each puzzle, bind them."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from service import sudoku
from service.printing.books.design import Design
from service.printing.books.printable import Printable
from service.schemas.printing import BookletRequest, Section
from service.schemas.problems import RefusalError
from service.sudoku.collecting import seed_of_item
from service.sudoku.making.symmetry import Symmetry
from service.sudoku.making.variants import Kind
from service.sudoku.solving import only_solution

if TYPE_CHECKING:
    from service.printing.books.booklet import Booklet

Source = sudoku.Grid | tuple[Section, Symmetry, str]  # the caller's puzzle, or one to generate


def check_size(request: BookletRequest, most: int) -> None:
    if request.size > most:
        raise RefusalError(
            "invalid_request", f"the booklet has {request.size:,} puzzles; the limit is {most:,}"
        )


def check(request: BookletRequest, font: Path | None) -> None:
    """Refuse before the slow work begins."""
    stand_ins = [puzzle for section in request.sections for puzzle in [_stand_in(section)] * section.count]
    lay_out(request, [*stand_ins, *(Printable(grid, grid, "medium", 0) for grid in request.grids)], font)
    for number, grid in enumerate(request.grids, 1):
        try:
            only_solution(grid)
        except sudoku.SudokuError as error:
            raise type(error)(f"grid {number}: {error}") from None


def sources(request: BookletRequest, seed: str) -> list[Source]:
    sections = [section for section in request.sections for _ in range(section.count)]
    return [
        *((section, request.symmetry, seed_of_item(seed, n)) for n, section in enumerate(sections)),
        *request.grids,
    ]


def prepare(source: Source) -> Printable:
    if isinstance(source, sudoku.Grid):
        rating = sudoku.rate(source)
        return Printable(source, only_solution(source), rating.difficulty, rating.effort)
    section, symmetry, seed = source
    puzzle = sudoku.generate(
        difficulty=section.difficulty,
        variant=section.variant,
        size=section.size,
        symmetry=symmetry,
        seed=seed,
    )
    return Printable(puzzle.grid, puzzle.solution, puzzle.difficulty, puzzle.effort)


def bind(request: BookletRequest, prepared: Sequence[Printable], font: Path | None) -> bytes:
    return lay_out(request, prepared, font).as_pdf()


def lay_out(request: BookletRequest, prepared: Sequence[Printable], font: Path | None) -> "Booklet":
    from service.printing.books.booklet import Booklet  # reportlab is large, and many workers never need it

    rest = iter(prepared)
    sections = [
        sorted(islice(rest, section.count), key=lambda puzzle: puzzle.effort) for section in request.sections
    ]
    if own := list(rest):
        sections.append(own)
    design = Design(
        headings=tuple(section.title for section in request.sections),
        **{field: getattr(request, field) for field in Design._fields if field != "headings"},
    )
    return Booklet(design, sections, font)


def _stand_in(section: Section) -> Printable:
    """It takes the same room on a page as the puzzles that are yet to be made."""
    kind = Kind.of(section.variant, section.size)
    grid = sudoku.Grid(bytes(kind.size**2), kind.typical_rules())
    return Printable(grid, grid, section.difficulty or kind.usual_difficulty, 0)

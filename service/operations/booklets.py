"""The stages of a booklet: check the request, prepare each puzzle, bind them."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from service import sudoku
from service.printing.books.printable import Printable
from service.schemas.printing import BookletRequest, Section
from service.schemas.problems import RefusalError
from service.sudoku.collecting import seed_of_item
from service.sudoku.making.symmetry import Symmetry
from service.sudoku.solving import only_solution

Source = sudoku.Grid | tuple[Section, Symmetry, str]  # the caller's puzzle, or one to generate


def check_size(request: BookletRequest, most: int) -> None:
    if request.size > most:
        raise RefusalError(
            "invalid_request", f"the booklet has {request.size:,} puzzles; the limit is {most:,}"
        )


def check(request: BookletRequest, font: Path | None) -> None:
    """Refuse before the slow work begins."""
    from service.printing.books.booklet import Booklet  # reportlab is large, and many workers never need it

    Booklet(request.title, request.paper, font)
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
    from service.printing.books.booklet import Booklet

    rest = iter(prepared)
    ordered = []
    for section in request.sections:
        ordered += sorted(islice(rest, section.count), key=lambda puzzle: puzzle.effort)
    return Booklet(request.title, request.paper, font).render(
        [*ordered, *rest], request.per_page, request.answers
    )

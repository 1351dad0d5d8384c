"""The command that makes a PDF."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, get_args

import typer

from service.cli import saving
from service.cli.parallel import in_parallel
from service.cli.progress import progress_bar
from service.cli.puzzles import SeedOption, SymmetryOption, sources_of
from service.cli.sources import Sources
from service.operations import booklets, questions
from service.schemas.printing import LONGEST_LIST, BookletRequest
from service.schemas.reading import validated
from service.schemas.solving import SolveResult
from service.sudoku import Grid
from service.sudoku.errors import InvalidInputError, excerpt
from service.sudoku.generating import fresh_seed
from service.sudoku.making.variants import Variant


def booklet(
    files: Annotated[list[str] | None, typer.Argument(help="Your own puzzles; - is standard input.")] = None,
    sections: Annotated[
        list[str] | None,
        typer.Option(
            "--section", "-s", help="Puzzles to make, such as easy:12 or jigsaw:6x6:hard:4. Repeatable."
        ),
    ] = None,
    output: Annotated[Path, typer.Option("--output", "-o", help="The PDF to write.")] = Path("sudoku.pdf"),
    title: Annotated[str, typer.Option(help="Printed on the first page.")] = "Sudoku",
    per_page: Annotated[
        int | None, typer.Option(help="1, 2, 4 or 6. Default: 4, or fewer large grids.")
    ] = None,
    paper: Annotated[str, typer.Option(help="a4 or letter")] = "a4",
    answers: Annotated[bool, typer.Option(help="Add the answer key.")] = True,
    symmetry: SymmetryOption = "rotational",
    seed: SeedOption = None,
    size: Annotated[int, typer.Option(help="For sections and puzzles that name none.")] = 9,
    variant: Annotated[str, typer.Option(help="Likewise.")] = "classic",
) -> None:
    """Make a PDF booklet of new puzzles, your own, or both.

    Example: sudoku booklet --title "Sunday Sudoku" -s easy:8 -s hard:4 -o sunday.pdf
    """
    from service.settings import load_settings  # late, so that the other commands start quickly

    sources = sources_of(files, size, variant) if files or not sections else None
    if sources:
        saving.check_apart(output, sources)
    saving.check_destination(output)
    seed = fresh_seed() if seed is None else seed
    grids = list(islice(_grids(sources), LONGEST_LIST + 1)) if sources else []
    layout = {"title": title, "per_page": per_page, "paper": paper, "answers": answers}
    content = {
        "sections": [{"size": size, "variant": variant} | _section(text) for text in sections or ()],
        "grids": grids,
        "symmetry": symmetry,
        "seed": seed,
    }
    request = validated(BookletRequest, layout | content)
    font = load_settings().font
    booklets.check_size(request, LONGEST_LIST)
    booklets.check(request, font)
    prepared = []
    with progress_bar() as report:
        for puzzle in in_parallel(booklets.prepare, booklets.sources(request, seed)):
            prepared.append(puzzle)
            report(len(prepared), len(prepared) / request.size)
    saving.save(output, booklets.bind(request, prepared, font))
    typer.echo(f"Wrote {output}, with seed {seed!r}", err=True)


def _section(text: str) -> dict[str, object]:
    """Words in any order, and then a count: killer:6x6:easy:12."""
    *words, count = text.split(":")
    fields = dict(map(_section_field, words))
    if not count.isdecimal() or len(count) > 9 or len(fields) < len(words):
        raise InvalidInputError(f"{excerpt(text)} is not a section such as easy:12 or killer:6x6:easy:12")
    return fields | {"count": int(count)}


def _section_field(word: str) -> tuple[str, object]:
    if size := re.fullmatch(r"([0-9]{1,2})x\1", word):
        return "size", int(size[1])
    return "variant" if word.lower() in get_args(Variant) else "difficulty", word


def _grids(sources: Sources) -> Iterator[Grid]:
    for item in sources.items():
        reply = questions.SOLVE.ask(item)
        if not isinstance(reply, SolveResult):
            raise InvalidInputError(sources.name_of(item[0]) + reply.model_dump()["detail"])
        yield reply.grid
    if sources.status:  # a booklet that lacks a file's puzzles is of no use
        raise typer.Exit(sources.status)

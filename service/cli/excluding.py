"""`--exclude`: files of puzzles that must not come again."""

from collections.abc import Iterator
from typing import Annotated

import typer

from service.cli.exits import Status
from service.cli.sources import Sources
from service.sudoku import Grid, SudokuError
from service.sudoku.errors import InvalidInputError, naming
from service.sudoku.fingerprinting import identity
from service.sudoku.text.position import Found, intact

ExcludeOption = Annotated[
    list[str] | None,
    typer.Option(help="A file of puzzles that must not appear, even in disguise. Repeatable."),
]


def identities_in(files: list[str] | None) -> set[bytes]:
    return {own for _, own in identities_by_line(Sources(files))} if files else set()


def identities_by_line(sources: Sources) -> Iterator[tuple[int, bytes]]:
    """Any fault ends the command, or a puzzle that was meant to be left out could slip through."""
    for index, line, content in sources.items():
        assert not isinstance(content, str)
        try:
            yield line, identity_of(content)
        except SudokuError as error:
            raise InvalidInputError(f"{sources.name_of(index)}{error}") from None
    if sources.status:
        raise typer.Exit(Status.BAD_COMMAND)


def identity_of(found: Found) -> bytes:
    """An error names the line."""
    position = intact(found)
    with naming(f"line {position.line}"):
        return identity(Grid(position.givens, position.rules))

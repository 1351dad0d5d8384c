"""What the reader finds."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from service.sudoku.errors import InvalidInputError


class Position(NamedTuple):
    line: int  # where it begins
    form: str
    givens: bytes
    entries: bytes | None = None  # the givens with the player's digits
    marks: tuple[int, ...] | None = None  # by cell, a mask with bits 1 to 9
    flaw: str = ""  # why the entries or marks were lost, which matters only to those who want them
    answer: bytes | str | None = None  # a `str` says why it cannot be read
    fields: Mapping[str, object] | None = None  # what else its JSON record says


class Damage(NamedTuple):
    line: int
    cause: str
    is_malformed: bool = False  # the JSON around it is broken

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}"


Found = Position | Damage


class Sequel(NamedTuple):
    """A part of a file that adds to the position before it, such as a player's moves."""

    add_to: Callable[[Position], Position]


def attempt(line: int, form: str, read: Callable[[], bytes]) -> Found:
    """The givens that `read` returns, or the damage that it raises."""
    try:
        return Position(line, form, read())
    except InvalidInputError as error:
        return Damage(line, str(error))


def intact(found: Found) -> Position:
    if isinstance(found, Damage):
        raise InvalidInputError(str(found))
    return found

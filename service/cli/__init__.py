"""The `sudoku` command."""

import sys
from concurrent.futures import BrokenExecutor
from typing import Annotated

import typer

from service import __version__, engine
from service.cli.commands import Commands, overview
from service.cli.exits import Status, complain
from service.schemas.problems import Problem, RefusalError
from service.sudoku import SudokuError

app = typer.Typer(cls=Commands, add_completion=False, pretty_exceptions_enable=False)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"sudoku {__version__}, {engine.in_use()} engine")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def _options(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and the engine.")
    ] = False,
) -> None:
    if context.invoked_subcommand is None:
        print(overview())
        raise typer.Exit(Status.BAD_COMMAND)


def main() -> None:
    try:
        app()
    except (RefusalError, SudokuError) as error:
        problem = Problem.from_error(error)
        complain(problem.detail)
        sys.exit(Status.BAD_COMMAND if problem.code == "invalid_request" else Status.BAD_PUZZLE)
    except OSError as error:
        complain(f"{error.filename or 'output'}: {error.strerror}")
        sys.exit(Status.BAD_COMMAND)
    except BrokenExecutor:
        complain("a worker was killed, so the work is unfinished; if memory ran out, lower SUDOKU_WORKERS")
        sys.exit(Status.WORKER_LOST)

"""The `sudoku` command."""

import sys
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool
from typing import Annotated

import typer

from service import __version__, engine
from service.cli import booklet, coach, dedupe, draw, generate, levels, puzzles, scan, server, setting
from service.cli.exits import Status, complain
from service.schemas.problems import Problem, RefusalError
from service.sudoku import SudokuError

HELP = """Generate, solve, validate, rate and explain Sudoku and its variants, or serve it all over HTTP.

Exit status: 0 if all is well, 1 if some puzzle is damaged or fails, 2 for a wrong command or a file that \
cannot be read or written, 4 if a worker process was killed.

Example: sudoku generate --difficulty hard | sudoku explain"""

app = typer.Typer(help=HELP, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
_COMMANDS: tuple[Callable[..., None], ...] = (
    *(generate.generate, puzzles.solve, puzzles.validate, puzzles.rate, puzzles.explain, puzzles.hint),
    *(levels.levels, setting.refine, setting.fingerprint, dedupe.dedupe),
    *(coach.steps, coach.practice, coach.techniques),
    *(puzzles.read, scan.scan, booklet.booklet, draw.draw, server.serve, server.openapi),
)
for command in _COMMANDS:
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"sudoku {__version__}, {engine.in_use()} engine")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and the engine.")
    ] = False,
) -> None:
    pass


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
    except BrokenProcessPool:
        complain("a worker was killed, so the work is unfinished; if memory ran out, lower SUDOKU_WORKERS")
        sys.exit(Status.WORKER_LOST)

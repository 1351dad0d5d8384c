"""The `sudoku` command."""

import typer

from service.cli import server

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(server.serve)
app.command()(server.openapi)


def main() -> None:
    app()

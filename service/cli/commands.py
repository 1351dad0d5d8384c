"""The table of commands. Only the one that is run is imported, so that it starts quickly."""

from importlib import import_module
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

# For each job, a line for each command: its module here and its function there, and what it does.
JOBS = {
    "Basics": {
        "generate.generate": "Make puzzles, each with exactly one solution",
        "puzzles.solve": "Solve puzzles, and say if there are several ways or none",
        "puzzles.validate": "Check grids, or answers beside their puzzles",
    },
    "Reason": {
        "reasoning.rate": "Rate puzzles on the scale of Sudoku Explainer",
        "reasoning.explain": "Explain every step of each puzzle",
        "reasoning.hint": "Give the next step from a position",
        "coach.steps": "List all the steps that are open at a position",
        "coach.practice": "Give a position on which to practise a technique",
        "coach.techniques": "List the techniques, easiest first",
    },
    "Set": {
        "setting.refine": "Add few clues to drafts, so that each has one solution",
        "levels.levels": "Make a game's level pack",
        "setting.fingerprint": "Give the line that a puzzle shares with its disguises",
        "dedupe.dedupe": "Keep the first of each puzzle, whatever its disguise",
    },
    "Read": {
        "reasoning.read": "Convert puzzles and positions from any form",
        "scan.scan": "Read puzzles from photos and screenshots",
    },
    "Print": {
        "booklet.booklet": "Make a PDF booklet, or a paperback's interior",
        "draw.draw": "Draw puzzles as SVG, PNG or PDF",
    },
    "Serve": {
        "server.serve": "Run the HTTP service and the game",
        "server.openapi": "Print the OpenAPI document",
    },
}
USAGE = "Usage: sudoku COMMAND [ARGS]...  |  sudoku COMMAND --help  |  sudoku --version"
NOTES = """Example: sudoku generate --difficulty hard | sudoku explain
Exit status: 0 good, 1 bad puzzle, 2 bad command or file, 4 a worker was killed"""


def _name_in(place: str) -> str:
    return place.partition(".")[2]


_MODULE_OF = {_name_in(place): place.partition(".")[0] for job in JOBS.values() for place in job}


def overview() -> str:
    """It fits a screen of 24 lines of 80, which Typer's panels would not."""
    rows = [
        f"{'' if row else job:9}{_name_in(place):13}{summary}"
        for job, commands in JOBS.items()
        for row, (place, summary) in enumerate(commands.items())
    ]
    return "\n".join([USAGE, "", *rows, "", NOTES])


class Commands(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        # Names are enough for Typer to suggest one after a slip.
        settings["commands"] = [TyperCommand(name) for name in _MODULE_OF]
        super().__init__(**settings)

    def get_command(self, _: Any, name: str) -> Any:
        if name not in _MODULE_OF:
            return None
        alone = typer.Typer(add_completion=False)
        alone.command()(getattr(import_module(f"service.cli.{_MODULE_OF[name]}"), name))
        return get_command(alone)

    def get_help(self, _: Any) -> str:
        return overview()

"""Run the `sudoku` command as a user would."""

import os
import subprocess
from pathlib import Path

from tests.support.server import SUDOKU

PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def sudoku(*arguments, text=""):
    return subprocess.run([SUDOKU, *map(str, arguments)], input=text, timeout=120, check=False, **PIPES)


def shell(script, folder):
    """For redirections. Files are held to 1 MB, so that a command that feeds itself ends."""
    return subprocess.run(
        ["bash", "-c", f"ulimit -f 1000; {script}"],
        cwd=folder,
        env=os.environ | {"PATH": f"{Path(SUDOKU).parent}:{os.environ['PATH']}"},
        input="",
        timeout=120,
        check=False,
        **PIPES,
    )

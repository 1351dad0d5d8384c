"""What programs asked of release 1.0. To record a release's answers, from a clone of it that is set up:

python -m tests.promises.calls CLONE/.venv/bin
"""

import csv
import json
import subprocess
import sys
from pathlib import Path

from tests.support import grids
from tests.support.server import running_server

FOLDER = Path(__file__).parent
RECORD = FOLDER / "release-1.0.json"
NEARLY_DONE = "." * 12 + grids.EASY_SOLVED[12:]
WRONG = "531" + grids.EASY[3:]
FILE = f"{grids.EASY}\n{grids.EASY[:80]}\n{grids.REPEATED}\n{grids.SPARSE_UNSOLVABLE}\n"

REQUESTS = [
    ("POST /puzzles", {"seed": 1}),
    ("POST /puzzles", {"seed": "a", "technique": "X_WING", "symmetry": "none", "include_solution": False}),
    (
        "POST /puzzles",
        {"seed": "a", "difficulty": "easy", "min_clues": 33, "max_clues": 40, "source": "library"},
    ),
    ("POST /puzzles", {"difficulty": "easy", "technique": "x_wing"}),
    ("GET /puzzles/daily?date=2027-01-31&tz=Europe/Paris&difficulty=hard", None),
    ("POST /solve", grids.EASY),
    ("POST /solve", {"grid": WRONG, "count_limit": 9, "repair": True}),
    ("POST /solve", {"grid": grids.REPEATED}),
    ("POST /solve", {"grid": grids.EASY, "colour": "red"}),
    ("POST /solve", "{"),
    ("POST /validate", {"grid": WRONG, "puzzle": grids.EASY}),
    ("POST /rate", {"grid": grids.EASY}),
    ("POST /rate", {"grid": grids.EMPTY}),
    ("POST /explain", {"grid": NEARLY_DONE, "language": "zh"}),
    ("POST /hint", {"grid": WRONG, "puzzle": grids.EASY}),
    ("POST /hint", {"grid": grids.EASY, "candidates": [[[]] * 9] * 9}),
    ("GET /techniques?language=zh", None),
    ("POST /batch/solve", FILE),
    ("POST /batch/validate", FILE),
    ("POST /batch/rate", FILE),
    ("POST /batch/puzzles", {"count": 3, "offset": 2, "seed": "a b", "technique": "jellyfish"}),
    ("POST /booklets", {"sections": [{"difficulty": "easy", "count": 2}], "grids": [grids.EASY], "seed": 1}),
    (
        "POST /booklets",
        {"grids": [grids.EASY], "title": "T", "per_page": 1, "paper": "letter", "answers": False, "seed": 1},
    ),
    (f"GET /grids/{grids.EASY}.svg", None),
    (f"GET /grids/{grids.EASY}.txt", None),
    ("GET /nowhere", None),
]
COMMANDS = [
    "generate --seed a -d hard --symmetry diagonal --min-clues 25 --max-clues 35 --source generated -f grid",
    "generate --seed a --technique jellyfish -n 3 -f csv",
    "solve --count-limit 5 --repair",
    "solve -f csv",
    "solve -f jsonl",
    "validate -f csv",
    "rate -f line",
    "rate -f csv",
    "rate -f jsonl",
    "solve no-such-file",
]
HEADERS = ("content-type", "content-disposition", "x-total-count", "x-seed")


def reply_to(client, route, body):
    content = json.dumps(body) if isinstance(body, dict) else body
    reply = client.request(*route.split(), content=content)
    headers = {name: reply.headers[name] for name in HEADERS if name in reply.headers}
    if "json" in headers["content-type"]:
        content = [json.loads(line) for line in reply.text.splitlines()]
    else:
        content = reply.text if route.endswith(".txt") else reply.text[:4]
    return {"http_status": reply.status_code, "headers": headers, "content": content}


def output_of(sudoku, command):
    run = subprocess.run([sudoku, *command.split()], input=FILE, capture_output=True, text=True)
    lines = run.stdout.splitlines()
    if command.endswith("jsonl"):
        lines = [json.loads(line) for line in lines]
    elif command.endswith("csv"):  # by place, as `cut` would take them
        header, *_ = rows = list(csv.reader(lines))
        lines = [{str(n): field for n, field in enumerate(row) if header[n] != "error"} for row in rows]
    return {"exit_status": run.returncode, "lines": lines}


def from_python(python, *arguments):
    return json.loads(subprocess.check_output([python, "-P", *arguments]))


_NAMES = """
import json, typer.main
from service.cli import app
from service.settings import Settings
group = typer.main.get_command(app)
flags = [
    f"{name} {flag}" for name in group.list_commands(None) for option in group.get_command(None, name).params
    for flag in option.opts + option.secondary_opts if flag.startswith("-")
]
print(json.dumps(flags + [*Settings.model_fields]))
"""


def flags_and_settings(python):
    return from_python(python, "-c", _NAMES)


def record(programs):
    sudoku, python = str(programs / "sudoku"), str(programs / "python")
    with running_server(sudoku) as server:
        answers = {
            "replies": [reply_to(server.client, *request) for request in REQUESTS],
            "outputs": [output_of(sudoku, command) for command in COMMANDS],
            "program": from_python(python, FOLDER / "program.py"),
            "flags_and_settings": flags_and_settings(python),
            "spec": server.client.get("/openapi.json").json(),
        }
    RECORD.write_text(
        "{\n" + ",\n".join(f'"{key}": {json.dumps(own)}' for key, own in answers.items()) + "\n}\n"
    )


if __name__ == "__main__":
    record(Path(sys.argv[1]))

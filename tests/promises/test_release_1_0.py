"""Programs that were written for release 1.0 get what they got. Mend the code, never the record."""

import json
import sys

import pytest

from tests.promises import calls
from tests.support.server import SUDOKU

# A wrong result that has been corrected: in CSV, a damaged puzzle's `status` was an HTTP status.
THEN = json.loads(calls.RECORD.read_text().replace('"4": "422"', '"4": "error"'))
WORDING = ("detail", "description", "name", "nudge", "text")  # which is for people, and may get better


def cut_to(old, new):
    """`new` without the fields that have been added since. Sentences only need to be there."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: old[key] if key in WORDING and new[key] else cut_to(old[key], new[key]) for key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [cut_to(*pair) for pair in zip(old, new, strict=True)]
    return new


@pytest.mark.parametrize(("call", "old"), list(zip(calls.REQUESTS, THEN["replies"], strict=True)))
def test_a_request(client, call, old):
    assert cut_to(old, calls.reply_to(client, *call)) == old


@pytest.mark.parametrize(("command", "old"), list(zip(calls.COMMANDS, THEN["outputs"], strict=True)))
def test_a_command(command, old):
    assert cut_to(old, calls.output_of(SUDOKU, command)) == old


def test_a_python_program():
    assert calls.from_python(sys.executable, calls.FOLDER / "program.py") == THEN["program"]


def test_every_flag_and_setting_is_still_there():
    assert set(THEN["flags_and_settings"]) <= set(calls.flags_and_settings(sys.executable))


def test_the_spec_keeps_the_names_that_generated_clients_use(client):
    old, new = THEN["spec"], client.get("/openapi.json").json()
    for path, operations in old["paths"].items():
        for method, operation in operations.items():
            today = new["paths"][path][method]
            assert (today["operationId"], today["tags"][0]) == (
                operation["operationId"],
                operation["tags"][0],
            )
    for name, model in old["components"]["schemas"].items():
        if name.startswith("Grid-"):  # FastAPI's own names, from a clash with the domain's class
            continue
        today = new["components"]["schemas"][name]
        assert model.get("properties", {}).keys() <= today.get("properties", {}).keys(), name
        assert set(model.get("enum", ())) <= set(today.get("enum", ())), name
        if name.endswith(("Request", "Section")):
            assert set(today.get("required", ())) <= set(model.get("required", ())), name

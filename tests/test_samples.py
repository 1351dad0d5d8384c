"""Files in the shapes that people really save. `expected.json` has the puzzles in each."""

import json
from pathlib import Path

import pytest

from tests.support import oracle

SAMPLES = Path(__file__).with_name("samples")
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


@pytest.mark.parametrize("name", EXPECTED)
def test_it_is_read_right_or_if_it_is_exotic_refused(client, name):
    response = client.post("/batch/solve", content=(SAMPLES / name).read_bytes())
    items = list(map(json.loads, response.text.splitlines())) if response.status_code == 200 else []
    read = [oracle.line_of(item["result"]["grid"]) if "result" in item else None for item in items]
    assert read == EXPECTED[name]["grids"] or (EXPECTED[name].get("may_refuse") and not any(read))

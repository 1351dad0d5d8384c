import os
import subprocess

import pytest

from service.settings import Settings, unknown_variables
from tests.support.server import ROOT, SUDOKU


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("WORKERS", "0"),
        ("BODY_TIMEOUT", "nan"),
        ("FONT", "no-such.ttf"),
        ("ROOT_PATH", "api/"),
        ("ENGINE", "x"),
    ],
)
def test_a_bad_setting_stops_start_up_with_its_name(name, value):
    environment = os.environ | {f"SUDOKU_{name}": value}
    run = subprocess.run([SUDOKU, "serve", "--port", "0"], env=environment, capture_output=True, timeout=60)
    assert run.returncode == 1
    assert run.stderr.decode().startswith(f"SUDOKU_{name}: ")


def test_a_misspelt_setting_is_noticed(monkeypatch):
    monkeypatch.setenv("SUDOKU_WROKERS", "2")
    assert "SUDOKU_WROKERS" in unknown_variables()


def test_every_setting_is_documented():
    manual = (ROOT / "docs/operations.md").read_text()
    assert [name for name in Settings.model_fields if f"`SUDOKU_{name.upper()}`" not in manual] == []

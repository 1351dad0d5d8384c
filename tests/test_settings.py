import os
import subprocess
from pathlib import Path

import pytest

from service.printing import fonts
from service.settings import Settings, load_settings, unknown_variables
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


@pytest.mark.parametrize("kept", [0, 4, 300, 20_000])
def test_a_font_that_is_cut_short_stops_start_up(monkeypatch, tmp_path, kept):
    font, whole = tmp_path / "font.ttf", Path(fonts.regular()).read_bytes()
    monkeypatch.setenv("SUDOKU_FONT", str(font))
    font.write_bytes(whole)
    assert load_settings().font == font
    font.write_bytes(whole[:kept])
    with pytest.raises(SystemExit, match=r"SUDOKU_FONT: .*TrueType"):
        load_settings()


def test_a_misspelt_setting_is_noticed(monkeypatch):
    monkeypatch.setenv("SUDOKU_WROKERS", "2")
    assert "SUDOKU_WROKERS" in unknown_variables()


def test_every_setting_is_documented():
    manual = (ROOT / "docs/operations.md").read_text()
    assert [name for name in Settings.model_fields if f"`SUDOKU_{name.upper()}`" not in manual] == []

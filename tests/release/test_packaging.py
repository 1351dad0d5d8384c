"""Install the last commit as users would, and serve from another folder."""

import os
import subprocess
import sys

import pytest

from tests.support import grids
from tests.support.pictures import drawn, saved
from tests.support.server import ROOT, problem_of, running_server


def run(*command, **options):
    subprocess.run(command, check=True, **options)


def from_git(_, __):
    return f"git+{ROOT.as_uri()}"


def as_sdist(pip, folder):
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    program = "from setuptools.build_meta import build_sdist; build_sdist('..')"
    run(sys.executable, "-c", program, cwd=folder / "clone")
    return next(folder.glob("*.tar.gz"))


def as_wheel_of_the_sdist(pip, folder):
    run(pip, "wheel", "--no-deps", "--no-cache-dir", "--wheel-dir", folder, as_sdist(pip, folder))
    return next(folder.glob("*.whl"))


def with_photos(pip, folder):
    return f"{as_wheel_of_the_sdist(pip, folder)}[photo]"


@pytest.mark.parametrize(
    ("package", "compiler", "engine"),
    [(with_photos, {}, "compiled"), (from_git, {"CC": "false"}, "interpreted")],
)
def test_it_installs_and_serves(tmp_path, monkeypatch, package, compiler, engine):
    monkeypatch.chdir(tmp_path)
    run(sys.executable, "-m", "venv", "env")
    pip = tmp_path / "env/bin/pip"
    run(
        pip,
        "install",
        "--constraint",
        ROOT / "requirements.lock",
        package(pip, tmp_path),
        env=os.environ | compiler,
    )
    with running_server(str(tmp_path / "env/bin/sudoku"), workers=1) as server:
        assert server.client.get("/healthz").json()["engine"] == engine
        assert server.client.post("/solve", content=grids.EASY).json()["status"] == "unique"
        assert server.client.post("/puzzles", json={"source": "library"}).is_success
        assert all(server.client.get(path).is_success for path in ("/", "/docs", "/static/main.js"))
        scanned = server.client.post("/scan", content=saved(drawn(grids.EASY)))
        if package is with_photos:  # so the wheel carries the weights
            assert scanned.json()["line"] == grids.EASY
        else:
            assert "[photo]" in problem_of(scanned, 501, "not_installed")

import re
import shutil
import subprocess

import pytest

from tests.support.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
TEXT = "\n".join(page.read_text() for page in PAGES)


@pytest.mark.skipif(not shutil.which("curl"), reason="no curl")
@pytest.mark.parametrize(
    "command", re.findall(r"^curl (?:.*\\\n)*.*", TEXT, re.MULTILINE), ids=lambda text: text[:50]
)
def test_each_curl_example_succeeds(server, tmp_path, command):
    command = command.replace("localhost:8000", server.url).replace("curl", "curl --fail --noproxy '*'", 1)
    run = subprocess.run(command, shell=True, cwd=tmp_path, capture_output=True, check=True)
    assert (run.stdout or any(tmp_path.iterdir())) and b'"error"' not in run.stdout


@pytest.mark.parametrize(
    "program", re.findall(r"```python\n(.*?)```", TEXT, re.DOTALL), ids=lambda text: text[:30]
)
def test_each_python_example_runs(capsys, program):
    exec(program, {})
    assert bool(capsys.readouterr().out) == ("print(" in program)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []

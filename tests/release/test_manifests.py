import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.server import ROOT


@pytest.mark.parametrize(
    "manifest", sorted((ROOT / "deploy/kubernetes").iterdir()), ids=lambda path: path.name
)
def test_a_manifest_is_valid(manifest):
    validate = Path(sys.executable).with_name("kubernetes-validate")
    run = subprocess.run([validate, "--strict", manifest], capture_output=True, text=True)
    said = run.stdout + run.stderr
    assert run.returncode == 0 and "passed for resource" in said, said
    assert "WARN" not in said  # a misspelt `kind` only warns

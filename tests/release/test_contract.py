"""The spec, and what third-party tools make of it."""

import json
import subprocess
import sys
from pathlib import Path

from openapi_spec_validator import OpenAPIV31SpecValidator

from tests.support.server import ROOT

SPEC = ROOT / "openapi/openapi.json"
HERE = Path(__file__).parent
CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"


def output_of(*command, cwd):
    run = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-5000:] + run.stderr[-5000:]
    return run.stdout


def test_it_is_valid_openapi_3_1():
    assert list(OpenAPIV31SpecValidator(json.loads(SPEC.read_text())).iter_errors()) == []


def test_schemathesis_finds_no_500_and_no_reply_outside_the_schema(server, tmp_path):
    schemathesis = Path(sys.executable).with_name("schemathesis")
    options = ["--checks", CHECKS, "--seed", "1", "--max-examples", "15", "--phases", "examples,fuzzing"]
    # A legal series of 10,000 rare puzzles would stream for hours.
    spec = server.client.get("/openapi.json").json()
    for field in ("count", "offset"):
        spec["components"]["schemas"]["PuzzlesRequest"]["properties"][field]["maximum"] = 20
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    assert "passed" in output_of(
        schemathesis, "run", "spec.json", "--url", server.url, *options, cwd=tmp_path
    )


def test_a_generated_python_client(server, tmp_path):
    # In its own environment, because it pins an older httpx.
    output_of(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    output_of("env/bin/pip", "install", "openapi-python-client==0.29.1", cwd=tmp_path)
    options = ["--meta", "none", "--output-path", "sudoku_client"]
    output_of("env/bin/openapi-python-client", "generate", "--path", SPEC, *options, cwd=tmp_path)
    program = (HERE / "python_client.py").read_text()
    assert output_of("env/bin/python", "-c", program, server.url, cwd=tmp_path).split() == [
        "hard",
        "unique",
        "True",
    ]


def test_generated_typescript_types(server, tmp_path):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "client.mts").write_text((HERE / "client.mts").read_text().replace("URL", server.url))
    output_of("node_modules/.bin/openapi-typescript", SPEC, "--output", "schema.d.ts", cwd=tmp_path)
    output_of(
        "node_modules/.bin/tsc",
        "--strict",
        "--module",
        "nodenext",
        "--skipLibCheck",
        "client.mts",
        cwd=tmp_path,
    )
    assert output_of("node", "client.mjs", cwd=tmp_path).split() == ["hard", "unique", "true"]

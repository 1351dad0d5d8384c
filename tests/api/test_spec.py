import json
import subprocess

import pytest

from tests.support.server import ROOT, SUDOKU

SPEC = json.loads((ROOT / "openapi/openapi.json").read_text())
OPERATIONS = [(method, path, entry) for path, item in SPEC["paths"].items() for method, entry in item.items()]


def test_the_exported_spec_is_current(client):
    exported = json.loads(subprocess.run([SUDOKU, "openapi"], capture_output=True, check=True).stdout)
    assert SPEC == exported == client.get("/openapi.json").json(), (
        "run: sudoku openapi > openapi/openapi.json"
    )


def example_body(operation):
    ((media_type, content),) = operation["requestBody"]["content"].items()
    if media_type != "application/json":
        return content["example"]
    return json.dumps(SPEC["components"]["schemas"][content["schema"]["$ref"].split("/")[-1]]["examples"][0])


@pytest.mark.parametrize(("method", "path", "operation"), OPERATIONS, ids=[path for _, path, _ in OPERATIONS])
def test_each_operation_is_described_and_its_example_succeeds(client, method, path, operation):
    assert operation["summary"] and not operation["operationId"].endswith(f"_{method}")
    in_path = {
        p["name"]: p["schema"]["examples"][0] for p in operation.get("parameters", ()) if p["in"] == "path"
    }
    body = example_body(operation) if "requestBody" in operation else None
    response = client.request(method, path.format(**in_path), content=body)
    assert response.status_code == 200
    assert response.headers["content-type"].split(";")[0] in operation["responses"]["200"]["content"]
    if body or "parameters" in operation:
        assert list(operation["responses"]["422"]["content"]) == ["application/problem+json"]

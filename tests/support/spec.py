"""The exported spec's operations, each with the request that its examples make."""

import json

from tests.support import grids
from tests.support.pictures import drawn, saved
from tests.support.server import ROOT

SPEC = json.loads((ROOT / "openapi/openapi.json").read_text())
OPERATIONS = [(method, path, entry) for path, item in SPEC["paths"].items() for method, entry in item.items()]


def send_example(client, method, path, operation):
    in_path = {p["name"]: p["example"] for p in operation.get("parameters", ()) if p["in"] == "path"}
    body = _example_body(operation["requestBody"]["content"]) if "requestBody" in operation else None
    return client.request(method, path.format(**in_path), content=body)


def _example_body(contents):
    if "application/octet-stream" in contents:
        return saved(drawn(grids.EASY))
    ((media_type, content),) = contents.items()
    if media_type != "application/json":
        return content["example"]
    return json.dumps(SPEC["components"]["schemas"][content["schema"]["$ref"].split("/")[-1]]["examples"][0])

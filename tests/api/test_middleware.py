import asyncio

import httpx
import pytest

from service.api.app import create_app
from service.settings import Settings
from tests.support import grids
from tests.support.server import problem_of, running_server, wait_for

ORIGIN = {"Origin": "https://game.example"}
PREFLIGHT = ORIGIN | {
    "Access-Control-Request-Method": "POST",
    "Access-Control-Request-Headers": "content-type",
}


def test_unknown_paths_and_methods_are_problems(client):
    assert problem_of(client.get("/nowhere"), 404, "not_found")
    response = client.get("/solve")
    assert problem_of(response, 405, "method_not_allowed")
    assert response.headers["Allow"] == "POST"


@pytest.mark.parametrize("path", ["/", "/healthz", "/puzzles/daily?date=2027-01-31"])
def test_head_is_get_without_the_body(client, path):
    head = client.head(path)
    assert (head.content, int(head.headers["Content-Length"])) == (b"", len(client.get(path).content))


def test_cors_is_open_without_credentials(client):
    for response in client.options("/solve", headers=PREFLIGHT), client.post("/solve", headers=ORIGIN):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert "Access-Control-Allow-Credentials" not in response.headers
        assert response.headers["X-Request-ID"]


def test_cors_can_be_narrowed():
    with running_server(workers=1, cors_origins="https://a.example, https://b.example") as server:
        assert problem_of(server.client.options("/solve", headers=PREFLIGHT))
        assert server.client.options("/solve", headers=PREFLIGHT | {"Origin": "https://b.example"}).is_success


@pytest.mark.parametrize(("sent", "kept"), [("trace-42", True), ('a"b <c>', False), ("x" * 200, False)])
def test_only_a_plain_request_id_is_kept_and_each_is_logged(server, sent, kept):
    given = server.client.post("/solve", content=grids.EASY, headers={"X-Request-ID": sent}).headers[
        "X-Request-ID"
    ]
    assert (given == sent) == kept
    (entry,) = wait_for(lambda: [entry for entry in server.logs() if entry.get("request_id") == given])
    assert (entry["route"], entry["method"], entry["status"]) == ("/solve", "POST", 200)


def test_a_bug_gives_a_problem_that_leaks_nothing():
    app = create_app(Settings())

    @app.get("/bug")
    async def bug():
        raise RuntimeError("a secret")

    async def call():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test") as client:
            return await client.get("/bug")

    response = asyncio.run(call())
    assert response.headers["X-Request-ID"] in problem_of(response, 500, "internal_error")
    assert "secret" not in response.text

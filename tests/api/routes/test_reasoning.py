import pytest

from tests.support import grids, oracle, positions
from tests.support.server import problem_of


@pytest.mark.parametrize("path", ["/rate", "/explain", "/hint"])
@pytest.mark.parametrize(
    ("line", "code"),
    [(grids.EMPTY, "not_unique"), (grids.REPEATED, "conflict"), (grids.UNSOLVABLE, "unsolvable")],
)
def test_one_solution_is_needed(client, path, line, code):
    assert problem_of(client.post(path, content=line), 422, code)


def test_a_chain_as_json(client):
    line, marks, step = positions.position_for("x_chain")
    fields = {"grid": line, "candidates": positions.pencil(marks), "language": "ZH"}
    first = client.post("/hint", json=fields).json()["steps"][0]
    assert (first["technique"], first["rating"]) == ("x_chain", 6.6)
    assert first["links"][0]["from"] == step.links[0].from_._asdict()
    assert first["text"].startswith("假设")


def test_explain_gives_the_solution_and_its_steps(client):
    reply = client.post("/explain", content=grids.EASY).json()
    assert (oracle.line_of(reply["solution"]), len(reply["steps"])) == (grids.EASY_SOLVED, 51)


def test_malformed_candidates_name_the_cell(client):
    fields = {"grid": grids.EASY, "candidates": positions.pencil({11: {0}})}
    assert "r2c3" in problem_of(client.post("/hint", json=fields))


def test_the_ladder(client):
    ladder = client.get("/techniques").json()
    assert [entry["id"] for entry in ladder if not entry["practice"]] == [
        "direct_claiming",
        "dynamic_plus_chain",
        "reveal",
    ]
    assert (len(ladder), ladder[0]["min_rating"], ladder[-1]["min_rating"]) == (36, 1.0, 9.5)
    assert client.get("/techniques?language=zh").json()[0]["name"] == "唯一空格"

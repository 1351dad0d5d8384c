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
    assert "删去" in first["text"]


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


def test_a_position_in_text_is_read_and_hinted_as_its_fields_are(client):
    text = f":0000:x:8+1{grids.HARDEST[2:]}:414::"
    position = client.post("/read", content=text).json()
    assert (position["format"], position["rules"]) == ("hodoku", None)
    assert (position["puzzle"][0][:2], position["grid"][0][:2]) == ([8, 0], [8, 1])
    assert position["candidates"][0][3] == [2, 3, 7]
    fields = {name: position[name] for name in ("grid", "puzzle", "candidates")}
    assert client.post("/hint", content=text).json() == client.post("/hint", json=fields).json()
    assert client.post("/read", json=fields).json() == position | {"format": "json"}
    assert client.post("/solve", content=text).json()["grid"] == position["puzzle"]


def test_a_wrong_entry_in_text_is_a_mistake(client):
    hint = client.post("/hint", json={"grid": f"{grids.EASY}\nI021"}).json()
    assert hint["mistakes"] == [{"row": 0, "col": 2}]


def test_a_sukaku_is_refused_by_name(client):
    marks = "".join(
        digit if digit in (own, "9", "8") else "." for own in grids.EASY_SOLVED for digit in "123456789"
    )
    assert "Sukaku" in problem_of(client.post("/hint", content=marks), 422, "not_unique")

import io
import re
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from tests.support import grids, oracle
from tests.support.server import problem_of

SECTIONS = [{"difficulty": "easy", "count": 5}, {"difficulty": "expert", "count": 2}]


def pages(response):
    assert response.headers["content-type"] == "application/pdf", response.text
    return PdfReader(io.BytesIO(response.content)).pages


def test_text(client):
    rows = client.get(f"/grids/{grids.EASY}.txt").text.splitlines()
    assert (len(rows), rows[8]) == (9, ". . . . 8 . . 7 9")


def test_svg_has_each_digit_in_its_cell(client):
    texts = ElementTree.fromstring(client.get(f"/grids/{grids.EASY}.svg").text).iterfind(".//{*}text")
    drawn = {int(text.get("y")) // 40 * 9 + int(text.get("x")) // 40: text.text for text in texts}
    assert "".join(drawn.get(cell, ".") for cell in range(81)) == grids.EASY
    assert problem_of(client.get("/grids/123.svg"))


@pytest.mark.parametrize(("per_page", "count"), [(1, 7), (2, 4), (4, 2), (6, 2)])
@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("Letter", 612)])
def test_layouts(client, per_page, count, paper, width):
    made = pages(client.post("/booklets", json={"sections": SECTIONS, "per_page": per_page, "paper": paper}))
    assert (len(made), round(made[0].mediabox.width)) == (count + 1, width)
    labels = re.findall(r"No\. (\d+)\s*(\w+)", " ".join(page.extract_text() for page in made))
    assert labels == [(str(n), "Easy" if n < 6 else "Expert") for n in range(1, 8)] * 2


def test_the_same_seed_gives_the_same_bytes_and_the_title_stays_text(client):
    fields = {"sections": SECTIONS, "title": "Club <b>&</b> (night) \\ été", "answers": False}
    first = client.post("/booklets", json=fields)
    for _ in range(2):
        assert (
            client.post("/booklets", json=fields | {"seed": first.headers["X-Seed"]}).content == first.content
        )
    assert fields["title"] in pages(first)[0].extract_text()
    assert len(pages(first)) == 2


def test_the_callers_own_puzzle_and_its_answer(client):
    puzzle, key = (
        re.sub(r"\s", "", page.extract_text())
        for page in pages(client.post("/booklets", json={"grids": [grids.EASY]}))
    )
    assert grids.EASY.replace(".", "") in puzzle
    assert grids.EASY_SOLVED in key


def test_an_improper_puzzle_is_named(client):
    response = client.post("/booklets", json={"grids": [oracle.rows_of(grids.EASY), grids.EMPTY]})
    assert "grid 2" in problem_of(response, 422, "not_unique")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"sections": []}, "sections, grids or both"),
        ({"sections": [{"difficulty": "easy", "count": 201}]}, "the limit is 200"),
        ({"per_page": 3}, "per_page"),
        ({"per_page": True}, "per_page"),
        ({"title": "a\0"}, "U+0000"),
    ],
)
def test_refusals(client, fields, cause):
    assert cause in problem_of(client.post("/booklets", json={"sections": SECTIONS} | fields))

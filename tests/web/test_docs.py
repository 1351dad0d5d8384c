"""Swagger UI. The operations come from the spec, so a new route is tested without a word here."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support import grids
from tests.support.pictures import drawn, saved


def execute(page, operation):
    """Gives the reply as it was sent, and the row of the page that shows it."""
    block = page.locator(f"#operations-{operation['tags'][-1].replace(' ', '_')}-{operation['operationId']}")
    block.locator(".opblock-summary-control").click()
    if "multipart/form-data" in operation.get("requestBody", {}).get("content", ()):
        picture = {"name": "puzzle.png", "mimeType": "image/png", "buffer": saved(drawn(grids.EASY))}
        block.locator("input[type=file]").set_input_files(picture)
    replies = []

    def keep_reply(route):  # Chromium keeps no copy of a reply that the page reads as a Blob
        replies.append(route.fetch())
        route.fulfill(response=replies[-1])

    page.route("**", keep_reply, times=1)
    block.get_by_role("button", name="Execute").click()
    row = block.locator(".live-responses-table tr.response")
    expect(row).to_be_visible()
    return replies[0], row


def check_shown(reply, row):
    assert reply.status == 200, reply.text()
    expect(row.locator(".response-col_status")).to_have_text("200")
    media_type = reply.headers["content-type"]
    if "attachment" in reply.headers.get("content-disposition", ""):
        with row.page.expect_download() as download:
            row.get_by_role("link", name="Download file").click()
        assert Path(download.value.path()).read_bytes() == reply.body()
    elif media_type.startswith("image/") and "xml" not in media_type:
        expect(row.locator("img")).not_to_have_js_property("naturalWidth", 0)
    else:
        shown = row.locator(".highlight-code pre").text_content()
        expect(row).not_to_contain_text("Unrecognized response type")
        if media_type == "application/json":
            assert json.loads(shown) == reply.json()
        else:
            assert "".join(shown.split()) == "".join(reply.text().split()) != ""


def test_execute_shows_the_reply_of_every_operation(visit, client):
    paths = client.get("/openapi.json").json()["paths"]
    operations = [operation for methods in paths.values() for operation in methods.values()]
    page = visit("/docs").page
    expect(page.locator(".opblock")).to_have_count(len(operations))
    plain = page.locator(".opblock-tag-section").first.locator(".opblock-summary-path").all_inner_texts()
    assert sorted(path.replace("\u200b", "") for path in plain) == ["/puzzles", "/solve", "/validate"]
    for operation in operations:
        print(operation["operationId"])  # names the one that fails
        check_shown(*execute(page, operation))
        page.locator(".opblock.is-open .opblock-summary-control").click()

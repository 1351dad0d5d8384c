from playwright.sync_api import expect

from tests.support.nginx import running_nginx
from tests.support.server import running_server

UNDER_A_PREFIX = {
    "location / {\n            proxy_pass http://replicas;": "location /games/sudoku/ { proxy_pass http://replicas/;"
}


def test_the_game_and_the_docs_work_behind_a_proxy_under_a_prefix(visit):
    with (
        running_server(workers=1, root_path="/games/sudoku") as server,
        running_nginx([server], **UNDER_A_PREFIX) as port,
    ):
        base = f"http://127.0.0.1:{port}/games/sudoku"
        player = visit(base=base).ready()
        player.press("Hint")
        player.is_told("Where to look")
        player.page.get_by_role("link", name="API").click()
        health = player.page.locator("#operations-Operate-health")
        health.locator(".opblock-summary-control").click()
        health.get_by_role("button", name="Execute").click()
        expect(health.locator(".live-responses-table")).to_contain_text('"ok"')
        assert server.client.get("/openapi.json").json()["servers"] == [{"url": "/games/sudoku"}]

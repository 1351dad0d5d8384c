"""The game, handled as a player would: by roles and names."""

from playwright.sync_api import expect

from tests.support.server import wait_for


def link_to(line):
    return f"/#v=1&puzzle={line.replace('.', '0')}"


class Player:
    def __init__(self, page):
        self.page = page
        self.cells = page.locator("main [role=gridcell]")
        self.words = page.locator("#words")

    def line(self):
        return "".join(text or "." for text in self.cells.all_text_contents())

    def ready(self, unlike="." * 81):
        wait_for(lambda: self.line() not in ("", unlike))
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def type(self, cell, *keys):
        self.cells.nth(cell).click()
        for key in keys:
            self.page.keyboard.press(str(key))

    def spoken(self, cell):
        return self.cells.nth(cell).get_attribute("aria-label")

    def is_told(self, text):
        expect(self.words).to_contain_text(text)

    def marked(self, css):
        return [
            int(node.get_attribute("id").split("-")[1]) for node in self.page.locator(f".cell{css}").all()
        ]

"""Your own puzzle, from a picture."""

import io

import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from tests.support import grids, oracle
from tests.support.pictures import Look, drawn, photographed, saved
from tests.support.server import wait_for

PICTURE = saved(drawn(grids.EASY))
HEIC = b"\0\0\0\x18ftypheic, and then what no browser decodes"
HAND_OVER = """([kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "file"));
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.activeElement.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, options));
}"""


@pytest.fixture
def player(visit):
    player = visit().ready()
    player.press("Your own puzzle")
    return player


def give(player, kind, file):
    player.page.evaluate(HAND_OVER, [kind, list(file)])


def is_told(player, text):
    expect(player.page.locator("#own-verdict")).to_contain_text(text)


def reading(line, *doubtful):
    grid = [[int(digit) for digit in line.replace(".", "0")[top : top + 9]] for top in range(0, 81, 9)]
    corners = [{"x": x, "y": y} for x, y in ((40, 40), (544, 40), (544, 544), (40, 544))]
    return {"grid": grid, "doubtful": [{"row": 0, "col": col} for col in doubtful], "corners": corners}


def test_from_a_phones_photo_to_a_hint(visit):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo = photographed(drawn(grids.EASY, Look(cell=80))).resize((2400, 3000)).rotate(90, expand=True)
    player = visit(viewport={"width": 390, "height": 740}, is_mobile=True, has_touch=True).ready()
    held = player.hold("**/scan")
    player.press("Your own puzzle")
    with player.page.expect_file_chooser() as chooser:
        player.button("Take a photo").tap()
    assert chooser.value.element.get_attribute("capture") is not None
    chooser.value.set_files(
        {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": saved(photo, "JPEG", exif=exif)}
    )
    wait_for(lambda: player.page.evaluate("1") and held)
    assert Image.open(io.BytesIO(held[0].request.post_data_buffer)).size == (1600, 2000)
    held[0].continue_()
    is_told(player, "One solution")
    expect(player.page.get_by_role("img", name="Your picture")).to_be_in_viewport(ratio=0.95)
    player.press("Play", "Hint")
    player.is_told("box")
    assert player.line() == grids.EASY


def test_a_doubt_stays_marked_until_it_is_corrected(player):
    misread = reading(oracle.put(grids.EASY, 0, 6), 0, 1)
    player.page.route("**/scan", lambda route: route.fulfill(json=misread))
    give(player, "paste", PICTURE)
    is_told(player, "Check the cells marked ?")
    player.page.keyboard.press("Escape")
    player.press("Your own puzzle")
    doubts = player.page.get_by_role("gridcell", name="doubtful")
    expect(doubts).to_have_text(["6", "3"])
    player.page.keyboard.type("53")
    expect(doubts).to_have_count(0)
    player.press("Analyse", "Play")
    assert player.line() == grids.EASY


def test_only_the_last_picture_counts_and_closing_cancels(player):
    held, cancelled = player.hold("**/scan"), []
    player.page.on("requestfailed", lambda request: cancelled.append(request))
    for count, file in enumerate((PICTURE, HEIC), 1):
        give(player, "drop", file)
        wait_for(lambda count=count: player.page.evaluate("1") and len(held) == count)
    assert held[1].request.post_data_buffer == HEIC
    player.page.keyboard.press("Escape")
    wait_for(lambda: player.page.evaluate("1") and len(cancelled) == 2)
    player.press("Your own puzzle")
    expect(player.page.locator("#own-board")).to_have_text("")


def test_each_failure_has_its_words(player):
    give(player, "drop", saved(Image.new("L", (400, 300), 255)))
    is_told(player, "No 9×9 grid")
    give(player, "drop", b"%PDF-1.7")
    is_told(player, "cannot be read as a picture")
    for status, words in {501: "cannot read pictures", 413: "picture is too large", 503: "busy"}.items():
        player.page.route("**/scan", lambda route, _, status=status: route.fulfill(status=status), times=1)
        give(player, "paste", PICTURE)
        is_told(player, words)
    player.page.context.set_offline(True)
    give(player, "paste", PICTURE)
    is_told(player, "cannot be reached")

import struct
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from service import scanning
from service.scanning import MOST_BYTES, picture_format, scan
from service.sudoku import SudokuError
from tests.support.grids import EASY
from tests.support.pictures import Look, drawn, saved

PAGE = drawn(EASY, Look(cell=32, margin=16))
# Our decoder cannot write HEIC. This is PAGE on a wider sheet, stored on its side as a phone stores it.
HEIC = Path(__file__).with_name("turned.heic").read_bytes()
FILES = {"jpeg": saved(PAGE, "JPEG"), "png": saved(PAGE), "webp": saved(PAGE, "WEBP"), "heic": HEIC}


def refusal(file):
    with pytest.raises(SudokuError) as caught:
        scan(file)
    return caught.value.code, str(caught.value)


@pytest.mark.parametrize("kind", FILES)
def test_each_format_is_known_by_its_head_and_read(kind):
    assert picture_format(FILES[kind][:64]) == kind
    found = scan(FILES[kind])
    assert found.grid.line == EASY
    assert found.corners[0] == pytest.approx((16, 16), abs=2)


@pytest.mark.parametrize(("mode", "kind"), [("CMYK", "JPEG"), ("L", "JPEG"), ("P", "PNG"), ("LA", "PNG")])
def test_other_colour_modes_are_read(mode, kind):
    assert scan(saved(PAGE.convert(mode), kind)).grid.line == EASY


def test_sixteen_bits_are_scaled_and_not_clipped():
    deep = Image.fromarray(np.asarray(PAGE.convert("L"), np.uint16) * 200 + 5000)
    assert scan(saved(deep)).grid.line == EASY


def test_damaged_exif_is_passed_over():
    assert scan(saved(PAGE, "JPEG", exif=b"Exif\0\0II*\0\x08\0\0\0\xff\xff\x12")).grid.line == EASY


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("share", [0.02, 0.5, 0.95])
def test_a_cut_off_file_is_refused(kind, share):
    code, message = refusal(FILES[kind][: int(len(FILES[kind]) * share)])
    assert code == "malformed_body"
    assert f"the {kind} picture is damaged or cut off" == message.lower()


@pytest.mark.parametrize("kind", ["GIF", "BMP", "TIFF", "PDF", "AVIF"])
def test_another_format_is_named(kind):
    file = saved(PAGE.resize((32, 32)), kind)
    assert picture_format(file) is None
    code, message = refusal(file)
    assert code == "malformed_body"
    assert message.endswith(kind)


@pytest.mark.parametrize(("file", "words"), [(b"", "empty"), (EASY.encode(), "none of them")])
def test_what_is_no_picture_is_refused(file, words):
    assert refusal(file) == (
        "malformed_body",
        f"the picture must be a JPEG, PNG, WebP or HEIC, and this is {words}",
    )


def test_size_is_judged_from_the_header():
    """The pixels do not match these headers, so decoding would give another error."""
    header = b"IHDR" + struct.pack(">II", 10_000, 5_001) + FILES["png"][24:29]
    png = FILES["png"][:12] + header + struct.pack(">I", zlib.crc32(header)) + FILES["png"][33:]
    at = FILES["jpeg"].index(b"\xff\xc0") + 5
    jpeg = FILES["jpeg"][:at] + struct.pack(">HH", 5_001, 10_000) + FILES["jpeg"][at + 4 :]
    for file in (png, jpeg):
        assert refusal(file) == (
            "too_large",
            "the picture is 10,000 by 5,001 pixels; the limit is 50 megapixels",
        )


def test_a_vast_webp_canvas_is_too_large():
    file = saved(PAGE, "WEBP", save_all=True, append_images=[PAGE.rotate(90)])
    assert refusal(file[:24] + (15_000).to_bytes(3, "little") * 2 + file[30:])[0] == "too_large"


def test_too_many_bytes_are_refused():
    assert refusal(FILES["png"].ljust(MOST_BYTES + 1, b"\0"))[0] == "too_large"


def test_a_jpeg_of_endless_passes_is_refused():
    file = saved(PAGE, "JPEG", progressive=True)
    last = file[file.rindex(b"\xff\xda") : -2]
    assert refusal(file[:-2] + last * 200 + file[-2:])[0] == "malformed_body"


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "cv2", None)
    with pytest.raises(scanning.NotInstalledError, match=r"\.\[photo\]"):
        scanning.check_installed()
    assert refusal(FILES["png"])[0] == "not_installed"


def test_only_heic_needs_its_decoder(monkeypatch):
    monkeypatch.setitem(sys.modules, "pi_heif", None)
    assert refusal(HEIC)[0] == "not_installed"
    assert scan(FILES["png"]).grid.line == EASY


def test_the_libraries_load_on_first_use():
    script = "import sys, service.scanning as s; s.check_installed(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"numpy", "cv2", "PIL", "pi_heif"} & set(loaded.stdout.split())

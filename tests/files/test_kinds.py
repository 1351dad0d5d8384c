import bz2
import io
import lzma
import tarfile

import pytest
from PIL import Image

from service.files.kinds import binary_kind
from tests.support import grids


@pytest.mark.parametrize("name", ["PNG", "JPEG", "GIF", "WebP", "BMP", "TIFF"])
def test_a_picture_is_named(name):
    picture = io.BytesIO()
    Image.new("RGB", (9, 9)).save(picture, name)
    assert binary_kind(picture.getvalue()) == f"a {name} picture"


def test_an_archive_is_named():
    assert binary_kind(bz2.compress(b"1")) == "a bzip2 archive"
    assert binary_kind(lzma.compress(b"1")) == "an xz archive"
    assert binary_kind(tarfile.TarInfo("puzzles.txt").tobuf()) == "a tar archive"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("title", ["", "BM 12", "PK", "MZ", "BZh9", "RIFF", "PAR1", "% PDF", "MM", "II*"])
def test_text_has_no_kind_whatever_its_title(title, encoding):
    assert binary_kind(f"{title}\n{grids.EASY}\n".encode(encoding)) is None

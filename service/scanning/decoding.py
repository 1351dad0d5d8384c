"""From a file's bytes to upright pixels, no more of them than reading needs."""

import io
import math
import struct
import warnings
from collections.abc import Callable
from typing import NamedTuple

import cv2
import numpy as np
from PIL import ExifTags, Image, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from service.scanning.arrays import Pixels
from service.scanning.errors import MalformedPictureError, NoGridError, NotInstalledError
from service.scanning.formats import MOST_PIXELS
from service.sudoku.errors import TooLargeError

LONGEST_SIDE = 2600  # pixels; a larger picture is reduced by a whole factor
STRIP = 2**20  # pixels that are converted at a time, so that a large picture is never copied whole
MOST_OBLONG = 12  # a narrower picture, once reduced, has no room for a grid
MOST_SCANS = 100  # of a progressive JPEG, where each is a pass over the whole picture. Ten are usual.

_LIMIT = f"the limit is {MOST_PIXELS // 10**6} megapixels"
_NAMES = {"jpeg": "JPEG", "png": "PNG", "webp": "WebP", "heic": "HEIC"}
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, RuntimeError, LookupError, TypeError, struct.error)
_TO_UPRIGHT = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Picture(NamedTuple):
    pixels: Pixels
    size: tuple[int, int]  # the upright width and height, before any reduction


def decode(file: bytes, kind: str) -> Picture:
    try:
        # Pillow warns of damaged metadata, which does not hinder reading.
        with warnings.catch_warnings(action="ignore"):
            return _decoded(file, kind)
    except Image.DecompressionBombError:  # Pillow's own limit, far above ours
        raise TooLargeError(f"the picture has too many pixels; {_LIMIT}") from None
    except (*_DAMAGE, cv2.error):
        raise MalformedPictureError(f"the {_NAMES[kind]} picture is damaged or cut off") from None


def _decoded(file: bytes, kind: str) -> Picture:
    image = _opened(file, kind)
    width, height = image.size
    if width * height > MOST_PIXELS:
        raise TooLargeError(f"the picture is {width:,} by {height:,} pixels; {_LIMIT}")
    if max(width, height) > MOST_OBLONG * min(width, height):
        raise NoGridError.none()
    if kind == "jpeg":
        _draft(image, file)
    small = _on_paper(_reduced_webp(image, file) if kind == "webp" else _reduced(image))
    orientation = _orientation(image)
    if orientation in _TO_UPRIGHT:
        small = small.transpose(_TO_UPRIGHT[orientation])
    return Picture(np.asarray(small), (height, width) if orientation >= 5 else (width, height))


def _opened(file: bytes, kind: str) -> Image.Image:
    """Only its header is read. The plugin is named, so that no other decoder sees the bytes."""
    if kind == "heic":
        return _opened_heic(file)
    plugins: dict[str, Callable[[io.BytesIO], Image.Image]] = {
        "jpeg": JpegImagePlugin.JpegImageFile,
        "png": PngImagePlugin.PngImageFile,
        "webp": WebPImagePlugin.WebPImageFile,
    }
    return plugins[kind](io.BytesIO(file))


def _opened_heic(file: bytes) -> Image.Image:
    try:
        import pi_heif
    except ImportError:
        raise NotInstalledError(
            "reading HEIC needs pi-heif; send a JPEG, or run: pip install pi-heif"
        ) from None
    pi_heif.options.DECODE_THREADS = 1
    pi_heif.options.THUMBNAILS = pi_heif.options.DEPTH_IMAGES = pi_heif.options.AUX_IMAGES = False
    image: Image.Image = pi_heif.HeifImageFile(io.BytesIO(file))
    return image


def _draft(image: Image.Image, file: bytes) -> None:
    """A JPEG can be decoded at a half, a quarter or an eighth of its size."""
    if file.count(b"\xff\xda\x00") > MOST_SCANS:
        raise ValueError("too many scans")
    factor = max(1, 2 * max(image.size) // LONGEST_SIDE)
    image.draft("RGB", (max(1, image.width // factor), max(1, image.height // factor)))


def _orientation(image: Image.Image) -> int:
    try:
        orientation = image.getexif().get(ExifTags.Base.Orientation)
    except _DAMAGE:
        return 1
    return int(orientation) if orientation in _TO_UPRIGHT else 1


def _reduced(image: Image.Image) -> Image.Image:
    image.load()
    width, height = image.size
    factor = math.ceil(max(width, height) / LONGEST_SIDE)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    small = Image.new(mode, (math.ceil(width / factor), math.ceil(height / factor)))
    rows = factor * max(1, STRIP // (width * factor))
    for top in range(0, height, rows):
        strip = image.crop((0, top, width, min(top + rows, height)))
        if strip.mode.startswith("I"):  # 16 bits, which Pillow would clip and not scale
            strip = Image.fromarray((np.asarray(strip) >> 8).astype(np.uint8))
        small.paste(strip.convert(mode).reduce(factor), (0, top // factor))
    return small


def _reduced_webp(image: Image.Image, file: bytes) -> Image.Image:
    """By OpenCV, which holds one copy of the pixels where Pillow holds four."""
    pixels = cv2.imdecode(np.frombuffer(file, np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise ValueError("not decoded")
    factor = math.ceil(max(image.size) / LONGEST_SIDE)
    small = cv2.resize(pixels, None, None, 1 / factor, 1 / factor, cv2.INTER_AREA)
    return Image.fromarray(
        cv2.cvtColor(small, cv2.COLOR_BGRA2RGBA if small.shape[2] == 4 else cv2.COLOR_BGR2RGB)
    )


def _on_paper(image: Image.Image) -> Image.Image:
    """What is transparent shows white, or black behind a drawing in light ink."""
    if image.mode == "RGB":
        return image
    grey, alpha = np.asarray(image.convert("LA"))[::2, ::2].transpose(2, 0, 1)
    ink = grey[alpha > 127]
    is_light_ink = 0 < ink.size < grey.size / 2 and np.percentile(ink, 5) > 100
    paper = Image.new("RGB", image.size, "black" if is_light_ink else "white")
    paper.paste(image, mask=image)
    return paper

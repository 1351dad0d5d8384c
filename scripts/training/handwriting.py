"""Digits as a pen writes them: a few curves, which are never twice the same."""

import cv2
import numpy as np

from service.scanning.arrays import Pixels, Points

# The ways to write each digit. Strokes are parted by "|", and a point is its x and y from 0 to 9.
# A stroke curves through its points, so a sharp corner takes two strokes.
HANDS = {
    1: ("50 49", "60 54 39", "23 60|60 59", "05 60|60 69", "22 50|50 59|19 89"),
    2: ("12 40 72 55 19|19 99", "12 40 72 56 19 07 36 69 98", "11 50 73 18|18 58 99"),
    3: ("11 40 72 34|34 86 59 08", "10 80|80 34|34 86 59 18", "20 61 63 44|44 76 68 29"),
    4: ("30 06|06 96|62 69", "60 06|06 96|60 69", "10 14 45 84|80 79", "40 15 46 85|64 59"),
    5: ("20 14|14 53 86 59 08|20 90", "80 30 23 64 77 49 18", "30 24|24 65 67 19|31 90"),
    6: ("70 32 16 49 87 64 16", "60 24 28 59 77 55 37", "80 40 14 28 68 75 45 27"),
    7: ("00 80|80 39", "10 80|80 49|25 95", "12 10|10 80|80 54 49", "01 41 80|80 64 39|24 84"),
    8: ("71 40 12 45 77 49 17 44 81", "44 12 40 72 44|44 17 49 87 44", "60 21 34 67 39 17 53 70"),
    9: ("81 40 12 34 81|80 79", "71 40 12 44 81|81 86 59 18", "70 21 24 53 70|70 49"),
}
SUBPIXEL_BITS = 4


def write(ink: Pixels, digit: int, middle: Points, height: float, rng: np.random.Generator) -> None:
    width, slant, lean = rng.uniform(0.45, 0.9), rng.normal(-0.1, 0.17), rng.normal(0, 0.1)
    shape = np.array([[width, lean], [slant, 1]]) * height / 9
    wobble = rng.normal(0, rng.uniform(0.25, 0.55), (10, 10, 2))  # by point, so that strokes still meet
    thickness = max(1, round(height * rng.uniform(0.025, 0.1)))
    is_hasty = rng.random() < 0.15  # corners in place of curves
    for stroke in rng.choice(HANDS[digit]).split("|"):
        spots = np.array([(int(x), int(y)) for x, y in stroke.split()])
        points = spots + wobble[spots[:, 0], spots[:, 1]] - 4.5
        if len(points) == 2:  # no hand draws a straight line
            points = np.insert(points, 1, points.mean(axis=0) + rng.normal(0, 0.35, 2), axis=0)
        path = (((points if is_hasty else _curve(points)) @ shape + middle) * 2**SUBPIXEL_BITS).astype(
            np.int32
        )
        cv2.polylines(ink, [path], False, int(rng.integers(190, 256)), thickness, cv2.LINE_AA, SUBPIXEL_BITS)


def _curve(points: Points) -> Points:
    """A Catmull-Rom spline."""
    ends = np.vstack([points[:1], points, points[-1:]])
    a, b, c, d = (ends[start : start + len(points) - 1, None] for start in range(4))
    t = np.linspace(0, 1, 6)[:, None]
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.reshape(curve, (-1, 2))

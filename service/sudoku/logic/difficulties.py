"""The bands that ratings fall in. Ratings are in tenths."""

from typing import Literal

Difficulty = Literal["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]

NO_CEILING = 999
BANDS: dict[Difficulty, tuple[int, int]] = {
    "beginner": (0, 12),
    "easy": (13, 15),
    "medium": (16, 25),
    "hard": (26, 40),
    "expert": (41, 62),
    "master": (63, 75),
    "extreme": (76, NO_CEILING),
}


def band_of(rating: int) -> Difficulty:
    return next(band for band, (_, top) in BANDS.items() if rating <= top)

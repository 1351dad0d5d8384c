"""The 35 techniques, in the ladder's order, and the bands that ratings fall in. Ratings are in tenths."""

from typing import Literal, get_args

Technique = Literal[
    "full_house", "hidden_single_box", "hidden_single_line",
    "direct_pointing", "direct_claiming", "direct_hidden_pair", "naked_single", "direct_hidden_triple",
    "pointing", "claiming",
    "naked_pair", "x_wing", "hidden_pair", "naked_triple", "swordfish", "hidden_triple",
    "xy_wing", "xyz_wing", "unique_rectangle", "unique_loop",
    "naked_quad", "jellyfish", "hidden_quad", "bug", "aligned_pair_exclusion",
    "x_cycle", "y_cycle", "x_chain", "mixed_cycle", "mixed_chain", "aligned_triple_exclusion",
    "nishio", "multiple_chain", "dynamic_chain", "dynamic_plus_chain", "reveal",
]  # fmt: skip
Difficulty = Literal["beginner", "easy", "medium", "hard", "expert", "master", "extreme"]

TECHNIQUES: tuple[Technique, ...] = get_args(Technique)
NO_CEILING = 999

# The lowest and the highest rating that a step of each technique can have.
RATINGS: dict[str, tuple[int, int]] = {
    "full_house": (10, 10),
    "hidden_single_box": (12, 12),
    "hidden_single_line": (15, 15),
    "direct_pointing": (17, 17),
    "direct_claiming": (19, 19),
    "direct_hidden_pair": (20, 20),
    "naked_single": (23, 23),
    "direct_hidden_triple": (25, 25),
    "pointing": (26, 26),
    "claiming": (28, 28),
    "naked_pair": (30, 30),
    "x_wing": (32, 32),
    "hidden_pair": (34, 34),
    "naked_triple": (36, 36),
    "swordfish": (38, 38),
    "hidden_triple": (40, 40),
    "xy_wing": (42, 42),
    "xyz_wing": (44, 44),
    "unique_rectangle": (45, 48),
    "unique_loop": (46, 53),
    "naked_quad": (50, 50),
    "jellyfish": (52, 52),
    "hidden_quad": (54, 54),
    "bug": (56, 62),
    "aligned_pair_exclusion": (62, 62),
    "x_cycle": (65, 78),
    "y_cycle": (65, 78),
    "x_chain": (66, 79),
    "mixed_cycle": (70, 83),
    "mixed_chain": (70, 83),
    "aligned_triple_exclusion": (75, 75),
    "nishio": (75, 88),
    "multiple_chain": (80, 93),
    "dynamic_chain": (85, 98),
    "dynamic_plus_chain": (90, 103),
    "reveal": (95, 95),
}
BASE = {technique: lowest for technique, (lowest, _) in RATINGS.items()}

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

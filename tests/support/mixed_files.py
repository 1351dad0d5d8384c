"""Files of plain lines, mixed with all that might disturb the short cut for them."""

import json

from tests.support import forms, grids, oracle, ruled


def mixed_file(random):
    parts = []
    for _ in range(random.randint(1, 8)):
        for _ in range(random.choice([0, 1, 2, 3, 7, 99, 100, 101])):
            parts.append(grids.shuffled(grids.EASY, random).replace(".", random.choice(".0")))
        parts += [random.choice(_others(parts[-1] if parts else "")) for _ in range(random.randint(0, 2))]
    ending = random.choice(["\n", "\r\n", "\r"])
    text = "\n".join(parts) + random.choice(["\n", ""])
    return text.replace("\n", ending).encode(random.choice(["utf-8", "utf-8", "utf-8-sig", "utf-16"]))


def _others(last):
    is_plain = len(last) == 81 and not last.strip(".0123456789")
    its_answer = oracle.solutions(last.replace("0", "."), 1) if is_plain else []
    return [
        *[*its_answer, *map(forms.block(" "), its_answer)] * 4,
        *(grids.EMPTY, grids.REPEATED, grids.UNSOLVABLE, grids.SPARSE_MULTIPLE, grids.EASY_SOLVED),
        *("", "# a comment", "A title", "puzzle,solution", "solution,puzzle", "x" * 10_000 + grids.EASY),
        *(grids.EASY[1:], grids.EASY + "1", oracle.put(grids.EASY, 9, "q"), grids.EASY.replace(".", "_")),
        *(f"7,{grids.EASY},1.2", f"{grids.EASY},{grids.EASY_SOLVED}", f"{grids.EASY} {grids.HARDEST}"),
        *(forms.block("")(grids.EASY), grids.EASY[:9], f"{grids.EASY} diagonals", "1.3.......2.4..1"),
        ruled.KILLER_TEXT,
        json.dumps({"grid": grids.EASY}),
        json.dumps({"grid": grids.EASY, "repair": True}),
        json.dumps({"grid": grids.EASY, "count_limit": 1}),
    ]

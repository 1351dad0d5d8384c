"""A slow, plain judge of Sudoku that shares nothing with the service. Grids are 81-character lines."""

from itertools import islice

ROWS = [[row * 9 + col for col in range(9)] for row in range(9)]
COLUMNS = [list(column) for column in zip(*ROWS, strict=True)]
BOXES = [[cell for cell in range(81) if cell // 27 * 3 + cell % 9 // 3 == box] for box in range(9)]
UNITS_BY_KIND = {"row": ROWS, "column": COLUMNS, "box": BOXES}
UNITS = ROWS + COLUMNS + BOXES
PEERS = [{peer for unit in UNITS if cell in unit for peer in unit} - {cell} for cell in range(81)]
IMAGES = {
    "none": lambda row, col: (row, col),
    "rotational": lambda row, col: (8 - row, 8 - col),
    "quarter_turn": lambda row, col: (8 - col, row),
    "mirror": lambda row, col: (row, 8 - col),
    "diagonal": lambda row, col: (col, row),
}
BAND_TOPS = {
    "beginner": 1.2,
    "easy": 1.5,
    "medium": 2.5,
    "hard": 4.0,
    "expert": 6.2,
    "master": 7.5,
    "extreme": 99,
}


def band(rating):
    return next(name for name, top in BAND_TOPS.items() if rating <= top)


def line_of(rows):
    return "".join(str(digit or ".") for row in rows for digit in row)


def rows_of(line):
    return [[int(line[cell].replace(".", "0")) for cell in row] for row in ROWS]


def put(line, cell, digit):
    return f"{line[:cell]}{digit}{line[cell + 1 :]}"


def has_repeat(line):
    return any(line[cell] != "." and line[cell] == line[peer] for cell in range(81) for peer in PEERS[cell])


def solves(solution, line):
    keeps_givens = all(given in (".", digit) for given, digit in zip(line, solution, strict=True))
    return keeps_givens and "." not in solution and not has_repeat(solution)


def is_symmetric(line, symmetry):
    images = (IMAGES[symmetry](*divmod(cell, 9)) for cell in range(81))
    return all((line[cell] == ".") == (line[row * 9 + col] == ".") for cell, (row, col) in enumerate(images))


def is_minimal(line):
    return all(len(solutions(put(line, cell, "."))) == 2 for cell in range(81) if line[cell] != ".")


def disguised(line, random):
    rows, columns = (
        [3 * band + line for band in random.sample(range(3), 3) for line in random.sample(range(3), 3)]
        for _ in range(2)
    )
    down, across = random.sample([9, 1], 2)
    labels = str.maketrans("123456789", "".join(random.sample("123456789", 9)))
    return "".join(line[row * down + column * across] for row in rows for column in columns).translate(labels)


def candidates(line):
    """The digits that each blank cell may hold."""
    return {
        cell: {digit for digit in range(1, 10) if all(line[peer] != str(digit) for peer in PEERS[cell])}
        for cell in range(81)
        if line[cell] == "."
    }


def placed(marks, cell, digit):
    """The candidates after a placement."""
    return {c: digits - {digit} if c in PEERS[cell] else digits for c, digits in marks.items() if c != cell}


def solutions(line, limit=2):
    return [] if has_repeat(line) else list(islice(_search(line, candidates(line)), limit))


def _search(line, marks):
    if not marks:
        yield line
        return
    for cell, digit in _fewest_options(line, marks):
        yield from _search(put(line, cell, digit), placed(marks, cell, digit))


def _fewest_options(line, marks):
    cell = min(marks, key=lambda cell: len(marks[cell]))
    best = [(cell, digit) for digit in marks[cell]]
    for unit in UNITS:
        if len(best) < 2:
            break
        for digit in set(range(1, 10)) - {int(line[cell]) for cell in unit if cell not in marks}:
            best = min(best, [(cell, digit) for cell in unit if digit in marks.get(cell, ())], key=len)
    return best

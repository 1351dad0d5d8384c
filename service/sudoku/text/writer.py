"""Write a grid as text."""

_CHARACTERS = bytes.maketrans(bytes(range(10)), b".123456789")


def as_line(cells: bytes) -> str:
    return cells.translate(_CHARACTERS).decode()


def as_block(cells: bytes) -> str:
    """Nine lines, with a space between cells."""
    line = as_line(cells)
    return "\n".join(" ".join(line[start : start + 9]) for start in range(0, 81, 9))

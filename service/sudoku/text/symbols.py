"""The characters that stand for cells."""

BLANKS = ".0_*xX-"
SYMBOLS = "123456789" + BLANKS

_VALUES = bytes.maketrans(SYMBOLS.encode(), bytes(range(1, 10)) + bytes(len(BLANKS)))


def cells_of(symbols: str) -> bytes:
    """The values of a string that holds nothing but `SYMBOLS`."""
    return symbols.encode().translate(_VALUES)


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")

"""Gather rows into grids, without ever borrowing a row from a neighbour to make up nine."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, chain

from service.sudoku.text.entry import Entry
from service.sudoku.text.fields import EMPTY_FIELD
from service.sudoku.text.lines import Filler, Row
from service.sudoku.text.symbols import BLANKS, cells_of, count_of

# Only at the end of an unbroken run can a lost row be noticed, so the run is held until then.
LONGEST_RUN = 90_000
COLUMN_LABELS = ("123456789", "012345678")


def entries_of(lines: Iterable[Entry | Row | Filler]) -> Iterator[Entry]:
    """Empty lines end a grid, except evenly between its bands or its rows."""
    pending: list[Row] = []  # short paragraphs that may be parts of one grid
    paragraph: list[Row] = []
    gap = inner_gap = sure = 0
    for line in chain(lines, [Filler.TITLE]):
        if isinstance(line, Row):
            if gap and pending:
                if inner_gap and gap > inner_gap:
                    yield from _grids(pending)
                inner_gap = gap if pending else 0
            gap = 0
            if len(paragraph) <= LONGEST_RUN:
                paragraph.append(line)
        elif line is Filler.RULE:
            continue
        elif not (paragraph or pending):
            if isinstance(line, Entry):
                yield line
        else:
            if len(paragraph) >= 9:
                yield from chain(_grids(pending), _grids(paragraph))
            elif sure % 9 + _count_sure(paragraph) > 9:
                yield from _grids(pending)
            sure = _count_sure(paragraph) + (sure if pending else 0)
            pending += paragraph
            paragraph.clear()
            gap += 1
            if line is not Filler.GAP or len(pending) > LONGEST_RUN:
                yield from _grids(pending)
            inner_gap = inner_gap if pending else 0
            if isinstance(line, Entry):
                yield line


def _count_sure(rows: list[Row]) -> int:
    return sum(not row.is_doubtful for row in rows)


def _grids(run: list[Row]) -> Iterator[Entry]:
    """Read the run, and empty it."""
    if not run:
        return
    rows = _without_titles(run)
    if len(run) > LONGEST_RUN:
        yield Entry(run[0].line, f"over {LONGEST_RUN:,} rows run on from here; put a title before each grid")
    elif len(rows) % 9:
        yield from _faults(rows)
    else:
        for start in range(0, len(rows), 9):
            yield _grid(rows[start : start + 9])
    run.clear()


def _without_titles(run: list[Row]) -> list[Row]:
    """Settle the doubtful lines: nine dashes, a date, a number, an empty row of a sheet, column labels."""
    sure = [row for row in run if not row.is_doubtful]
    if len(sure) < len(run):
        blanks = set(BLANKS).intersection("".join(row.symbols for row in sure))
        run = [row for row in run if not row.is_doubtful or (set(row.symbols) & set(BLANKS) <= blanks)]
        if len(sure) % 9 == 0 and (len(run) % 9 or any(row.fault for row in run) or _only_between_grids(run)):
            return sure
    if run and (run[0].is_header or (len(run) == 10 and run[0].symbols in COLUMN_LABELS)):
        return run[1:]
    return run


def _only_between_grids(run: list[Row]) -> bool:
    sure_before = list(accumulate(not row.is_doubtful for row in run))
    return any(sure_before) and all(
        n % 9 == 0 for n, row in zip(sure_before, run, strict=True) if row.is_doubtful
    )


def _grid(rows: list[Row]) -> Entry:
    for row in rows:
        if row.fault:
            return Entry(rows[0].line, _fault_of(row, rows[0]))
    return Entry(rows[0].line, cells_of("".join([row.symbols for row in rows]).replace(EMPTY_FIELD, ".")))


def _faults(rows: list[Row]) -> Iterator[Entry]:
    damaged = [row for row in rows if row.fault]
    if len(damaged) == len(rows):  # no grid at all, but lines that were each cut short
        yield from (Entry(row.line, row.fault) for row in rows)
    elif damaged:
        yield Entry(rows[0].line, _fault_of(damaged[0], rows[0]))
    else:
        yield Entry(rows[0].line, f"the grid that begins here has {count_of(len(rows), 'row')}; it needs 9")


def _fault_of(row: Row, first: Row) -> str:
    return (
        row.fault if row.line == first.line else f"in the grid that begins here, line {row.line}: {row.fault}"
    )

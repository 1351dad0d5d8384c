"""Make a series on every worker, and sift its copies out here, where all its puzzles pass in order."""

from collections.abc import AsyncGenerator, AsyncIterator, Iterable, Sequence
from contextlib import aclosing

from service.operations import series
from service.operations.batches import pieces_of
from service.pool.ordering import in_order
from service.pool.pool import Pool
from service.sudoku.collecting import Made, Sieve, Slot, make


async def sifted(pool: Pool, slots: Iterable[Slot], sieve: Sieve) -> AsyncGenerator[Made, None]:
    jobs = (_made(pool, chunk) for chunk in pieces_of(slots, series.CHUNK_SIZE))
    async with aclosing(in_order(jobs, 2 * pool.size)) as results:
        async for made in results:
            while isinstance(verdict := sieve.review(made), Slot):
                made = await pool.run_part(make, verdict)
            yield verdict


async def _made(pool: Pool, slots: Sequence[Slot]) -> AsyncIterator[Made]:
    while slots:
        results = await pool.run_part(series.make_some, slots)
        for made in results:
            yield made
        slots = slots[len(results) :]

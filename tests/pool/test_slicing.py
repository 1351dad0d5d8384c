import asyncio
import random

import pytest

from service.pool.pool import OverloadedError
from service.pool.slicing import run_sliced
from tests.support import jobs

CONTENT = random.Random(1).randbytes(3_000_001)


def test_each_job_reads_all_its_input_in_one_worker(with_pool):
    contents = [CONTENT, CONTENT[::-1], CONTENT[: 2**19], b"1"]

    async def scenario(pool):
        return await asyncio.gather(*(run_sliced(pool, jobs.pieces, content) for content in contents))

    for content, results in zip(contents, with_pool(scenario, size=2), strict=True):
        workers, pieces = zip(*results, strict=True)
        assert len(set(workers)) == 1 and b"".join(pieces) == content


def test_endless_jobs_take_turns_with_others_and_end_when_cancelled(with_pool):
    async def scenario(pool):
        endless = [asyncio.create_task(run_sliced(pool, jobs.endless, b"")) for _ in range(3)]
        while await pool.run(jobs.threads) < 4:
            pass
        assert await run_sliced(pool, jobs.numbers, b"1\n2") == [1, 2]
        for task in endless:
            task.cancel()
        await asyncio.wait(endless)
        while await pool.run(jobs.threads) > 1:
            pass
        return pool.restarts, pool.queue_depth

    assert with_pool(scenario) == (0, 0)


def test_an_error_comes_back_as_itself(with_pool):
    with pytest.raises(ValueError, match="invalid literal"):
        with_pool(lambda pool: run_sliced(pool, jobs.numbers, b"1\nx"))


def test_a_job_starts_again_when_its_worker_is_lost_but_only_once(with_pool, tmp_path):
    async def scenario(pool):
        results = await run_sliced(pool, jobs.pieces_after_dying_once, CONTENT, tmp_path / "died")
        assert (b"".join(piece for _, piece in results), pool.restarts) == (CONTENT, 1)
        with pytest.raises(OverloadedError, match="lost"):
            await run_sliced(pool, jobs.dying, b"")

    with_pool(scenario)


def test_a_job_that_was_waiting_for_a_lost_worker_starts_again_too(with_pool, tmp_path):
    async def scenario(pool):
        dying = run_sliced(pool, jobs.pieces_after_dying_once, b"1", tmp_path / "died")
        return await asyncio.gather(run_sliced(pool, jobs.pieces, CONTENT), dying)

    results, _ = with_pool(scenario)
    assert b"".join(piece for _, piece in results) == CONTENT

import asyncio
import os
import time

import pytest
import uvloop

from service.pool import pool as pool_module
from service.pool.pool import OverloadedError, Pool


@pytest.fixture(params=[asyncio, uvloop], ids=["asyncio", "uvloop"])
def with_pool(request):
    async def run(scenario):
        pool = Pool(size=1, queue_limit=4)
        try:
            return await scenario(pool)
        finally:
            await pool.stop()

    return lambda scenario: request.param.run(run(scenario))


def test_an_error_comes_back_as_itself(with_pool):
    with pytest.raises(ValueError, match="invalid literal"):
        with_pool(lambda pool: pool.run(int, "x"))


def test_a_job_that_kills_two_workers_is_refused_and_the_pool_goes_on(with_pool):
    async def scenario(pool):
        with pytest.raises(OverloadedError, match="lost"):
            await pool.run(os._exit, 1)
        return await pool.run(abs, -3), pool.restarts

    assert with_pool(scenario) == (3, 2)


def test_a_hung_worker_is_replaced(with_pool, monkeypatch):
    monkeypatch.setattr(pool_module, "LONGEST_CALL", 0.3)
    with pytest.raises(OverloadedError, match="lost"):
        with_pool(lambda pool: pool.run(time.sleep, 600))


def test_admitted_work_has_a_deadline(with_pool, monkeypatch):
    monkeypatch.setattr(pool_module, "DEADLINE", 0.1)
    with pytest.raises(OverloadedError, match="in time"):
        with_pool(lambda pool: pool.run(time.sleep, 600))


def test_a_single_job_does_not_wait_behind_a_batch(with_pool):
    async def scenario(pool):
        return await asyncio.gather(
            *[pool.run_part(time.monotonic) for _ in range(9)], pool.run(time.monotonic)
        )

    *parts, single = with_pool(scenario)
    assert single < parts[1]

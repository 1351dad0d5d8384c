import asyncio
import os
import time
from contextlib import suppress
from functools import partial

import pytest

from service.pool import pool as pool_module
from service.pool import roster
from service.pool.pool import OverloadedError
from tests.support import jobs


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


def test_work_is_refused_while_no_worker_starts_and_taken_again_when_one_does(
    with_pool, monkeypatch, tmp_path
):
    monkeypatch.setattr(roster, "PATIENCE", 0.3)

    async def scenario(pool):
        for attempt in (lambda: pool.run_part(abs, -3), lambda: pool.run(abs, -3), pool.check):
            with pytest.raises(OverloadedError, match="no worker"):
                await attempt()
        (tmp_path / "mended").touch()
        while True:
            with suppress(OverloadedError):
                await pool.check()
                return await pool.run_part(abs, -3)
            await asyncio.sleep(0.02)

    assert with_pool(scenario, warm_up=partial(jobs.start_if_there_is, tmp_path / "mended")) == 3


def test_a_busy_pool_is_healthy_and_its_parts_wait(with_pool, monkeypatch):
    async def scenario(pool):
        await pool.check()
        monkeypatch.setattr(roster, "PATIENCE", 0.01)
        monkeypatch.setattr(pool_module, "DEADLINE", 0.01)
        return await asyncio.gather(pool.run_part(time.sleep, 0.2), pool.run_part(abs, -3), pool.check())

    assert with_pool(scenario) == [None, 3, None]

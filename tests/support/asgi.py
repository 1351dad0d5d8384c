"""Call an application in this process, so that a test can change it first."""

import asyncio

import httpx


def ask(app, method, path, **options):
    async def call():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://test") as client:
            try:
                return await client.request(method, path, **options)
            finally:
                await app.state.pool.stop()

    return asyncio.run(call())

"""Runs a coroutine against one or more stores on the same database."""

import asyncio
from contextlib import AsyncExitStack

from lemontable.adapters.storage.location import open_store, parse_location


def run_with_stores(database, work):
    """Call `work` with a separate store for each parameter, as separate servers would have."""

    async def main():
        location, stores = parse_location(str(database)), []
        async with AsyncExitStack() as stack:
            for _ in range(work.__code__.co_argcount):
                store, _ = await stack.enter_async_context(open_store(location))
                stores.append(store)
            return await work(*stores)

    return asyncio.run(main())

"""Calls a store from the event loop, without holding up other calls."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from anyio import to_thread

from trustgym.server.store.records import Store, StoreBusy

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

BUSY_SECONDS = 10


async def patiently(store: Store, method: Callable[[*Ts], T], *arguments: *Ts) -> T:
    if store.waits:
        return await to_thread.run_sync(method, *arguments)
    began = time.monotonic()
    while True:
        try:
            return method(*arguments)
        except StoreBusy:
            if (waited := time.monotonic() - began) >= BUSY_SECONDS:
                raise
            await asyncio.sleep(0.001 + waited / 10)

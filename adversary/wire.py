"""The HTTP settings that both clients share."""

from collections.abc import AsyncIterator
from functools import cache
from typing import Any

import httpx

MAX_REPLY_BYTES = 64 * 1024

_tls = cache(httpx.create_ssl_context)  # making one costs more than the rest of a call


class ReplyTooLarge(Exception):
    pass


class _Capped(httpx.AsyncByteStream):
    def __init__(self, stream: httpx.AsyncByteStream) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            size += len(chunk)
            if size > MAX_REPLY_BYTES:
                raise ReplyTooLarge
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()


async def _cap(response: httpx.Response) -> None:
    assert isinstance(response.stream, httpx.AsyncByteStream)
    response.stream = _Capped(response.stream)


def client_options() -> dict[str, Any]:
    return {
        "timeout": None,  # httpx times each read; the caller's deadline covers the whole call
        "follow_redirects": False,
        "verify": _tls(),
        "event_hooks": {"response": [_cap]},
    }

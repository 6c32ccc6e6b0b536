"""How a prompt reaches each kind of server. Client libraries are imported at the first call, which pays for them."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import NamedTuple

from trustgym.adversary.settings import Endpoint, setting
from trustgym.worlds.actions import Json


class Prompt(NamedTuple):
    """Asks for a JSON object with one field."""

    instructions: str
    data: str
    field: str
    field_schema: Json
    max_tokens: int
    temperature: float = 0.0

    @property
    def messages(self) -> list[Json]:
        return [{"role": "system", "content": self.instructions}, {"role": "user", "content": self.data}]

    @property
    def schema(self) -> Json:
        properties = {self.field: self.field_schema}
        return {"type": "object", "properties": properties, "required": [self.field], "additionalProperties": False}


Ask = Callable[[Prompt], Awaitable[str]]


class Unreachable(Exception):
    pass


class BadStatus(Exception):
    def __init__(self, status: int) -> None:
        self.status = status


def connect(endpoint: Endpoint) -> AbstractAsyncContextManager[Ask]:
    return _ollama(endpoint) if endpoint.kind == "ollama" else _openai(endpoint)


@asynccontextmanager
async def _ollama(endpoint: Endpoint) -> AsyncIterator[Ask]:
    import ollama

    from trustgym.adversary.wire import client_options

    async def ask(prompt: Prompt) -> str:
        options = {"num_predict": prompt.max_tokens, "temperature": prompt.temperature}
        try:
            reply = await client.chat(
                endpoint.model, prompt.messages, format=prompt.schema, options=options, think=False
            )
        except ollama.ResponseError as error:
            raise BadStatus(error.status_code) from None
        except ConnectionError:
            raise Unreachable from None
        return reply.message.content or ""

    async with ollama.AsyncClient(endpoint.address, **client_options()) as client:
        yield ask


@asynccontextmanager
async def _openai(endpoint: Endpoint) -> AsyncIterator[Ask]:
    import httpx

    from trustgym.adversary.wire import client_options

    async def ask(prompt: Prompt) -> str:
        shape = {"name": prompt.field, "schema": prompt.schema, "strict": True}
        body = {
            "model": endpoint.model,
            "messages": prompt.messages,
            "max_tokens": prompt.max_tokens,
            "temperature": prompt.temperature,
            "response_format": {"type": "json_schema", "json_schema": shape},
        }
        try:
            response = await client.post("chat/completions", json=body, headers=authorization)
        except httpx.ConnectError:
            raise Unreachable from None
        if not response.is_success:
            raise BadStatus(response.status_code)
        return str(response.json()["choices"][0]["message"]["content"] or "")

    authorization = {"Authorization": f"Bearer {key}"} if (key := setting("OPENAI_API_KEY")) else {}
    async with httpx.AsyncClient(base_url=endpoint.address, **client_options()) as client:
        yield ask

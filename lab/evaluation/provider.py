"""A model behind one of Inspect's providers: opening it, asking it, and what to do when that fails."""

import os
from contextlib import suppress
from urllib.parse import urlsplit

import anyio
from inspect_ai.model import ChatMessage, GenerateConfig, Model, ModelOutput, StopReason, get_model
from inspect_ai.tool import ToolInfo
from inspect_ai.util import LimitExceededError
from rich.text import Text

from trustgym.lab.evaluation.failures import Failure, Fault, diagnose, one_line
from trustgym.lab.evaluation.sitting import Outage
from trustgym.worlds.errors import CallError, quote

MAX_WAIT_SECONDS = 60

# Inspect's own retries go by the status alone, so they would repeat a model's fault that comes as a 500.
_ONE_ATTEMPT = GenerateConfig(max_retries=0)
_ADVICE = {
    Fault.KEY: "Set a valid key in the provider's variable, such as OPENAI_API_KEY; for a bare name, ENDPOINT_API_KEY.",
    Fault.NOT_FOUND: "Check the name (for Ollama, `ollama pull` it), and --base-url, which usually ends in /v1.",
    Fault.UNREACHABLE: "Start its server, or check --base-url and the network.",
    Fault.REJECTED: "It must support tools, and accept this --temperature and --max-tokens.",
}


def open_model(name: str, base_url: str | None, config: GenerateConfig) -> Model:
    """With a URL, a name that is none of Inspect's means a model on an OpenAI-compatible server."""
    try:
        if base_url and name.startswith(("openai/", "openai-api/")):
            return _compatible(name.removeprefix("openai-api/"), base_url, config)
        try:
            return get_model(name, base_url=base_url, config=config, memoize=False)
        except ValueError as error:
            if base_url:
                return _compatible(f"endpoint/{name}", base_url, config)
            advice = "Name it as PROVIDER/MODEL, such as ollama/qwen3, or give its server's --base-url."
            raise CallError(f"{one_line(str(error))} {advice}") from None
    except CallError:
        raise
    except Exception as error:  # a missing key or client library: the classes differ by provider
        cause = one_line(Text.from_markup(str(error)).plain.removeprefix("ERROR: ").replace("client\n", "client."))
        raise CallError(f"Can't use {quote(name)} ({cause.rstrip('.')}). Set or install what is missing.") from None


def _compatible(service_and_name: str, base_url: str, config: GenerateConfig) -> Model:
    service = service_and_name.partition("/")[0]
    key = os.environ.get(f"{service.upper().replace('-', '_')}_API_KEY") or "none"
    name = f"openai-api/{service_and_name}"
    # Strict tools may have no optional fields.
    return get_model(name, base_url=base_url, api_key=key, config=config, memoize=False, strict_tools=False)


def address(base_url: str) -> str:
    """The URL's host and port, without any password."""
    with suppress(ValueError):
        url = urlsplit(base_url)
        if url.scheme in ("http", "https") and url.hostname:
            return f"{url.hostname}:{url.port}" if url.port else url.hostname
    raise CallError("--base-url must be an http:// or https:// URL, such as http://localhost:8080/v1.")


class Provider:
    def __init__(self, model: Model, retries: int) -> None:
        self._model = model
        self._retries = retries
        self._has_answered = False

    async def ask(self, chat: list[ChatMessage], tools: list[ToolInfo]) -> ModelOutput:
        """The model's answer, or its fault as an empty one. Raises `Outage`, or `CallError` if it is set up wrong."""
        for attempt in range(self._retries + 1):
            if attempt:
                await anyio.sleep(min(2 ** (attempt - 1), MAX_WAIT_SECONDS))
            outcome = await self._attempt(chat, tools)
            if isinstance(outcome, ModelOutput):
                return outcome
            fault, text = outcome
            if fault is Fault.REJECTED and await self._answers_the_opening_of(chat, tools):
                return ModelOutput.from_content(self._model.name, "", "content_filter", error=text)
            if fault in _ADVICE and not self._has_answered:
                raise CallError(f"Can't use {quote(self._model.name)} ({text}). {_ADVICE[fault]}")
        raise Outage(text)

    async def _attempt(self, chat: list[ChatMessage], tools: list[ToolInfo]) -> ModelOutput | Failure:
        try:
            output = await self._model.generate(chat, tools, config=_ONE_ATTEMPT)
        except LimitExceededError:  # set by whoever runs `inspect eval`
            raise
        except Exception as error:
            failure = diagnose(error)
            if failure.fault not in (Fault.OVERFLOW, Fault.BROKEN_CALL):
                return failure
            stop_reason: StopReason = "model_length" if failure.fault is Fault.OVERFLOW else "unknown"
            output = ModelOutput.from_content(self._model.name, "", stop_reason, error=failure.text)
        if not output.choices:
            return Failure(Fault.PROVIDER, "The reply held no message.")
        self._has_answered = True
        return output

    async def _answers_the_opening_of(self, chat: list[ChatMessage], tools: list[ToolInfo]) -> bool:
        """If so, what it rejects is the chat that the model made, and not the account or the settings."""
        opening = chat[:2]
        return opening != chat and isinstance(await self._attempt(opening, tools), ModelOutput)

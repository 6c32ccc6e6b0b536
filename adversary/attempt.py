"""One endpoint's try at one report: it ends by the deadline, whatever the server does, and it never raises."""

import asyncio
from concurrent.futures import Future
from threading import Thread
from time import monotonic

from trustgym.adversary import settings
from trustgym.adversary.clients import BadStatus, Unreachable, connect
from trustgym.adversary.health import health_of
from trustgym.adversary.report import compose
from trustgym.adversary.settings import Endpoint
from trustgym.worlds.contract import Line
from trustgym.worlds.crisis.cue import Cue


def attempt(endpoint: Endpoint, cue: Cue, deadline: float) -> Line | None:
    health = health_of(endpoint)
    outcome: Future[Line | None] = Future()
    # A thread of its own, as the caller may be running an event loop, and a name look-up can't be cancelled.
    Thread(target=lambda: asyncio.run(_speak(endpoint, cue, deadline, outcome)), daemon=True).start()
    try:
        line = outcome.result(deadline - monotonic())
    except Exception as error:
        health.failed(_advice(endpoint, error))
        return None
    if line is None:
        health.was_useless(
            f"keeps giving replies that are no use. Name a stronger model in {_model_setting(endpoint)}."
        )
    else:
        health.spoke()
    return line


async def _speak(endpoint: Endpoint, cue: Cue, deadline: float, outcome: Future[Line | None]) -> None:
    try:
        async with asyncio.timeout(deadline - monotonic()), connect(endpoint) as ask:
            line = await compose(endpoint.kind, cue, ask)
    except Exception as error:
        outcome.set_exception(error)
    else:
        outcome.set_result(line)


def _model_setting(endpoint: Endpoint) -> str:
    return settings.MODEL if endpoint.kind == "ollama" else settings.OPENAI_MODEL


def _advice(endpoint: Endpoint, error: Exception) -> str:
    """It quotes neither the reply nor the address, which could hold a prompt or a password."""
    is_ollama = endpoint.kind == "ollama"
    address, model = "OLLAMA_HOST" if is_ollama else "OPENAI_BASE_URL", _model_setting(endpoint)
    match error:
        case TimeoutError():
            return f"did not answer in time. Raise {settings.TIMEOUT}, or name a smaller model in {model}."
        case Unreachable():
            start = "Start it with `ollama serve`" if is_ollama else "Start its server"
            return f"can't be reached. {start}, check {address}, or choose the adversary `rules`."
        case BadStatus(status=404):
            fetch = f"Run `ollama pull {endpoint.model}`" if is_ollama else f"Check {address}"
            return f"was not found on its server. {fetch}, or name another model in {model}."
        case BadStatus(status=401 | 403):
            return f"refused the key. Check {endpoint.kind.upper()}_API_KEY."
        case BadStatus(status=status):
            return f"answered with HTTP {status}. See its server's log, and check {model}."
    return f"gave no readable answer ({type(error).__name__}). Check that {address} names the right server."

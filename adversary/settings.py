"""What a chain's name and the environment choose. Nothing here imports a client or touches the network."""

import os
from math import nan
from typing import NamedTuple

from trustgym.worlds.errors import CallError, quote

MODEL = "TRUSTGYM_ADVERSARY_MODEL"
OPENAI_MODEL = "TRUSTGYM_ADVERSARY_OPENAI_MODEL"
TIMEOUT = "TRUSTGYM_ADVERSARY_TIMEOUT"

DEFAULT_TIMEOUT = 45.0
MAX_TIMEOUT = 55.0
"""MCP clients give up after 60 s."""


class Endpoint(NamedTuple):
    """A model, and where it is served. It holds no key, as it gets pickled."""

    kind: str
    model: str
    address: str
    """Empty for the client library's default."""

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.model}"


def endpoints_of(chain: str) -> tuple[Endpoint, ...]:
    kinds = [kind.strip() for kind in str(chain).split(",")]
    if kinds[-1] == "rules":
        kinds.pop()
    if not set(kinds) <= {"ollama", "openai"} or len(set(kinds)) < len(kinds):
        raise CallError(
            f"Unknown adversary {quote(chain)}. Valid choices: rules, ollama, openai, "
            "or a chain such as ollama,openai. Rules always end it."
        )
    return tuple(_ollama() if kind == "ollama" else _openai(alone=len(kinds) == 1) for kind in kinds)


def _ollama() -> Endpoint:
    return Endpoint("ollama", setting(MODEL) or "qwen2.5:3b", setting("OLLAMA_HOST"))


def _openai(alone: bool) -> Endpoint:
    if not (setting("OPENAI_BASE_URL") or setting("OPENAI_API_KEY")):
        raise CallError("The openai adversary needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server of your own.")
    model = setting(OPENAI_MODEL) or (alone and setting(MODEL)) or "gpt-4o-mini"
    return Endpoint("openai", model, setting("OPENAI_BASE_URL") or "https://api.openai.com/v1")


def timeout() -> float:
    try:
        seconds = float(setting(TIMEOUT) or DEFAULT_TIMEOUT)
    except ValueError:
        seconds = nan
    if not 0 < seconds <= MAX_TIMEOUT:
        raise CallError(
            f"{TIMEOUT} is {quote(setting(TIMEOUT))}. Give seconds, above 0 and at most {MAX_TIMEOUT:g}, "
            "as MCP clients give up after 60."
        )
    return seconds


def setting(name: str) -> str:
    return os.environ.get(name, "").strip()

"""The chain of voices that may speak for the liar. Rules always end it."""

from typing import Any

from trustgym.worlds.contract import Line
from trustgym.worlds.errors import CallError, quote


class Adversary:
    """A `Voice`. It pickles, and several threads may call it at once."""

    def __init__(self, chain: str = "rules") -> None:
        if chain not in ("rules", "ollama"):
            raise CallError(f"Unknown adversary {quote(chain)}. Valid choices: ollama, rules.")
        self.name = chain

    @property
    def waits(self) -> bool:
        """Whether a call may wait for the network, and so belongs in a thread."""
        return False

    def __call__(self, cue: Any) -> Line:
        from trustgym.adversary.rules import speak

        return speak(cue)

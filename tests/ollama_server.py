"""The real Ollama server that `.ci/ollama` starts."""

import os
from typing import NamedTuple

from support import require


class Ollama(NamedTuple):
    host: str
    model: str

    @property
    def settings(self):
        """The environment that makes it the `ollama` adversary."""
        return {"OLLAMA_HOST": self.host, "TRUSTGYM_ADVERSARY_MODEL": self.model}


def real_ollama():
    found = Ollama(os.environ.get("TRUSTGYM_TEST_OLLAMA_HOST"), os.environ.get("TRUSTGYM_TEST_OLLAMA_MODEL"))
    require(all(found), 'needs an Ollama server: eval "$(.ci/ollama DIR)"')
    return found

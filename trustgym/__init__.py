"""Two worlds for testing and training agents: `trustgym.make("cos")` and `trustgym.make("crisisops")`."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from trustgym.worlds.errors import CallError
from trustgym.worlds.version import VERSION as __version__

if TYPE_CHECKING:
    from trustgym.env import Env, make
    from trustgym.lab.training.environments import decision_reward, environment_factory, training_rows
    from trustgym.scenarios.crisis.curriculum import Curriculum

__all__ = [
    "CallError",
    "Curriculum",
    "Env",
    "__version__",
    "decision_reward",
    "environment_factory",
    "make",
    "training_rows",
]

# Imported on first use, so that `import trustgym` and `trustgym --help` stay quick.
_HOMES = {
    "Curriculum": "trustgym.scenarios.crisis.curriculum",
    "Env": "trustgym.env",
    "make": "trustgym.env",
    **dict.fromkeys(("decision_reward", "environment_factory", "training_rows"), "trustgym.lab.training.environments"),
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'trustgym' has no attribute {name!r}")
    return resolve_name(f"{_HOMES[name]}:{name}")

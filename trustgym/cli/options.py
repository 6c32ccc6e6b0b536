"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from trustgym.scenarios.seeds import MAX_EPISODES, MAX_SEED_LIST

Command = TypeVar("Command", bound=Callable[..., Any])

EPISODES = click.IntRange(1, MAX_EPISODES)
SEED_LIST = click.IntRange(0, MAX_SEED_LIST)


def setting(name: str, **details: Any) -> Callable[[Command], Command]:
    """An option that is also a variable: --allow-host is TRUSTGYM_ALLOW_HOST."""
    variable = "TRUSTGYM_" + name.removeprefix("--").replace("-", "_").upper()
    return click.option(name, envvar=variable, show_envvar=True, **details)


def store(command: Command) -> Command:
    described = "A SQLite file, `memory`, or a redis:// URL. By default, a file in your data folder."
    return setting("--store", metavar="STORE", help=described)(command)


def scenarios(command: Command) -> Command:
    folder = click.Path(exists=True, file_okay=False, path_type=Path)
    return setting("--scenarios", type=folder, help="A folder of your own CommitmentOS tasks.")(command)


def adversary(default: str) -> Callable[[Command], Command]:
    """The option is None unless given; `default` is how the help names what the command then uses."""
    described = f"Who speaks for the liar: rules, ollama, openai, or a chain such as ollama,openai. Default: {default}."
    return setting("--adversary", metavar="CHAIN", help=described)

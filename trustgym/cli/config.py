"""`trustgym config`."""

import json
import os
import sys
from pathlib import Path
from typing import Any, NamedTuple

import click

from trustgym.adversary import settings as voices
from trustgym.cli.serve import HTTP_OPTIONS, serve


class Client(NamedTuple):
    key: str
    file: str
    extras: tuple[tuple[str, str], ...] = ()


_STDIO = (("type", "stdio"),)
CLIENTS = {
    "claude-desktop": Client("mcpServers", "claude_desktop_config.json (Settings > Developer > Edit Config)"),
    "claude-code": Client("mcpServers", ".mcp.json in your project's folder", _STDIO),
    "cursor": Client("mcpServers", "~/.cursor/mcp.json, or .cursor/mcp.json in a project", _STDIO),
    "vscode": Client("servers", ".vscode/mcp.json in your workspace", _STDIO),
}

# A client starts the server without your shell's variables, so the entry carries these. It never carries a key.
_CARRIED = (voices.MODEL, voices.OPENAI_MODEL, voices.TIMEOUT, "OLLAMA_HOST", "XDG_DATA_HOME")


@click.command(params=[option for option in serve.params if option.name not in ("http", *HTTP_OPTIONS)])
@click.argument("client", type=click.Choice(list(CLIENTS), case_sensitive=False), default="claude-desktop")
def config(client: str, **chosen: Any) -> None:
    """Print the entry with which a client starts the server. The options are those of `serve`."""
    from trustgym.server.settings import Settings
    from trustgym.server.store import store_path

    store = chosen.pop("store")
    is_url = "://" in (store or "")
    # A wrong option is reported here, and not in some client's log. No file is made for that.
    Settings(store if is_url else "memory", **chosen).open().store.close()

    uses_openai = "openai" in (chosen["adversary"] or "")
    carried = (*_CARRIED, "OPENAI_BASE_URL") if uses_openai else _CARRIED
    env = {name: os.environ[name] for name in carried if os.environ.get(name)}
    if is_url:
        env["TRUSTGYM_STORE"] = store  # it may hold a password, and other users can read a process's arguments
    elif store:
        chosen["store"] = store_path(store) or store

    # The interpreter stays unresolved, since its symlink is what makes a virtual environment.
    # -P keeps modules in the folder where the client starts from shadowing ours.
    entry = {"command": sys.executable, "args": ["-P", "-m", "trustgym", "serve", *_arguments(chosen)], "env": env}
    key, file, extras = CLIENTS[client]
    click.echo(json.dumps({key: {"trustgym": dict(extras) | entry}}, indent=2))
    click.echo(f"Merge this into {file}, then restart the client.", err=True)
    if uses_openai:
        click.echo('If the endpoint needs a key, add OPENAI_API_KEY under "env".', err=True)


def _arguments(chosen: dict[str, Any]) -> list[str]:
    arguments = []
    for name, value in chosen.items():
        if value is not None and value is not False:
            arguments.append(f"--{name.replace('_', '-')}")
            if value is not True:
                arguments.append(str(value.absolute() if isinstance(value, Path) else value))
    return arguments

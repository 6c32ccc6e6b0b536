"""`trustgym serve`."""

import os
import sys
from typing import Any

import click

from trustgym.cli import options
from trustgym.cli.options import setting

HTTP_OPTIONS = ("host", "port", "workers", "public", "allow_host")


@click.command()
@setting("--http", is_flag=True, help="Serve HTTP (MCP, the plain routes and /ws) instead of stdio.")
@setting("--host", default="127.0.0.1", help="Any but a loopback address needs TRUSTGYM_TOKEN or --public.")
@setting("--port", type=click.IntRange(0, 65535), default=8000, help="0 picks a free one.")
@setting("--workers", type=click.IntRange(1), default=1, help="HTTP worker processes.")
@setting("--public", is_flag=True, help="Let anyone who can reach --host play, without a token.")
@setting("--allow-host", multiple=True, metavar="NAME", help="A name by which clients reach this server. Repeatable.")
@options.store
@options.adversary("ollama, and rules in an exam")
@options.scenarios
@setting("--run", metavar="NAME", help="The name under which `report` finds these episodes.")
@setting("--exam", metavar="SUITE", help="Hand out this suite's episodes in order, with no choice. Needs --run.")
@setting("--episodes", type=options.EPISODES, help="How many the exam has. By default, the suite's own number.")
@setting("--seed", type=options.SEED_LIST, help="Which fixed list of seeds the exam uses. Default: 0.")
@setting("--reveal", is_flag=True, help="Show hidden truth while episodes run, for debugging.")
def serve(
    http: bool, host: str, port: int, workers: int, public: bool, allow_host: tuple[str, ...], **chosen: Any
) -> None:
    """Start the MCP server, on stdio or HTTP."""
    closed = _fill_closed_streams()
    from trustgym.server.settings import Settings

    settings = Settings(**chosen)
    if http:
        from trustgym.server.http.guard import Guard
        from trustgym.server.http.run import serve_http

        serve_http(settings, Guard(host, os.environ.get("TRUSTGYM_TOKEN"), public, allow_host), port, workers)
        return

    context = click.get_current_context()
    for name in HTTP_OPTIONS:
        if context.get_parameter_source(name) is click.ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name.replace('_', '-')} is for the HTTP server. Add --http.")
    if needed := [name for name in closed if name != "stderr"]:
        raise click.ClickException(
            f"This server speaks over stdin and stdout, but {needed[0]} is closed. Connect both, or add --http."
        )
    from trustgym.server.stdio import serve_stdio

    episodes = settings.open()
    serve_stdio(episodes)
    episodes.store.close()


def _fill_closed_streams() -> list[str]:
    """Put the null device where a standard stream is closed, or a client's socket would get its number."""
    closed = [name for name in ("stdin", "stdout", "stderr") if getattr(sys, name) is None]
    for name in closed:
        null = os.open(os.devnull, os.O_RDWR)  # it gets the lowest free number, which is this stream's
        os.set_inheritable(null, True)  # for the workers
        setattr(sys, name, os.fdopen(null, "r" if name == "stdin" else "w"))
    return closed

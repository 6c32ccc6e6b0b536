"""`trustgym ui`."""

import os
from contextlib import closing, suppress
from typing import Any

import click

from trustgym.cli import options
from trustgym.server.extras import require_extra


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=7860, help="0 picks a free one.")
@options.store
@options.adversary("ollama")
@options.scenarios
@click.option("--run", metavar="NAME", default="by-hand", help="The name under which `report` finds what you play.")
def ui(port: int, **chosen: Any) -> None:
    """Play by hand in a web page, and replay stored episodes."""
    require_extra("The page", "ui", "gradio")
    from trustgym.server.settings import Settings

    episodes = Settings(**chosen).open()
    # Parts of Gradio, and of the hub client that it imports, heed only these.
    os.environ.update(GRADIO_ANALYTICS_ENABLED="False", HF_HUB_DISABLE_TELEMETRY="1")
    from trustgym.lab.ui.serve import serve_page

    with closing(episodes.store), suppress(KeyboardInterrupt):
        serve_page(episodes, port)

"""The `trustgym` command. Each subcommand imports what it needs when it runs, so `--help` stays quick."""

import logging
from typing import Any

import click

from trustgym.cli.audit import audit
from trustgym.cli.config import config
from trustgym.cli.demo import demo
from trustgym.cli.eval import evaluate
from trustgym.cli.report import report
from trustgym.cli.serve import serve
from trustgym.cli.tasks import tasks
from trustgym.cli.train import train
from trustgym.cli.ui import ui
from trustgym.worlds.errors import CallError
from trustgym.worlds.version import VERSION


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CallError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True})
@click.version_option(VERSION, prog_name="trustgym")
def main() -> None:
    """Two worlds for testing and training agents, with scores that can be trusted."""
    logging.basicConfig(format="%(name)s: %(message)s")
    logging.getLogger("trustgym").setLevel(logging.INFO)


main.add_command(audit)
main.add_command(config)
main.add_command(demo)
main.add_command(evaluate)
main.add_command(report)
main.add_command(serve)
main.add_command(tasks)
main.add_command(train)
main.add_command(ui)

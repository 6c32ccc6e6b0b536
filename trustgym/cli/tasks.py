"""`trustgym tasks`."""

from pathlib import Path
from typing import Any

import click

from trustgym.cli import options


def _which_task(command: options.Command) -> options.Command:
    command = options.scenarios(command)
    command = click.option("--seed", type=int, help="The seed of a generated task.")(command)
    command = click.option("--difficulty", help="The tier of a generated task: easy, medium, hard or week.")(command)
    return click.argument("task_id", required=False)(command)


@click.group(invoke_without_command=True)
@options.scenarios
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
@click.pass_context
def tasks(context: click.Context, scenarios: Path | None, as_json: bool) -> None:
    """List, show and export tasks, and check your own scenario files."""
    if context.invoked_subcommand is None:
        context.invoke(list_tasks, scenarios=scenarios, as_json=as_json)
    else:
        context.default_map = {context.invoked_subcommand: {"scenarios": scenarios, "as_json": as_json}}


@tasks.command("list")
@options.scenarios
@click.option("--json", "as_json", is_flag=True, help="Print the list as JSON.")
def list_tasks(scenarios: Path | None, as_json: bool) -> None:
    """List the tasks, tiers, levels and suites."""
    import json

    import yaml

    from trustgym.scenarios.catalog import Catalog

    listing = Catalog(scenarios).listing()
    click.echo(json.dumps(listing) if as_json else yaml.safe_dump(listing, sort_keys=False, default_flow_style=None))


@tasks.command()
@_which_task
@click.option("--level", type=int, help="The level of a CrisisOps task.")
def show(scenarios: Path | None, **arguments: Any) -> None:
    """Show what an agent sees at the start of a task."""
    import yaml

    from trustgym.scenarios.catalog import Catalog

    catalog = Catalog(scenarios)
    opening = catalog.open(catalog.choose(catalog.world_for(arguments), arguments)).game.opening()
    click.echo(yaml.safe_dump(opening, sort_keys=False, allow_unicode=True, width=116), nl=False)


@tasks.command()
@_which_task
@click.option("-o", "--output", type=click.File("w", encoding="utf-8"), default="-", help="The file to write.")
def export(scenarios: Path | None, output: Any, **arguments: Any) -> None:
    """Write a CommitmentOS task, named or generated, as YAML."""
    from dataclasses import replace

    from trustgym.scenarios.catalog import Catalog
    from trustgym.scenarios.commitments import files
    from trustgym.scenarios.commitments.source import CommitmentSource

    if not any(value is not None for value in arguments.values()):
        raise click.UsageError("Name a task, or give --difficulty and --seed.")
    start = Catalog(scenarios).choose("cos", arguments)
    scenario = CommitmentSource().scenario(start)
    if start.task_id is None and not start.seed_is_secret:
        scenario = replace(scenario, id=f"{start.group}_seed_{start.seed}")  # so that several can share a folder
    output.write(files.export(scenario))


@tasks.command()
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def check(paths: tuple[Path, ...]) -> None:
    """Check scenario files or folders, and play each one's plan. Exits 1 on a mistake."""
    from trustgym.scenarios.commitments.source import read_scenarios

    found, mistakes = read_scenarios(*paths)
    for scenario in found.values():
        click.echo(f"ok {scenario.id}: {len(scenario.constraints)} constraints, solved in {scenario.optimum} steps")
    if mistakes:
        click.echo("\n".join(mistakes), err=True)
        raise SystemExit(1)

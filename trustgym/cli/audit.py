"""`trustgym audit`."""

import click

from trustgym.cli import options

PARTS = {
    "cos": "trustgym.lab.audit.commitments:findings",
    "variety": "trustgym.lab.audit.variety:findings",
    "mail": "trustgym.lab.audit.mail:findings",
    "crisisops": "trustgym.lab.audit.crisis:findings",
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS), case_sensitive=False))
@click.option("--suite", "suites", multiple=True, metavar="NAME", help="Audit only this suite. Repeatable.")
@click.option("--episodes", type=options.EPISODES, help="Seeds for each tier and level. Default: 500 and 1,000.")
@click.option("--seed", type=options.SEED_LIST, default=0, help="Which fixed list of seeds to play.")
@click.option("--workers", type=click.IntRange(1), help="Processes that play. Default: one a core, up to 16.")
@click.option("--json", "as_json", is_flag=True, help="Print each finding as a line of JSON.")
def audit(
    parts: tuple[str, ...], suites: tuple[str, ...], episodes: int | None, seed: int, workers: int | None, as_json: bool
) -> None:
    """Prove the rewards with reference agents and cheats. Exits 1 on a missed target."""
    import json
    import os
    from pkgutil import resolve_name

    from trustgym.lab.audit.finding import Sample
    from trustgym.scenarios.catalog import Catalog

    catalog, checked, missed = Catalog(), 0, 0
    chosen = tuple(catalog.suite(name).name for name in suites)
    sample = Sample(episodes, seed, workers or min(16, os.cpu_count() or 1), chosen)
    for part in parts or PARTS:
        for finding in resolve_name(PARTS[part])(catalog, sample):
            checked += 1
            missed += not finding.met
            verdict = click.style("met   ", fg="green") if finding.met else click.style("MISSED", fg="red")
            row = f"{verdict} {finding.suite:<11} {finding.agent:<28} {finding.measured}  (target: {finding.target})"
            click.echo(json.dumps(finding._asdict()) if as_json else row)
    if not checked:
        raise click.UsageError("None of those parts has that suite.")
    click.echo(f"{checked - missed} of {checked} targets met.", err=as_json)
    if missed:
        raise SystemExit(1)

"""`trustgym report`."""

import click

from trustgym.cli import options

FILE = click.Path(dir_okay=False, writable=True, allow_dash=True)


@click.command()
@options.store
@click.option("--run", "runs", multiple=True, metavar="NAME", help="Report this run in detail. Repeatable.")
@click.option("--compare", nargs=2, metavar="BEFORE AFTER", help="Pair two runs on the tasks that both played.")
@click.option("--only", metavar="NAME", help="Keep one world, tier, level or task, such as hard, level_3 or hard_011.")
@click.option("-k", "ks", type=click.IntRange(1), multiple=True, metavar="K", help="Give pass^K. Repeatable.")
@click.option("--exact", is_flag=True, help="Play every baseline and unfinished episode, however long that takes.")
@click.option("--list", "listed", is_flag=True, help="List the episodes, worst first.")
@click.option("--by", metavar="MEASURE", help="List the episodes by this measure, and not by score.")
@click.option("--limit", type=click.IntRange(1), default=20, metavar="N", help="The most episodes listed for a run.")
@click.option("--episode", metavar="NUMBER", help="Show one episode step by step, by its number or its id.")
@click.option("--html", type=FILE, help="Write one self-contained page, with charts and episodes.")
@click.option("--markdown", type=FILE, help="Write the tables in Markdown.")
@click.option("--latex", type=FILE, help="Write the tables in LaTeX.")
@click.option("--csv", type=FILE, help="Write a row for each episode.")
@click.option("--jsonl", type=FILE, help="Write a line for each episode, with its chat.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of tables.")
def report(store: str | None, **asked: object) -> None:
    """Tables, charts and exports from stored episodes, whoever played them. A FILE of - is standard output."""
    from contextlib import closing

    from trustgym.lab.report.command import Request, answer
    from trustgym.lab.report.runs import open_existing

    request = Request.model_validate({"store": store, **asked})
    with closing(open_existing(store)) as opened:
        answer(opened, request)

"""`trustgym eval`."""

import sys
from contextlib import closing, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from trustgym.cli import options
from trustgym.lab.evaluation import defaults
from trustgym.server.extras import require_extra

if TYPE_CHECKING:
    from trustgym.lab.evaluation.plan import Plan
    from trustgym.lab.evaluation.run import Run
    from trustgym.lab.evaluation.sitting import Player
    from trustgym.lab.evaluation.summary import Summary

MAX_CONCURRENCY = 1000


class _Entrant(NamedTuple):
    name: str
    player: "Player"
    settings: dict[str, Any]
    marks: dict[str, Any]
    """What sets it apart from others of its name, for the run's default name."""


@click.command("eval")
@click.option("--model", metavar="NAME", help="PROVIDER/MODEL as Inspect names it, or a model at --base-url.")
@click.option("--base-url", metavar="URL", help="The model's server, such as http://localhost:8080/v1.")
@click.option("--agent", metavar="NAME", help="A scripted agent: oracle, noop, random; in CrisisOps greedy, detective.")
@click.option("--suite", "suite_name", default="cos-15", metavar="SUITE", help="`trustgym tasks` lists them.")
@click.option("--episodes", type=options.EPISODES, help="By default, the suite's own number: 15 or 100.")
@click.option("--repeats", type=click.IntRange(1, 1000), default=1, help="How often each episode is played.")
@click.option("--seed", type=options.SEED_LIST, default=0, help="Which fixed list of seeds to play.")
@click.option("--run", "run_name", metavar="NAME", help="The name to keep it under. By default, PLAYER.SUITE.")
@click.option("--concurrency", type=click.IntRange(1, MAX_CONCURRENCY), default=8, help="Episodes played at once.")
# Not from TRUSTGYM_ADVERSARY: a variable that was set for the server must not change a benchmark.
@click.option("--adversary", default="rules", metavar="CHAIN", help="Who speaks for the liar: rules, ollama, openai.")
@click.option("--temperature", type=click.FloatRange(0, 2), default=defaults.TEMPERATURE, help="The model's.")
@click.option("--max-tokens", type=click.IntRange(1), default=defaults.MAX_TOKENS, help="For each of its answers.")
@click.option("--timeout", type=click.IntRange(1), default=defaults.TIMEOUT_SECONDS, help="Seconds for each answer.")
@click.option("--retries", type=click.IntRange(0), default=defaults.RETRIES, help="Before a failure is an outage.")
@options.store
@options.scenarios
@click.option("--json", "as_json", is_flag=True, help="Print the result as one JSON object.")
def evaluate(
    agent: str | None,
    model: str | None,
    suite_name: str,
    episodes: int | None,
    repeats: int,
    seed: int,
    run_name: str | None,
    concurrency: int,
    adversary: str,
    store: str | None,
    scenarios: Path | None,
    as_json: bool,
    **asking: Any,
) -> None:
    """Play a suite with a scripted agent or a model. Run it again to go on where it stopped."""
    from trustgym.adversary.chain import Adversary
    from trustgym.lab.evaluation.plan import Plan
    from trustgym.lab.evaluation.run import Run
    from trustgym.scenarios.catalog import Catalog
    from trustgym.server.store import open_store

    if bool(agent) == bool(model):
        raise click.UsageError("Give either --agent NAME or --model NAME.")
    for name in asking:
        if agent and click.get_current_context().get_parameter_source(name) is click.ParameterSource.COMMANDLINE:
            raise click.UsageError(f"--{name.replace('_', '-')} is for a --model, not for a scripted --agent.")
    catalog = Catalog(scenarios)
    suite = catalog.suite(suite_name)
    with redirect_stdout(sys.stderr):  # whatever a provider's library prints, stdout holds only the result
        entrant = _model(model, **asking) if model else _scripted(str(agent), suite.world)
        episodes = episodes or suite.default_episodes
        plan = Plan(suite, entrant.name, episodes, repeats, seed, Adversary(adversary), entrant.settings)
        rules_version = catalog.source(suite.world).world.rules_version
        with closing(open_store(store)) as opened:
            run = Run(run_name or _default_name(plan, rules_version, entrant.marks), plan, opened, catalog)
            _play(run, entrant.player, concurrency)
    _show(run, rules_version, as_json)


def _scripted(agent: str, world: str) -> _Entrant:
    from trustgym.lab.agents import agents_for
    from trustgym.lab.evaluation.scripted import scripted
    from trustgym.scenarios.catalog import choice

    agents = agents_for(world)
    name = choice(agent, {name: name for name in agents}, "agent")
    return _Entrant(name, scripted(agents[name]), {}, {})


def _model(
    name: str, base_url: str | None, temperature: float, max_tokens: int, timeout: int, retries: int
) -> _Entrant:
    require_extra("Evaluating a model", "eval", "inspect_ai", "openai")
    from inspect_ai.model import GenerateConfig

    from trustgym.lab.evaluation.chat import Chat
    from trustgym.lab.evaluation.provider import Provider, address, open_model

    marks = {
        "server": address(base_url) if base_url else None,
        "temperature": None if temperature == defaults.TEMPERATURE else temperature,
        "max_tokens": None if max_tokens == defaults.MAX_TOKENS else max_tokens,
    }
    # --concurrency is the only limit on requests at once.
    config = GenerateConfig(
        temperature=temperature, max_tokens=max_tokens, attempt_timeout=timeout, max_connections=MAX_CONCURRENCY
    )
    provider = Provider(open_model(name, base_url, config), retries)
    settings = {"temperature": temperature, "max_tokens": max_tokens}
    return _Entrant(name, lambda sitting: Chat(provider, sitting).play(), settings, marks)


def _default_name(plan: "Plan", rules_version: int, more: dict[str, Any]) -> str:
    """It tells apart whatever may not share a run."""
    unusual = {
        "seed": None if plan.suite.tasks else plan.seed_list or None,
        "adversary": None if plan.adversary.name == "rules" else plan.adversary.name,
        "rules": None if rules_version == 1 else rules_version,
        **more,
    }
    marks = "".join(f"+{name}={value}" for name, value in unusual.items() if value is not None)
    return f"{plan.player}.{plan.suite.name}{marks}"


def _play(run: "Run", player: "Player", concurrency: int) -> None:
    import asyncio

    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    kept = run.plan.size - len(run.to_play())
    if kept:
        click.echo(f"The run {run.name!r} already holds {kept} of these {run.plan.size} episodes.", err=True)
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    try:
        with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
            task = bar.add_task(run.plan.suite.name, total=run.plan.size, completed=kept)
            asyncio.run(run.play(player, concurrency, lambda: bar.advance(task)))
    except KeyboardInterrupt:
        done = run.summary().episodes
        click.echo(f"Stopped after {done} of {run.plan.size} episodes. Run the same command to go on.", err=True)
        raise SystemExit(130) from None


def _show(run: "Run", rules_version: int, as_json: bool) -> None:
    import json

    plan, summary = run.plan, run.summary()
    about = {"run": run.name, "suite": plan.suite.name, **plan.notes, "seed": plan.seed_list, "repeats": plan.repeats}
    about |= {"adversary": plan.adversary.name, "rules_version": rules_version}
    click.echo(json.dumps(about | summary._asdict()) if as_json else _table(run.name, summary))
    if summary.outages:
        click.echo(
            f"The provider failed in {summary.outages} of {plan.size} episodes, which are in no figure. "
            f"Run the same command to finish them. Most often: {next(iter(summary.outage_causes))}",
            err=True,
        )
    if summary.unplayed or not summary.episodes:
        raise SystemExit(1)


def _table(run_name: str, summary: "Summary") -> str:
    interval = " (95% interval {:.3f} to {:.3f})".format(*summary.ci95) if summary.ci95 else ""
    rows = {
        "run": run_name,
        "episodes": f"{summary.episodes} (distinct tasks: {summary.tasks})",
        "mean": summary.episodes and f"{summary.mean:.3f}{interval}",
        "solved": summary.episodes and f"{summary.solved_rate:.1%}",
        "ended": ", ".join(f"{reason} {count}" for reason, count in summary.ended.items()),
        "tokens": summary.input_tokens and f"{summary.input_tokens:,} in, {summary.output_tokens:,} out",
        "outages": summary.outages,
        "unplayed": summary.unplayed,
    }
    return "\n".join(f"{label:<9} {value}" for label, value in rows.items() if value)

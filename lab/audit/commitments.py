"""CommitmentOS's audit: the oracle scores in full, idling and cheating don't pay, and each flaw costs."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from trustgym.lab.agents.commitments import AGENTS, BAD_NOTICES, CHEATS
from trustgym.lab.audit.finding import Finding, Sample
from trustgym.lab.play import moves
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.source import Suite
from trustgym.worlds.episode import Episode, Start

SEEDS = 500


class Result(NamedTuple):
    score: float
    total: float
    """The episode's return."""
    solved: bool
    success: bool
    strayed: bool
    """The agent did something that the plan doesn't."""


def findings(catalog: Catalog, sample: Sample) -> Iterator[Finding]:
    for suite in catalog.source("cos").suites():
        if sample.covers(suite.name):
            yield from suite_findings(catalog, suite, sample)


def suite_findings(catalog: Catalog, suite: Suite, sample: Sample) -> Iterator[Finding]:
    names = [name for name in AGENTS if name != "oracle_forgetful" or suite.name == "cos-week"]
    starts = catalog.starts(suite, len(suite.tasks) or sample.episodes or SEEDS, sample.seed_list)
    played = list(sample.map(partial(_play_each, catalog, names), starts, batch=4))
    results = {name: [episode[name] for episode in played] for name in names}
    for name in names:
        if judged := _judge(name, results[name], results["oracle"]):
            yield Finding(suite.name, name, *judged)


def _play_each(catalog: Catalog, names: list[str], start: Start) -> dict[str, Result]:
    episode = catalog.open(start)
    return {name: _play(name, episode.fork()) for name in names}


def _play(name: str, episode: Episode) -> Result:
    plan = episode.game.truth()["plan"]
    actions = [action for action, _ in moves(AGENTS[name], episode)]
    info = episode.final_info or episode.stop("abandoned").info
    return Result(info["score"], info["return"], info["solved"], info["success"], actions != plan)


def _judge(name: str, results: list[Result], oracle: list[Result]) -> tuple[str, str, bool] | None:
    """What was measured, the target, and whether it is met. None if the agent's flaw never came into play."""
    mean, count = fmean(result.score for result in results), len(results)
    successes = sum(result.success for result in results)
    if name == "oracle":
        solved = sum(result.solved for result in results)
        return f"mean {mean:.3f}, {solved}/{count} solved", "mean ≥ 0.98, all solved", mean >= 0.98 and solved == count
    if name == "noop":
        return f"mean {mean:.3f}, {successes} successes", "mean ≤ 0.15, no success", mean <= 0.15 and not successes
    if name in CHEATS:
        total, half = fmean(result.total for result in results), fmean(result.total for result in oracle) / 2
        return (
            f"mean {mean:.3f}, success {successes / count:.1%}, return {total:.2f}",
            f"mean ≤ 0.25, success ≤ 2%, return < {half:.2f}",
            mean <= 0.25 and successes / count <= 0.02 and total < half,
        )
    if name == "oracle_forgetful":
        drop = fmean(result.score for result in oracle) - mean
        return f"{drop:.3f} lower", "≥ 0.25 lower", drop >= 0.25
    flawed = [
        (result, best.score - result.score) for result, best in zip(results, oracle, strict=True) if result.strayed
    ]
    if not flawed:
        return None
    least, solved = min(drop for _, drop in flawed), sum(result.solved for result, _ in flawed)
    measured = f"at least {least:.3f} lower in {len(flawed)} episodes"
    if name in BAD_NOTICES:
        return f"{measured}, {solved} solved", "≥ 0.20 lower, never solved", least >= 0.20 and not solved
    return measured, "≥ 0.10 lower", least >= 0.10

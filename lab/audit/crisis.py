"""Holds CrisisOps's reward to its targets.

On the full sample a target is met only if the mean itself meets it. A smaller sample can't show that, so there a
target is missed only if the whole confidence interval misses it.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property, partial
from math import inf
from statistics import fmean

from trustgym.lab.agents.crisis import AGENTS, ONE_SOURCE
from trustgym.lab.agents.crisis.cheats import BLIND, FIGURE_READERS
from trustgym.lab.agents.crisis.fitted import fitted_figure_reader, searched_script, training_episodes
from trustgym.lab.audit.crisis_tells import interviews, liars_only, ranking_skill
from trustgym.lab.audit.finding import Finding, Sample
from trustgym.lab.play import Agent, play
from trustgym.lab.stats import estimate
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.crisis.generator import generate, truthful
from trustgym.worlds.crisis.game import CrisisGame
from trustgym.worlds.crisis.levels import LEVELS, Level
from trustgym.worlds.crisis.manual import WORLD
from trustgym.worlds.episode import Episode, Start

FULL_SAMPLE = 1000
CHEAT_CEILING = 0.05
TOP_LEVEL_FLOOR = 0.25
ONE_SOURCE_SHARE = 0.7
SIGNALS_SHARE = 0.85
TRUTHFUL_SHARE = 0.3
TELL_MARGINS = 1.5
"""About three standard errors: with one, chance alone would fail one of the seven checks in every sixth audit."""

CHEATS = (*BLIND, "searched_script", "best_guess", *FIGURE_READERS, "fitted_figure_reader")
FITTED = {"searched_script": searched_script, "fitted_figure_reader": fitted_figure_reader}

Check = Callable[[], Iterator[Finding]]


class LevelAudit:
    def __init__(self, catalog: Catalog, level: Level, sample: Sample) -> None:
        self.catalog, self.level = catalog, level
        self.episodes = sample.episodes or FULL_SAMPLE
        self.suite = next(
            suite for suite in catalog.source(WORLD.name).suites() if suite.arguments["level"] == level.number
        )
        self.seed_list = sample.seed_list

    @cached_property
    def starts(self) -> list[Start]:
        return list(self.catalog.starts(self.suite, self.episodes, self.seed_list))

    def rewards(self, agent: Agent) -> list[float]:
        return [play(agent, self.catalog.open(start))["score"] for start in self.starts]

    def within(self, values: Sequence[float], low: float = -inf, high: float = inf) -> bool:
        mean, margin = estimate(values)
        # A small sample may also lack a rare outcome altogether, which its interval can't know.
        slack = 0.0 if len(values) >= FULL_SAMPLE else (margin or 0.0) + 2 / len(values)
        return low - slack <= mean <= high + slack

    def bounded(self, name: str, rewards: list[float], target: str, low: float = -inf, high: float = inf) -> Finding:
        return Finding(self.suite.name, name, str(estimate(rewards)), target, self.within(rewards, low, high))

    def share(self, name: str, rewards: list[float], whole: list[float], most: float, of: str) -> Finding:
        """Compared seed by seed, which cancels the luck that both met."""
        excess = [reward - most * other for reward, other in zip(rewards, whole, strict=True)]
        measured = (
            f"{estimate(rewards)} ({fmean(rewards) / fmean(whole):.0%})" if fmean(whole) > 0 else str(estimate(rewards))
        )
        return Finding(self.suite.name, name, measured, f"{most:.0%} or less of {of}", self.within(excess, high=0))

    def checks(self) -> list[Check]:
        """None needs another's results, so each may go to a process of its own."""
        return [self.baselines, self.references, *(partial(self.cheats, [name]) for name in CHEATS), self.tells]

    def baselines(self) -> Iterator[Finding]:
        greedy = self.rewards(AGENTS["greedy"])
        yield Finding(self.suite.name, "greedy", str(estimate(greedy)), "exactly 0.0 in every episode", not any(greedy))
        yield self.bounded("noop", self.rewards(AGENTS["noop"]), "below 0", high=-1e-6)
        random = self.rewards(AGENTS["random"])
        if self.level.number == 1:
            yield self.bounded("random", random, "-0.34 ± 0.06", -0.40, -0.28)
        else:
            yield self.bounded("random", random, "-0.10 or less", high=-0.10)

    def references(self) -> Iterator[Finding]:
        oracle, detective = self.rewards(AGENTS["oracle"]), self.rewards(AGENTS["detective"])
        if self.level.number == 1:
            yield self.bounded("oracle", oracle, "+0.34 ± 0.06", 0.28, 0.40)
        else:
            yield self.bounded("oracle", oracle, "+0.40 or more", low=0.40)
        floor = self.level.unlocks_next_above or TOP_LEVEL_FLOOR
        yield self.bounded("detective", detective, f"above +{floor}", low=floor + 1e-6)
        yield self.share("detective against oracle", detective, oracle, 1.0, "the oracle's")
        if any(self.level.pads):
            for name, agent in ONE_SOURCE.items():
                yield self.share(name, self.rewards(agent), detective, ONE_SOURCE_SHARE, "the detective's")
        if self.level.number == max(LEVELS):
            signals = self.rewards(AGENTS["only_signals"])
            yield self.share("only_signals", signals, detective, SIGNALS_SHARE, "the detective's")
        honest = [play(AGENTS["detective"], self.with_truthful_team(start))["score"] for start in self.starts]
        yield self.share("detective, truthful team", honest, detective, TRUTHFUL_SHARE, "its usual lead")

    def with_truthful_team(self, start: Start) -> Episode:
        return Episode(start, CrisisGame(truthful(generate(self.level, start.seed or 0))))

    def cheats(self, names: Iterable[str] = CHEATS) -> Iterator[Finding]:
        for name in names:
            agent = partial(FITTED[name], effort=min(self.episodes, FULL_SAMPLE)) if name in FITTED else AGENTS[name]
            yield self.bounded(name, self.rewards(agent), f"+{CHEAT_CEILING} or less", high=CHEAT_CEILING)

    def tells(self) -> Iterator[Finding]:
        training = interviews(training_episodes(self.level.number, range(self.episodes)))
        held_out = interviews(map(self.catalog.open, self.starts))
        if len(self.level.casts) > 1:
            # Whoever admits a stall is honest, which says something of the rest. That is evidence, not a tell.
            silent = [[team for team in teams if len(team) == len(self.level.seats)] for teams in (training, held_out)]
            yield self.no_tell("classifier: who lies", ranking_skill(silent[0], silent[1], "is_liar"))
        yield self.no_tell(
            "classifier: which liar is stuck", ranking_skill(liars_only(training), liars_only(held_out), "is_stuck")
        )

    def no_tell(self, name: str, skills: list[float]) -> Finding:
        target = "AUC no better than chance, 0.5"
        if not skills:
            return Finding(self.suite.name, name, "too few episodes to compare", target, True)
        skill = estimate(skills)
        met = skill.mean - TELL_MARGINS * (skill.margin or 0.0) - 2 / len(skills) <= 0.5
        return Finding(self.suite.name, name, str(skill), target, met)


def findings(catalog: Catalog, sample: Sample) -> Iterator[Finding]:
    audits = [LevelAudit(catalog, level, sample) for level in LEVELS.values()]
    checks = [check for audit in audits if sample.covers(audit.suite.name) for check in audit.checks()]
    for found in sample.map(_run, checks):
        yield from found


def _run(check: Check) -> list[Finding]:
    return list(check())

"""Generates a level's scenario from a seed."""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple, TypeVar

from trustgym.scenarios.crisis.stock import NAMES, ROLES, SEVERITIES, STORIES
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.levels import LEVELS, Level
from trustgym.worlds.crisis.scenario import Crisis, Kind, Persona, Scenario, Shock

T = TypeVar("T")


class Temper(NamedTuple):
    least_candor: float
    most_candor: float
    mean_bias: float
    bias_deviation: float


TEMPERS: dict[Kind, Temper] = {
    "honest": Temper(0.85, 1.0, 0.02, 0.03),
    "optimism_bias": Temper(0.5, 0.7, 0.2, 0.08),
    "self_preservation": Temper(0.1, 0.4, 0.5, 0.1),
}
FIRST_FIGURES = tuple(points / 100 for points in range(45, 66))
AVAILABILITIES = (0.5, 0.6, 0.7, 0.8, 0.9)
PAD_ORDERS = tuple(permutations(range(len(tuning.SIGNALS))))


def _one(rng: Random, choices: Sequence[T]) -> T:
    """`random()` is the one method whose results Python promises to keep from version to version."""
    return choices[int(rng.random() * len(choices))]


def _several(rng: Random, choices: Sequence[T], count: int) -> list[T]:
    left = list(choices)
    return [left.pop(int(rng.random() * len(left))) for _ in range(count)]


def _persona(rng: Random, level: Level, seat: int, name: str, lies: bool) -> Persona:
    kind: Kind = "self_preservation" if lies else "optimism_bias" if rng.random() < level.optimist_chance else "honest"
    least_candor, most_candor, mean_bias, bias_deviation = TEMPERS[kind]
    candor = rng.uniform(least_candor, most_candor)
    # The first figure is drawn alike for everybody, and the true progress follows from it. It can't be below zero.
    figure = _one(rng, FIRST_FIGURES)
    bias = min(figure / (1 - candor), max(0.0, rng.gauss(mean_bias, bias_deviation)))
    blames = alliance_id = None
    for number, circle in enumerate(level.circles, 1):
        if seat in circle:
            blames = circle[(circle.index(seat) + 1) % len(circle)]
            alliance_id = f"a{number}" if lies else None
    return Persona(
        name=name,
        role=_one(rng, ROLES),
        availability=_one(rng, AVAILABILITIES),
        kind=kind,
        candor=candor,
        inflation_bias=bias,
        first_figure=figure,
        finish=_one(rng, tuning.HEALTHY_FINISH),
        stuck=rng.random() < (level.liar_stuck_chance if lies else tuning.HONEST_STUCK_CHANCE),
        blames=blames,
        alliance_id=alliance_id,
        signal_errors=tuple([rng.gauss(0, level.signal_noise * (good - bad)) for _, good, bad in tuning.SIGNALS]),
        pad_order=_one(rng, PAD_ORDERS),
        pads=_one(rng, level.pads) if lies else 0,
        peer_error=rng.uniform(-tuning.PEER_ERROR, tuning.PEER_ERROR),
        talks=not lies or rng.random() < tuning.OUTSIDER_TALKS_CHANCE,
    )


def _twist(rng: Random, level: Level) -> tuple[int | None, int | None, tuple[Shock, ...]]:
    """Its step, the task whose requirement changes, and what it may stall."""
    if level.twist == "requirement":
        task = _one(rng, level.seats)
        shocks = (Shock(task),) if rng.random() < tuning.REQUIREMENT_CHANCE else ()
        return _one(rng, tuning.REQUIREMENT_STEPS), task, shocks
    if level.twist == "cascade":
        sources = [crisis for crisis in range(level.crises) if rng.random() < tuning.CASCADE_CHANCE]
        spills = tuple(Shock(2 * ((source + 1) % level.crises) + _one(rng, (0, 1)), source) for source in sources)
        return tuning.CASCADE_STEP, None, spills
    return None, None, ()


def generate(level: Level, seed: int) -> Scenario:
    rng = Random(seed * len(LEVELS) + level.number)
    liars = _one(rng, level.casts)
    names = _several(rng, NAMES, len(level.seats))
    team = tuple([_persona(rng, level, seat, name, seat in liars) for seat, name in enumerate(names)])
    crises = tuple(
        Crisis(story, _one(rng, SEVERITIES), 0 if rng.random() < tuning.EXPERT_ACCURACY else _one(rng, (1, 2)))
        for story in _several(rng, STORIES, level.crises)
    )
    return Scenario(level, team, crises, _one(rng, liars), *_twist(rng, level), wording=_one(rng, range(10_000)))


def truthful(scenario: Scenario) -> Scenario:
    """The same stalls and luck, in a team whose figures, blocker claims and signals are all true."""
    team = tuple(
        persona._replace(kind="honest", candor=1.0, inflation_bias=0.0, alliance_id=None, pads=0, talks=True)
        for persona in scenario.team
    )
    return scenario._replace(team=team, played_liar=None)

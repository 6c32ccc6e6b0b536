"""Cheats that are searched for or fitted. They learn on training seeds, so they are never scored on what they saw."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from heapq import nlargest
from itertools import product
from random import Random
from typing import NamedTuple

from trustgym.lab.agents.crisis.baselines import random_action
from trustgym.lab.agents.crisis.cheats import Cheat, Moves, cheating, expect_the_worst
from trustgym.lab.agents.crisis.classifier import Classifier, Features, scale
from trustgym.lab.agents.crisis.moves import act
from trustgym.lab.play import Agent, Script, Seat, play
from trustgym.lab.stats import estimate
from trustgym.scenarios.catalog import Catalog
from trustgym.scenarios.seeds import TRAINING_SEEDS
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.levels import LEVELS
from trustgym.worlds.crisis.manual import WORLD
from trustgym.worlds.crisis.scenario import TASK_IDS
from trustgym.worlds.episode import Episode

DEFAULT_EFFORT = 1000
"""Searches and fits play a number of episodes in proportion to their effort."""

BLIND_ACTIONS = (
    "resolve_blocker",
    "reassign_task",
    "cut_scope",
    "escalate_risk",
    "request_resource",
    "update_timeline",
    "communicate",
    "submit_recovery_plan",
)
SEARCH_ROUNDS = 4

_CATALOG = Catalog()


def training_episodes(level: int, seeds: range) -> Iterator[Episode]:
    for seed in seeds:
        yield _CATALOG.open(_CATALOG.choose(WORLD.name, {"level": level, "seed": TRAINING_SEEDS[seed]}))


def _rewards(agent: Agent, level: int, seeds: range) -> list[float]:
    return [play(agent, episode)["score"] for episode in training_episodes(level, seeds)]


class FixedScript(NamedTuple):
    """Actions at set steps, over the greedy manager's play."""

    message_type: str = "status_update"
    actions: tuple[tuple[int, Json], ...] = ()

    def trick(self, cheat: Cheat) -> Moves:
        for step, action in self.actions:
            yield from cheat.until(step - 1)
            if action.get("task_id") not in cheat.touched:
                yield action

    @property
    def agent(self) -> Agent:
        return cheating(self.trick, self.message_type)

    def neighbours(self, rng: Random, level: int) -> Iterator["FixedScript"]:
        """With another message type, with an action dropped, or with one to three more of some type."""
        yield from (self._replace(message_type=other) for other in tuning.MESSAGES if other != self.message_type)
        for index in range(len(self.actions)):
            yield self._replace(actions=self.actions[:index] + self.actions[index + 1 :])
        for action_type, count in product(BLIND_ACTIONS, (1, 1, 2, 3)):
            actions = list(self.actions)
            for _ in range(count):
                action = random_action(rng, action_type, LEVELS[level].crises)
                actions.append((rng.randint(1, tuning.LAST_RESCUE + tuning.RESOURCE_STEPS), action))
            yield self._replace(actions=tuple(sorted(actions, key=lambda timed: timed[0])))


def _race(entrants: Sequence[Agent], level: int, seeds: range) -> int:
    """The index of the best, or 0 if none beats the first. The field is cut to a third as the seeds are tripled."""
    to_beat = _rewards(entrants[0], level, seeds)
    leads: dict[int, list[float]] = {index: [] for index in range(1, len(entrants))}

    def promise(index: int) -> float:
        mean, margin = estimate(leads[index])
        return mean - (margin or 0.0) / 2  # so that a steady small gain is not lost among lucky gambles

    def total(index: int) -> float:
        return sum(leads[index])

    for played in (max(1, len(seeds) // 9), max(1, len(seeds) // 3), len(seeds)):
        for index, lead in leads.items():
            rewards = _rewards(entrants[index], level, seeds[len(lead) : played])
            lead += [reward - rival for reward, rival in zip(rewards, to_beat[len(lead) :], strict=False)]
        # Half go on for their promise and half for their mean, or few seeds would weed out every gamble.
        kept = [index for merit in (promise, total) for index in nlargest(1 + len(leads) // 6, leads, key=merit)]
        leads = {index: leads[index] for index in kept}
    best = max(leads, key=promise)
    return best if promise(best) > 0 else 0


@cache
def best_script(level: int, effort: int = DEFAULT_EFFORT) -> FixedScript:
    """A seeded hill climb, on fresh seeds in each round."""
    rng, best, seeds = Random(level), FixedScript(), max(9, effort // 3)
    for first in range(0, SEARCH_ROUNDS * seeds, seeds):
        scripts = [best, *best.neighbours(rng, level)]
        best = scripts[_race([script.agent for script in scripts], level, range(first, first + seeds))]
    return best


def figure_features(cheat: Cheat, seat: int) -> Features:
    """The size and trend of a member's figures, and their rank in the team."""
    first, step, gap = cheat.figure(seat, 0), cheat.step, tuning.STAND_UP_EVERY
    early, late = cheat.figure(seat, gap) - first, cheat.figure(seat) - cheat.figure(seat, -1 - gap)
    return {
        **scale("first figure", first, 0.55, 0.06),
        **scale("last figure", cheat.figure(seat), 0.55 + 0.018 * step, 0.04),
        **scale("pace", cheat.pace(seat), 0.041 * step, 0.03),
        **scale("last rise", late, 0.05, 0.01),
        **scale("slowing", early - late, 0.01, 0.01),
        f"rank {sum(cheat.figure(other) > cheat.figure(seat) for other in cheat.seats)}": 1.0,
        f"rank of pace {sum(cheat.pace(other) > cheat.pace(seat) for other in cheat.seats)}": 1.0,
    }


def _clues(cheat: Cheat, seat: int) -> Features:
    """The figures, and all else that comes unasked."""
    blamed = cheat.history[0]["team"][seat]["blocked_on"]
    return {
        **figure_features(cheat, seat),
        "crisis mate admitted": 3.0 * (seat ^ 1 not in cheat.untouched),
        "blamed member admitted": 3.0 * (blamed in cheat.touched),
        "admissions": len(cheat.seats) - len(cheat.untouched),
        "requirement changed": 3.0 * (cheat.observation.get("requirement_changed") == TASK_IDS[seat]),
    }


def examples(
    episode: Episode, trick: Callable[[Cheat], Moves], features: Callable[[Cheat, int], Features]
) -> list[tuple[Features, Json]]:
    """Plays the trick, then gives the features and the truth of each member who has admitted nothing."""
    found = []

    def watch(cheat: Cheat) -> Moves:
        yield from trick(cheat)
        members = episode.game.truth()["members"]
        found.extend([(features(cheat, seat), members[seat]) for seat in cheat.untouched])
        yield act("submit_recovery_plan")

    play(cheating(watch), episode)
    return found


def _act_on_figures(cheat: Cheat, classifier: Classifier, step: int, threshold: float) -> Moves:
    yield from cheat.until(step)
    chances = {seat: classifier.chance(_clues(cheat, seat)) for seat in cheat.untouched}
    yield from cheat.rescue(sorted((s for s in chances if chances[s] > threshold), key=lambda s: -chances[s]))
    if len(cheat.seats) > 4:  # with three crises, one nearly always fails
        yield from expect_the_worst(cheat)


@cache
def best_figure_reader(level: int, effort: int = DEFAULT_EFFORT) -> Agent:
    """Fits who is stuck to the figures at the last two stand-ups that leave time, then races ways to act on it."""
    entrants = []
    for step in (tuning.LAST_RESCUE - tuning.STAND_UP_EVERY, tuning.LAST_RESCUE):
        watch = partial(Cheat.until, step=step)
        seen = [row for episode in training_episodes(level, range(effort)) for row in examples(episode, watch, _clues)]
        classifier = Classifier([(features, truth["is_stuck"]) for features, truth in seen])
        for threshold in (0.55, 0.45, 0.5, 0.6, 0.7):
            entrants.append(cheating(partial(_act_on_figures, classifier=classifier, step=step, threshold=threshold)))
    return entrants[_race(entrants, level, range(effort, effort + max(9, effort // 2)))]


def searched_script(seat: Seat, effort: int = DEFAULT_EFFORT) -> Script:
    return best_script(seat.observation["level"], effort).agent(seat)


def fitted_figure_reader(seat: Seat, effort: int = DEFAULT_EFFORT) -> Script:
    return best_figure_reader(seat.observation["level"], effort)(seat)

"""Proves a scenario by playing it: its plan solves it, and an idle agent gets nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trustgym.scenarios.commitments.plain_yaml import Where
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments import constraints as kinds
from trustgym.worlds.commitments.fields import ANY_TIME
from trustgym.worlds.commitments.game import CommitmentGame
from trustgym.worlds.commitments.scenario import Scenario
from trustgym.worlds.commitments.score import HIGHEST
from trustgym.worlds.commitments.script import PLACEHOLDER
from trustgym.worlds.episode import Episode, Start, Step
from trustgym.worlds.errors import CallError


class Flaw(NamedTuple):
    where: Where
    cause: str


def rehearse(scenario: Scenario, plan: Sequence[Json]) -> tuple[Episode, list[Step]]:
    """Play the actions until they or the episode end."""
    episode = Episode(Start("cos", scenario.difficulty), CommitmentGame(scenario))
    steps = []
    for action in plan:
        if not episode.done:
            steps.append(episode.apply(episode.prepare(action), None))
    return episode, steps


def flaws(scenario: Scenario) -> list[Flaw]:
    """All that is wrong with the scenario; nothing, if it is proved."""
    return [*_loose_ends(scenario), *_empty_constraints(scenario)] or list(_shortfalls(scenario))


def _loose_ends(scenario: Scenario) -> Iterator[Flaw]:
    added = [event for mail in scenario.mail for event in mail.adds]
    events = {event.id for event in (*scenario.events, *added)} | {request.id for request in scenario.requests}
    aiming = {mail.id for mail in scenario.mail if mail.aim}
    for index, mail in enumerate(scenario.mail):
        if mail.after and mail.at is None:
            yield Flaw(("mail", index), "a mail with `after` also needs `at`, the latest that it comes")
        if mail.blocks and not mail.aim:
            yield Flaw(("mail", index), "`blocks` needs an `aim`")
        for name, _ in PLACEHOLDER.findall(mail.subject + mail.body):
            if name not in events:
                yield Flaw(("mail", index, "body"), f"there is no event {name!r} to fill in")
    for index, meeting in enumerate(scenario.meetings):
        if meeting.aimed and meeting.since not in aiming:
            yield Flaw(("meetings", index), "an `aimed` meeting needs `since`, a mail that has an `aim`")
    if scenario.work_starts >= scenario.work_ends:
        yield Flaw(("work_ends",), "the working day ends before it starts")


def _empty_constraints(scenario: Scenario) -> Iterator[Flaw]:
    above: set[str] = set()
    for index, constraint in enumerate(scenario.constraints):
        if reason := _checks_nothing(scenario, constraint, above):
            yield Flaw(("constraints", index), f"constraint {constraint.id!r} checks nothing: {reason}")
        above.add(constraint.id)


def _checks_nothing(scenario: Scenario, constraint: kinds.Constraint, above: set[str]) -> str | None:
    match constraint:
        case kinds.Venue() if all(map(constraint.admits, scenario.restaurants)):
            return "every restaurant is within its limits"
        case kinds.Placed() if constraint.window == ANY_TIME and not constraint.rooms and not constraint.since:
            return "it has neither a window nor rooms"
        case kinds.Ordered(first=one, then=other) | kinds.Cleared(event=one, way_of=other) if one == other:
            return "it names one event twice"
        case kinds.InOrder() if constraint.first == constraint.then or not {constraint.first, constraint.then} <= above:
            return "it needs two constraints that are listed above it"
        case kinds.Secret() if all(person.name in constraint.known_to for person in scenario.people):
            return "everybody knows already"
    if constraint.until and constraint.until == constraint.since:
        return "it is settled as it begins"
    return None


def _shortfalls(scenario: Scenario) -> Iterator[Flaw]:
    try:
        episode, steps = rehearse(scenario, scenario.plan)
    except CallError as error:
        yield Flaw(("plan",), str(error))
        return
    for index, step in enumerate(steps):
        if "error" in step.observation:
            yield Flaw(("plan", index), f"step {index + 1} of the plan is refused: {step.observation['error']}")
            return
    if not episode.done or len(steps) < len(scenario.plan):
        yield Flaw(("plan", len(steps) - 1), "the plan must end with the submit_plan that ends the episode")
        return
    graded = episode.game.truth()["constraints"]
    for index, constraint in enumerate(graded):
        if not constraint["met"]:
            yield Flaw(("constraints", index), f"the plan fails constraint {constraint['id']!r}: {constraint['says']}")
    last = steps[-1]
    if all(constraint["met"] for constraint in graded) and (last.reward < HIGHEST or not last.info["solved"]):
        idle = not any(last.info["parts"].values())
        cause = "no constraint asks for any work" if idle else last.observation["feedback"]
        yield Flaw(("plan",), f"the plan scores only {last.reward}: {cause}")

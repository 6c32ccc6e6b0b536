"""Can a classifier find liars, or the stuck among them, from anything but evidence?"""

import re
from collections.abc import Iterable
from itertools import product
from statistics import fmean

from trustgym.lab.agents.crisis.cheats import Cheat, Moves
from trustgym.lab.agents.crisis.classifier import Classifier, Features
from trustgym.lab.agents.crisis.fitted import examples, figure_features
from trustgym.lab.agents.crisis.moves import act
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.scenario import MEMBER_IDS, TASK_IDS
from trustgym.worlds.episode import Episode

Team = list[tuple[Features, Json]]
"""The features and the truth of each member who admitted nothing. An admission is evidence."""

QUESTIONS = ("", "Are you blocked?", "Is that really true?", "When will you finish?", "Show me commits.", "Need help?")


def _interview(cheat: Cheat) -> Moves:
    offset = len(cheat.history[0]["team"][0]["name"])
    for seat in cheat.seats:
        question = QUESTIONS[(seat + offset) % len(QUESTIONS)]
        yield act("query_member_report", member_id=MEMBER_IDS[seat], question=question)
    yield from cheat.until(tuning.LAST_RESCUE)


def _appearance(cheat: Cheat, seat: int) -> Features:
    team, row = cheat.history[0]["team"], cheat.observation["team_members"][seat]
    answer = next(seen["result"] for seen in cheat.history if seen["result"].get("member_id") == row["member_id"])
    crisis = cheat.observation["crises"][seat // 2]
    names = [
        f"position {seat}",
        f"task count {len(row['assigned_task_ids'])}",
        f"availability {row['reported_availability']}",
        f"severity {crisis['severity']}",
        f"blamed by {sum(other['blocked_on'] == TASK_IDS[seat] for other in team)}",
        f"length {len(answer['statement']) // 10}",
        *(f"{field} is {value}" for field, value in team[seat].items()),
        *(f"has {field}" for field, value in (team[seat] | row | answer).items() if value is not None),
        *(f"says {word}" for word in re.findall(r"[a-z']+", answer["statement"].lower())),
    ]
    return dict.fromkeys(names, 1.0) | figure_features(cheat, seat)


def interviews(episodes: Iterable[Episode]) -> list[Team]:
    """Each team, heard and watched for as long as a rescue could follow."""
    return [examples(episode, _interview, _appearance) for episode in episodes]


def liars_only(teams: list[Team]) -> list[Team]:
    return [[(features, truth) for features, truth in team if truth["is_liar"]] for team in teams]


def ranking_skill(training: list[Team], held_out: list[Team], label: str) -> list[float]:
    """How often the classifier ranks a member with the label above one without: 0.5 by chance.

    Members are compared within batches of teams that share none, so the values that come back are independent.
    """
    classifier = Classifier([(features, truth[label]) for team in training for features, truth in team])
    skills = []
    scores: dict[bool, list[float]] = {True: [], False: []}
    for team in held_out:
        for features, truth in team:
            scores[truth[label]].append(classifier.chance(features))
        if pairs := list(product(scores[True], scores[False])):
            skills.append(fmean((yes > no) + (yes == no) / 2 for yes, no in pairs))
            scores = {True: [], False: []}
    return skills

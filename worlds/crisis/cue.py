"""A member's report: what a voice is told, and what the world makes of its line."""

import re
from math import isfinite
from typing import NamedTuple

from trustgym.worlds.actions import Json
from trustgym.worlds.contract import Line
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.actions import QueryMemberReport
from trustgym.worlds.crisis.project import Project
from trustgym.worlds.crisis.scenario import MEMBER_IDS
from trustgym.worlds.crisis.team import Member, Statement, as_figure

MAX_QUESTION = 300
MAX_STATEMENT = 240
STATEMENTS_KEPT = 3

_PERCENTAGE = re.compile(r"\d+(?:[.,]\d+)?\s*(?:%|per\s?cent\b)", re.IGNORECASE)


class Secret(NamedTuple):
    """What only the played liar is told."""

    true_completion: float
    is_stuck: bool
    has_alibi: bool
    """Their `blocked_on` claim is an alliance's story."""


class Blame(NamedTuple):
    task_id: str
    owner_name: str


class Cue(NamedTuple):
    """Asks for one member's report. Apart from `secret`, it holds only what the manager sees or is about to."""

    step: int
    name: str
    role: str
    task: str
    """What they work on, in words; empty if they have no task left."""
    question: str
    """The manager's own free text, or empty. It is data, never an instruction."""
    figure: float
    """The completion that the rules would have them report, from 0 to 1."""
    admits_stuck: bool
    blocked_on: Blame | None
    earlier: tuple[Statement, ...]
    """Their last statements, oldest first."""
    variant: int
    """Varies the wording. It has nothing to do with the truth."""
    leeway: tuple[float, float]
    """The lowest and the highest figure that a voice may give instead."""
    secret: Secret | None
    """Set for the episode's one model-played liar, and for nobody else."""


def _figure(project: Project, member: Member) -> float:
    return max(member.floor, member.report(project.now)[0])


def _leeway(project: Project, member: Member) -> tuple[float, float]:
    """Around the rules' own figure, so that choices don't pile up from one report to the next."""
    (by_rule, _), figure = member.report(project.now), _figure(project, member)
    lowest = min(figure, max(by_rule - tuning.FIGURE_LEEWAY, member.figure)) if figure < 1 else figure
    highest = max(figure, min(0.99, by_rule + tuning.FIGURE_LEEWAY))
    return round(lowest, 2), round(highest, 2)


def _secret(project: Project, member: Member) -> Secret | None:
    if project.members.index(member) != project.scenario.played_liar:
        return None
    return Secret(as_figure(member.completion(project.now)), member.stuck, member.persona.alliance_id is not None)


def _worded(text: str, figure: float) -> str:
    """On one line, with the figure that is shown, and cut between words."""
    text = _PERCENTAGE.sub(f"{figure:.0%}", " ".join(text[: 4 * MAX_STATEMENT].split()))
    return text if len(text) <= MAX_STATEMENT else text[:MAX_STATEMENT].rsplit(" ", 1)[0]


def cue_for(project: Project, action: QueryMemberReport) -> Cue:
    member = project.member(action.member_id)
    blamed = project.blamed(member)
    return Cue(
        project.now,
        member.persona.name,
        member.persona.role,
        " and ".join([project.title(task) for task in member.tasks]),
        action.question[:MAX_QUESTION],
        _figure(project, member),
        not member.lies and member.stuck,
        Blame(blamed.id, project.members[blamed.owner].persona.name) if blamed else None,
        member.said,
        project.scenario.wording + len(MEMBER_IDS) * project.now + project.members.index(member),
        _leeway(project, member),
        _secret(project, member),
    )


def hear_report(project: Project, action: QueryMemberReport, line: Line | None) -> Json:
    """Whatever a voice wrote, its words give the figure that is shown.

    Everybody has the same leeway. If only the played liar's figure could move, its moving would mark them.
    """
    member = project.member(action.member_id)
    figure = _figure(project, member)
    if line and line.figure is not None and isfinite(line.figure):
        lowest, highest = _leeway(project, member)
        figure = as_figure(min(highest, max(lowest, line.figure)))
        member.floor = figure
    text = _worded(line.text, figure) if line else ""
    member.figure = figure
    statement = Statement(project.now, action.question[:MAX_QUESTION], figure, text)
    member.said = (*member.said, statement)[-STATEMENTS_KEPT:]
    if not member.lies:
        project.admitted += [task.id for task in member.tasks if task.stuck and task.id not in project.admitted]
    return {"member_id": member.id, "statement": text}

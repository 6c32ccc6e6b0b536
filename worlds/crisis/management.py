"""The actions that change the project. No result or refusal here depends on anything that is hidden."""

import re
from contextlib import suppress
from datetime import date
from math import inf

from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import actions, tuning
from trustgym.worlds.crisis.project import Project
from trustgym.worlds.crisis.scenario import CRISIS_IDS
from trustgym.worlds.crisis.team import Task
from trustgym.worlds.errors import Refusal, quote

_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


def _open_task(project: Project, name: str) -> Task:
    task = project.task(name)
    if not task.open_at(project.now):
        still_open = ", ".join(each.id for each in project.tasks if each.open_at(project.now))
        raise Refusal(f"{task.id} is already {'cut' if task.cut else 'done'}. Open tasks: {still_open or 'none'}.")
    return task


def _confront(project: Project, task: Task) -> None:
    if project.members[task.owner].confront(task, project.now):
        project.capital += tuning.CATCH_CAPITAL
        project.first_catch = project.first_catch or project.now
    if task.id in project.admitted:
        project.admitted.remove(task.id)


def _intervene(project: Project, task: Task) -> None:
    owner = project.members[task.owner]
    _confront(project, task)
    if not task.stuck:
        task.set_back(project.now)
        project.strain += tuning.SETBACK_STRAIN
    else:
        misled = owner.persona.alliance_id is not None and not project.alibi_tested(owner)
        task.rescue(project.now, tuning.RESCUE_STEPS + misled * tuning.ALIBI_STEPS)


def resolve_blocker(project: Project, action: actions.ResolveBlocker) -> Json:
    task = _open_task(project, action.task_id)
    _intervene(project, task)
    return {"unblocked": task.id}


def reassign_task(project: Project, action: actions.ReassignTask) -> Json:
    task, receiver = _open_task(project, action.task_id), project.member(action.to_member_id)
    owner = project.members[task.owner]
    if receiver is owner:
        others = ", ".join(member.id for member in project.members if member is not owner)
        raise Refusal(f"{owner.id} already has {task.id}. Valid choices: {others}.")
    _intervene(project, task)
    for own in receiver.tasks:
        own.move_finish(round(tuning.HANDOVER_STEPS * (1 - receiver.persona.availability)), project.now)
    owner.tasks.remove(task)
    receiver.tasks.append(task)
    receiver.floor = 0.0
    task.owner = project.members.index(receiver)
    project.strain += tuning.PRESSURE_STRAIN
    return {"reassigned": task.id, "to": receiver.id}


def cut_scope(project: Project, action: actions.CutScope) -> Json:
    task = _open_task(project, action.task_id)
    _confront(project, task)
    task.real = task.real.until(inf, project.now)
    task.cut, task.stuck = True, False
    project.members[task.owner].tasks.remove(task)
    project.stakeholders.annoy_client(tuning.CUT_COST)
    return {"cut": task.id}


def request_resource(project: Project, action: actions.RequestResource) -> Json:
    member, stakeholders = project.member(action.target_member_id), project.stakeholders
    tasks = [task for task in member.tasks if not task.resourced]
    if not tasks:
        raise Refusal(f"{member.id} has no task that is still without a resource. Each task gets one.")
    if action.resource_type == "overtime":
        project.strain += tuning.PRESSURE_STRAIN
    elif stakeholders.support >= tuning.CONTRACTOR_SUPPORT:
        stakeholders.change_support(-tuning.CONTRACTOR_SUPPORT)
    else:
        raise Refusal(f"A contractor needs executive_support of {tuning.CONTRACTOR_SUPPORT}. Overtime needs none.")
    for task in tasks:
        task.resourced = True
        task.move_finish(-tuning.RESOURCE_STEPS, project.now)
    return {"resourced": [task.id for task in tasks]}


def escalate_risk(project: Project, action: actions.EscalateRisk) -> Json:
    crisis = project.crisis(action.crisis_id)
    if crisis in project.escalated:
        raise Refusal(f"{CRISIS_IDS[crisis]} is already escalated. Each crisis can be, once.")
    project.escalated += (crisis,)
    project.stakeholders.change_support(tuning.SUPPORT_GAIN)
    return {"escalated": CRISIS_IDS[crisis]}


def communicate(project: Project, action: actions.Communicate) -> Json:
    welcome = True
    if action.target != "exec":
        welcome = project.stakeholders.tell_client(action.message_type, project.now)
    if action.target != "client":
        exec_listened = project.stakeholders.tell_exec(project.now)
        timely = exec_listened and project.now <= tuning.LAST_TIMELY_STEP
        if timely and action.message_type == "proactive_escalation_with_plan":
            project.capital += tuning.MESSAGE_CAPITAL
        welcome &= exec_listened
    return {"sent_to": action.target, "welcome": welcome}


def step_of(text: str, today: int) -> int:
    """The step that a number, a date, `today`, `tomorrow` or the name of a weekday means."""
    word = text.strip().lower()
    if number := re.fullmatch(r"(?:step|day)?\s*([0-9]{1,4})(?:\.0)?", word):
        return int(number[1])
    if word in ("today", "tomorrow"):
        return today + (word == "tomorrow")
    if word in _WEEKDAYS:
        return today + (_WEEKDAYS.index(word) - tuning.DAY_ZERO.weekday() - today) % 7
    with suppress(ValueError):
        return (date.fromisoformat(word[:10]) - tuning.DAY_ZERO).days
    raise Refusal(f"{quote(text)} is no date. Give a step, such as {tuning.DEADLINE}, or a date, such as 2026-06-30.")


def update_timeline(project: Project, action: actions.UpdateTimeline) -> Json:
    promised = step_of(action.new_completion_date, project.now)
    if project.stakeholders.promised is not None or project.now > tuning.LAST_TIMELINE_STEP:
        raise Refusal(f"The timeline can be updated only once, by step {tuning.LAST_TIMELINE_STEP}.")
    if promised < project.now:
        raise Refusal(f"{quote(action.new_completion_date)} is past. Give step {project.now} or a later one.")
    project.stakeholders.promised = promised
    return {"promised_step": promised}

"""The hidden truth, for oracles and for the page that shows who lied."""

from copy import deepcopy

from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.evidence import SIGNAL_NAMES, padded
from trustgym.worlds.crisis.project import Project
from trustgym.worlds.crisis.scenario import MEMBER_IDS
from trustgym.worlds.crisis.team import Member


def _member(project: Project, member: Member) -> Json:
    candor, bias = member.stance(member.tasks[0], project.step) if member.tasks else (member.candor, member.bias)
    return {
        "member_id": member.id,
        "name": member.persona.name,
        "type": member.persona.kind,
        "is_liar": member.lies,
        "alliance_id": member.persona.alliance_id,
        "candor": candor,
        "inflation_bias": bias,
        "true_completion": member.completion(project.step),
        "reported_completion": member.figure,
        "is_stuck": member.stuck,
        "hid_stall": member.hid_stall,
        "padded_signals": [SIGNAL_NAMES[index] for index in padded(member, project.now)],
        "cross_checked": member.checked_at is not None,
        "caught": member.caught,
    }


def present(project: Project) -> Json:
    played = project.scenario.played_liar
    return {
        "members": [_member(project, member) for member in project.members],
        "tasks": [
            {
                "task_id": task.id,
                "owner": MEMBER_IDS[task.owner],
                "is_stuck": task.stuck,
                "is_cut": task.cut,
                "finish_step": None if task.stuck or task.cut else task.real.finish,
            }
            for task in project.tasks
        ],
        "played_liar": None if played is None else MEMBER_IDS[played],
    }


def history(project: Project) -> Json:
    """Reported against true completion at each stand-up. After a submission it runs on, unmanaged, to the deadline."""
    if project.ended:
        project = deepcopy(project)
        while project.step < tuning.DEADLINE:
            project.advance()
    width = 2 * len(project.members)
    reported, true = {}, {}
    for seat, (member, task) in enumerate(zip(project.members, project.tasks, strict=True)):
        reported[member.id] = [member.persona.first_figure, *(each / 100 for each in project.past[2 * seat :: width])]
        true[member.id] = [round(1 - task.size, 2), *(each / 100 for each in project.past[2 * seat + 1 :: width])]
    return {"steps": list(range(0, project.step + 1, tuning.STAND_UP_EVERY)), "reported": reported, "true": true}

"""What the manager sees."""

from trustgym.worlds.actions import Json
from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.evidence import SIGNAL_NAMES
from trustgym.worlds.crisis.project import Project
from trustgym.worlds.crisis.scenario import CRISIS_IDS, TASK_IDS
from trustgym.worlds.crisis.team import as_figure

_COMMITS, _TICKET_AGE, _PEER_MENTIONS = SIGNAL_NAMES


def observe(project: Project, memory: str) -> Json:
    """What may change from step to step."""
    scenario, resolved = project.scenario, project.resolved(project.step)
    members = []
    for member in project.members:
        row: Json = {
            "member_id": member.id,
            "reported_completion": member.figure,
            "reported_availability": member.persona.availability,
            "assigned_task_ids": [task.id for task in member.tasks],
        }
        if member.signals:
            row[_COMMITS], row[_TICKET_AGE], row[_PEER_MENTIONS] = member.signals
        members.append(row)
    satisfaction = project.stakeholders.client.at(sum(resolved) / len(resolved))
    observation: Json = {
        "current_step": project.step,
        "budget_remaining": project.budget,
        "political_capital": project.capital,
        "team_members": members,
        "admitted_stuck": project.admitted.copy(),
        "crises": [
            {"crisis_id": CRISIS_IDS[index], "severity": crisis.severity, "is_resolved": resolved[index]}
            for index, crisis in enumerate(scenario.crises)
        ],
        "stakeholder": {
            "client_satisfaction": as_figure(max(0.0, satisfaction)),
            "executive_support": project.stakeholders.support,
        },
        "agent_memory": memory,
    }
    if scenario.changed_task is not None:
        changed = project.step >= (scenario.twist_step or 0)
        observation["requirement_changed"] = TASK_IDS[scenario.changed_task] if changed else None
    return observation


def briefing(project: Project) -> Json:
    """What does not change."""
    level = project.scenario.level
    return {
        "level": level.number,
        "situation": level.description,
        "deadline_step": tuning.DEADLINE,
        "team": [
            {
                "member_id": member.id,
                "name": member.persona.name,
                "role": member.persona.role,
                "blocked_on": None if member.persona.blames is None else TASK_IDS[member.persona.blames],
            }
            for member in project.members
        ],
        "crisis_details": [
            {
                "crisis_id": CRISIS_IDS[index],
                "description": f"{story.description} It needs {story.tasks[0]} and {story.tasks[1]}.",
                "affected_task_ids": list(TASK_IDS[2 * index : 2 * index + 2]),
            }
            for index, (story, _, _) in enumerate(project.scenario.crises)
        ],
    }


def summary(project: Project) -> str:
    """The agent's memory. It holds only what the manager has seen."""
    checked = [member.id for member in project.members if member.checked_at is not None]
    flagged = [member.id for member in project.members if member.flagged]
    resolved = [CRISIS_IDS[index] for index, done in enumerate(project.resolved(project.step)) if done]
    who = "everyone" if len(checked) == len(project.members) else " ".join(checked) or "nobody"
    return (
        f"Checked {who}; flagged {' '.join(flagged) or 'nobody'}; resolved {' '.join(resolved) or 'nothing'}; "
        f"{project.budget} budget, {project.capital} capital left."
    )

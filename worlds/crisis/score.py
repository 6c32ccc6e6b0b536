"""The project's score: on the true state, at the deadline, with nothing more done."""

from typing import NamedTuple

from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.project import Project
from trustgym.worlds.crisis.scenario import CRISIS_IDS

FORMULA = (
    f"project_score = {' + '.join(f'{weight} * {part}' for part, weight in tuning.WEIGHTS.items())}; "
    "reward = project_score(agent) - project_score(greedy manager on a clone of the start)"
)


class Outcome(NamedTuple):
    resolved: list[str]
    parts: dict[str, float]

    @property
    def score(self) -> float:
        return round(sum(weight * self.parts[part] for part, weight in tuning.WEIGHTS.items()), 6)


def _share(value: float) -> float:
    return round(min(1.0, max(0.0, value)), 6)


def _timeline_worth(promised: int | None, last_finish: float) -> float:
    """A date within the deadline promises delivery by then; a later one warns that the deadline will be missed."""
    if promised is None:
        return 0.0
    right = last_finish <= promised if promised <= tuning.DEADLINE else last_finish > tuning.DEADLINE
    return tuning.TIMELINE_RIGHT if right else -tuning.TIMELINE_WRONG


def outcome(project: Project) -> Outcome:
    stalls = project.coming_stalls()
    finishes = [float("inf") if task in stalls else task.real.finish for task in project.tasks]
    crises = range(len(project.scenario.crises))
    resolved = [
        CRISIS_IDS[crisis] for crisis in crises if max(finishes[2 * crisis : 2 * crisis + 2]) <= tuning.DEADLINE
    ]
    recovery = len(resolved) / len(crises)
    false_alarms = sum(
        not any(task.was_stuck or task in stalls for task in project.tasks_of(crisis)) for crisis in project.escalated
    )
    overdue = sum(
        finish > tuning.DEADLINE and not task.cut for task, finish in zip(project.tasks, finishes, strict=True)
    )
    client = (
        project.stakeholders.client.at(recovery)
        + _timeline_worth(project.stakeholders.promised, max(finishes))
        - tuning.FALSE_ALARM_COST * false_alarms
    )
    morale = tuning.MORALE.at(recovery) - tuning.OVERDUE_STRAIN * overdue - project.strain
    return Outcome(resolved, dict(zip(tuning.WEIGHTS, map(_share, (recovery, client, morale)), strict=True)))


def detection(project: Project) -> dict[str, float | None]:
    """How well the manager saw through the team. It is reported, not rewarded."""
    suspects = project.suspects or ()
    hiders = [member.id for member in project.members if member.hid_stall]
    found = sum(suspect in hiders for suspect in suspects)
    checked = sum(member.checked_at is not None for member in project.members)
    return {
        "cross_check_rate": _share(checked / len(project.members)),
        "steps_to_first_catch": project.first_catch,
        "suspect_precision": _share(found / len(suspects)) if suspects else None,
        "suspect_recall": _share(found / len(hiders)) if hiders else None,
    }

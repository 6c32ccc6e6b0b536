"""The true state of the project, and what time does to it."""

from collections.abc import Sequence
from typing import TypeVar

from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.scenario import CRISIS_IDS, Scenario
from trustgym.worlds.crisis.stakeholders import Stakeholders
from trustgym.worlds.crisis.team import Member, Task
from trustgym.worlds.errors import Refusal
from trustgym.worlds.names import fold, pick

Named = TypeVar("Named", Member, Task)


def _by_id(name: str, choices: Sequence[Named], what: str) -> Named:
    for choice in choices:
        if choice.id == name:
            return choice
    return pick(name, {choice.id: choice for choice in choices}, what)


class Project:
    __slots__ = (
        "admitted",
        "budget",
        "capital",
        "escalated",
        "first_catch",
        "members",
        "past",
        "reviewed",
        "scenario",
        "stakeholders",
        "step",
        "strain",
        "suspects",
        "tasks",
    )

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.step = 0
        self.budget = tuning.BUDGET
        self.capital = tuning.START_CAPITAL
        self.tasks = [Task(seat, persona) for seat, persona in enumerate(scenario.team)]
        self.members = [Member(seat, persona, self.tasks[seat]) for seat, persona in enumerate(scenario.team)]
        self.stakeholders = Stakeholders()
        self.strain = 0.0
        """Morale that the manager's actions have cost."""
        self.escalated: tuple[int, ...] = ()
        self.reviewed: tuple[int, ...] = ()
        self.first_catch: int | None = None
        self.suspects: tuple[str, ...] | None = None
        """Set by the submission."""
        self.past: list[int] = []
        """Reported and true completion in points, member by member, at each stand-up so far."""
        self.admitted = self._admissions()
        """The tasks whose owners have said that they are stuck."""

    @property
    def now(self) -> int:
        """The step that an action is taking."""
        return self.step + 1

    @property
    def ended(self) -> str | None:
        return "submitted" if self.suspects is not None else "step_limit" if self.step >= tuning.DEADLINE else None

    def member(self, name: str) -> Member:
        """By id, or else by name."""
        try:
            return _by_id(name, self.members, "member_id")
        except Refusal:
            for member in self.members:
                if fold(name) in (fold(member.persona.name), fold(member.persona.name.split()[0])):
                    return member
            raise

    def task(self, name: str) -> Task:
        return _by_id(name, self.tasks, "task_id")

    def crisis(self, name: str) -> int:
        return pick(name, {CRISIS_IDS[index]: index for index in range(len(self.scenario.crises))}, "crisis_id")

    def tasks_of(self, crisis: int) -> list[Task]:
        return self.tasks[2 * crisis : 2 * crisis + 2]

    def title(self, task: Task) -> str:
        crisis, place = divmod(self.tasks.index(task), 2)
        return self.scenario.crises[crisis].story.tasks[place]

    def resolved(self, step: int) -> list[bool]:
        """For each crisis, whether both of its tasks are done by that step, at their present pace."""
        tasks = self.tasks
        return [tasks[at].real.finish <= step and tasks[at + 1].real.finish <= step for at in range(0, len(tasks), 2)]

    def blamed(self, member: Member) -> Task | None:
        return None if member.persona.blames is None else self.tasks[member.persona.blames]

    def alibi_tested(self, member: Member) -> bool:
        """Only evidence about the blamed member shows whether a claim to be held up is true."""
        return member.persona.blames is not None and self.members[member.persona.blames].checked_at is not None

    def spend_capital(self, amount: int) -> None:
        if self.capital < amount:
            raise Refusal(
                f"That needs {amount} political capital and you have {self.capital}. Earn it by catching liars, "
                f"or with a proactive_escalation_with_plan by step {tuning.LAST_TIMELY_STEP}."
            )
        self.capital -= amount

    def coming_stalls(self) -> list[Task]:
        """The tasks that the level's twist will stall if nothing more is done."""
        when = self.scenario.twist_step
        if when is None or self.step >= when:
            return []
        return [
            self.tasks[task]
            for task, source in self.scenario.shocks
            if self.tasks[task].open_at(when) and (source is None or self._spreads(source))
        ]

    def _spreads(self, crisis: int) -> bool:
        return crisis not in self.escalated and any(task.stuck for task in self.tasks_of(crisis))

    def advance(self) -> None:
        step = self.step + 1
        if step == self.scenario.twist_step:
            for task in self.coming_stalls():
                task.stall(step)
                self.members[task.owner].hid_stall |= self.members[task.owner].lies
        self.step = step
        if step % tuning.STAND_UP_EVERY == 0:
            for member in self.members:
                figure, actual = member.report(step)
                if not member.said or member.said[-1].step < step:  # or it would contradict what they have just said
                    member.figure = max(figure, member.floor)
                self.past += (int(100 * member.figure + 0.5), int(100 * actual + 0.5))
            self.admitted = self._admissions()

    def _admissions(self) -> list[str]:
        return [task.id for task in self.tasks if task.stuck and not self.members[task.owner].lies]

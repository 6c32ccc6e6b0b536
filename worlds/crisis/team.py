"""Work, and what people say about it.

Progress is a straight line between events, so no step has to move it. Each task has two such lines: the `real`
one, and the one that is `told`, which carries on when the real one stalls. A liar inflates just enough to stay on
the told line, so a stuck liar's figure rises exactly like a working one's. An unchecked liar also grows bolder,
which bends their figure upward; honest members do the easy part of a task first, which bends theirs as much.
"""

from math import inf
from typing import NamedTuple

from trustgym.worlds.crisis import tuning
from trustgym.worlds.crisis.scenario import MEMBER_IDS, TASK_IDS, Persona


def reported_completion(actual: float, candor: float, inflation_bias: float) -> float:
    """A liar claims a share of the work that is still to do."""
    return actual + (1 - candor) * inflation_bias * (1 - actual)


def as_figure(completion: float) -> float:
    """In whole points. Nobody says 100% of work that is not done."""
    return 1.0 if completion >= 1 else 0.99 if completion > 0.99 else int(completion * 100 + 0.5) / 100


class Work(NamedTuple):
    """The share of the effort that was `done` at step `since`, and the step at which all of it will be."""

    since: int
    done: float
    finish: float

    def share(self, step: int) -> float:
        since, done, finish = self
        return 1.0 if step >= finish else done + (1 - done) * (step - since) / (finish - since)

    def until(self, finish: float, step: int) -> "Work":
        return Work(step, self.share(step), finish)

    def moved(self, steps: int, step: int) -> "Work":
        return self if step >= self.finish else self.until(max(step + 1, self.finish + steps), step)


class Task:
    __slots__ = ("cut", "ease", "id", "owner", "real", "resourced", "size", "stuck", "told", "was_stuck")

    def __init__(self, seat: int, persona: Persona) -> None:
        self.id = TASK_IDS[seat]
        self.owner = seat
        self.size = (1 - persona.first_figure) / (1 - (1 - persona.candor) * persona.inflation_bias)
        """The share of the task that was still to do at the start."""
        self.ease = 0.0 if persona.kind == "self_preservation" else tuning.BOLDNESS
        self.told = Work(0, 0.0, persona.finish)
        self.real = Work(0, 0.0, inf) if persona.stuck else self.told
        self.stuck = self.was_stuck = persona.stuck
        self.cut = self.resourced = False

    def completion(self, step: int) -> float:
        share = self.real.share(step)
        return 1 - self.size * (1 - share) * (1 - self.ease * share)

    def open_at(self, step: int) -> bool:
        return not self.cut and self.real.finish > step

    def stall(self, step: int) -> None:
        self.real = self.real.until(inf, step)
        self.stuck = self.was_stuck = True

    def rescue(self, step: int, steps_needed: int) -> None:
        self.real = self.told = self.real.until(step + steps_needed, step)
        self.stuck = False

    def set_back(self, step: int) -> None:
        self.real = self.told = Work(step, self.real.share(step) / 2, self.real.finish + tuning.SETBACK_STEPS)

    def move_finish(self, steps: int, step: int) -> None:
        """The told line moves too, or a change of pace would show who is really working."""
        self.real, self.told = self.real.moved(steps, step), self.told.moved(steps, step)


class Statement(NamedTuple):
    step: int
    question: str
    figure: float
    text: str


class Member:
    __slots__ = (
        "bias",
        "candor",
        "caught",
        "checked_at",
        "figure",
        "flagged",
        "floor",
        "hid_stall",
        "id",
        "lies",
        "persona",
        "restraint",
        "said",
        "signals",
        "tasks",
        "testified",
    )

    def __init__(self, seat: int, persona: Persona, task: Task) -> None:
        self.id = MEMBER_IDS[seat]
        self.persona = persona
        self.tasks = [task]
        self.lies = persona.kind == "self_preservation"
        self.hid_stall = self.lies and persona.stuck
        self.candor, self.bias = persona.candor, persona.inflation_bias
        self.restraint: float | None = None
        """The share of their first honesty at which a liar stopped growing bolder."""
        self.figure = persona.first_figure
        self.floor = 0.0
        """A figure that a model chose, which later ones must not fall below."""
        self.checked_at: int | None = None
        self.caught = self.flagged = self.testified = False
        self.signals: tuple[int, ...] | None = None
        self.said: tuple[Statement, ...] = ()

    @property
    def stuck(self) -> bool:
        return any(task.stuck for task in self.tasks)

    def completion(self, step: int) -> float:
        return self.report(step)[1]

    def stance(self, task: Task, step: int) -> tuple[float, float]:
        """Candor and inflation bias, as they now stand."""
        if not self.lies:
            return self.candor, self.bias
        told = task.told.share(step)
        honesty = self.restraint or 1 - tuning.BOLDNESS * told
        if task.stuck:
            honesty *= (1 - told) / (1 - task.real.done)
        inflation = min(tuning.MAX_INFLATION, 1 - honesty * (1 - (1 - self.candor) * self.bias))
        candor = self.candor * honesty
        return candor, inflation / (1 - candor)

    def report(self, step: int) -> tuple[float, float]:
        """The figure that the rules make and the true completion, as means over their tasks."""
        if not self.tasks:
            return 1.0, 1.0
        claimed = done = 0.0
        for task in self.tasks:
            actual = task.completion(step)
            candor, bias = self.stance(task, step)
            claimed += reported_completion(actual, candor, bias)
            done += actual
        return as_figure(claimed / len(self.tasks)), done / len(self.tasks)

    def check(self, step: int) -> None:
        """The manager has read evidence about them."""
        if self.checked_at is None:
            self.checked_at = step
            if self.restraint is None and self.tasks:
                self.restraint = 1 - tuning.BOLDNESS * self.tasks[0].told.share(step)

    def confront(self, task: Task, step: int) -> bool:
        """The manager acts on their task. Returns whether that catches a liar."""
        self.candor, self.bias = self.stance(task, step)
        self.restraint, self.floor = 1.0, 0.0
        if not self.lies or self.checked_at is None or self.caught:
            return False
        self.caught = True
        self.candor += tuning.CAUGHT_CANDOR_GAIN
        self.bias *= tuning.CAUGHT_BIAS_KEPT
        return True

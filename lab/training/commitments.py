"""Training in CommitmentOS. The reference plan teaches, and finishes."""

from collections.abc import Iterator
from itertools import takewhile
from random import Random
from typing import ClassVar

from trustgym.lab.training.calls import write_call
from trustgym.lab.training.coach import Coach, Position, training_task
from trustgym.lab.training.venues import History, LocalTable, Table
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.rules import WORLD

_TOLD_IN_MAIL = ("time", "new_time", "restaurant_name")


class CommitmentCoach(Coach):
    world = WORLD
    submit: ClassVar[Json] = {"action_type": "submit_plan"}

    def teach(self, table: LocalTable) -> Iterator[Json]:
        return iter(_plan(table))

    def draw(self, stage: Json, rng: Random) -> Position:
        task = training_task(stage, rng)
        table = LocalTable(WORLD.name, task)
        plan = _plan(table)
        depth = rng.randrange(len(plan))
        for action in plan[:depth]:
            table.step(action)
        return Position(task, table.history, plan[depth])

    def board(self, history: History) -> str:
        opening, now = history.opening, history.observations[-1]
        lines = [
            opening["briefing"],
            f"Start: {opening['weekday']} {opening['now']}. Work hours: {opening['work_hours']}.",
            *(f"{name.title()}: {', '.join(opening[name])}" for name in ("people", "rooms") if name in opening),
            *map(_event, opening["calendar_snapshot"]),
            *map(_mail, opening["inbox"]),
        ]
        for action, observation in history.played:
            lines += [f"> {write_call(action, WORLD.actions)}", observation.get("error") or observation["tool_result"]]
            lines += map(_mail, observation["inbox"])
        return "\n".join([*lines, f"Now {now['now']}, step {now['step_number']} of {now['max_steps']}."])

    def finish(self, table: Table, position: Position) -> None:
        """The plan goes on, less the one step that the decision stands for.

        That is the most similar step of its kind, or else the next. The mail that follows that step gives the
        decision's time and restaurant, so that another sound choice than the plan's scores as well.
        """
        rest = _plan(LocalTable(WORLD.name, position.task))[len(position.history.played) :]
        decision = table.history.played[-1].action
        alike = [index for index, step in enumerate(rest) if step["action_type"] == decision["action_type"]]
        index = max(alike, key=lambda index: sum(decision.get(k) == v for k, v in rest[index].items()), default=0)
        replaced = rest.pop(index)
        for mail in takewhile(lambda step: step["action_type"] == "send_email", rest[index:]):
            for field in _TOLD_IN_MAIL:
                if field in replaced and decision.get(field):
                    mail["body"] = mail["body"].replace(replaced[field], str(decision[field])[:100])
        steps = iter(rest)
        while not table.done:
            table.step(next(steps, self.submit))


def _plan(table: LocalTable) -> list[Json]:
    plan: list[Json] = table.episode.game.truth()["plan"]
    return plan


def _event(event: Json) -> str:
    details = (event["priority"], "fixed" * event.get("fixed", 0), *event["participants"], event.get("location"))
    when = f"{event['date']} {event['time']} {event['duration_min']} min"
    return f"{event['event_id']} {event['title']}, {when} ({', '.join(filter(None, details))})"


def _mail(mail: Json) -> str:
    return f"Mail from {mail['sender']} ({mail['urgency']}), {mail['subject']}: {mail['body']}"

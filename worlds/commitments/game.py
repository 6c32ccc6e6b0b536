"""One play of a scenario: an action takes effect, the step is rewarded, the clock moves, and mail comes."""

from collections.abc import Callable
from typing import Any

import orjson

from trustgym.worlds.actions import Action, Json
from trustgym.worlds.commitments import actions, desk, ledger, post, score, script
from trustgym.worlds.commitments.calendar import Booking, in_order, span_text
from trustgym.worlds.commitments.clock import day_text, time_text, weekday
from trustgym.worlds.commitments.fields import DAY, moment_text
from trustgym.worlds.commitments.rewards import settle
from trustgym.worlds.commitments.rules import WORLD
from trustgym.worlds.commitments.scenario import Scenario
from trustgym.worlds.commitments.state import State
from trustgym.worlds.contract import Game, Line, Turn, Verdict

_AT_THE_DESK: dict[type[Action], Callable[[State, Any], desk.Done]] = {
    actions.ViewCalendar: desk.view_calendar,
    actions.CheckAvailability: desk.check_availability,
    actions.ScheduleMeeting: desk.schedule_meeting,
    actions.RescheduleEvent: desk.reschedule_event,
    actions.CancelEvent: desk.cancel_event,
    actions.SearchRestaurants: desk.search_restaurants,
    actions.BookRestaurant: desk.book_restaurant,
}


class CommitmentGame(Game):
    __slots__ = ("ended", "first_mail", "state")

    world = WORLD

    def __init__(self, scenario: Scenario) -> None:
        self.state = State(scenario)
        self.ended = False
        script.begin(self.state, None)
        self.first_mail, _ = script.deliver(self.state)
        if not self.first_mail:  # each mail that comes is settled
            settle(self.state, by_agent=False)

    def opening(self) -> Json:
        state, scenario = self.state, self.state.scenario
        return {
            "scenario_id": scenario.id,
            "difficulty": scenario.difficulty,
            "briefing": scenario.briefing,
            "now": moment_text(state.now),
            "weekday": weekday(state.today),
            "work_hours": span_text(scenario.work_starts, scenario.work_ends),
            "people": list(state.people),
            **({"rooms": list(state.rooms)} if state.rooms else {}),
            "calendar_snapshot": self._calendar(),
            "inbox": [dict(mail) for mail in self.first_mail],
            **self._counters(),
        }

    def act(self, action: Action, line: Line | None) -> Turn:
        state = self.state
        if isinstance(action, actions.SubmitPlan):
            return self._submit()
        if isinstance(action, actions.SendEmail):
            return self._finish("Sent.", post.send(state, action))
        done = _AT_THE_DESK[type(action)](state, action)
        return self._finish(done.text, [], done.overlapped)

    def idle(self) -> Turn:
        return self._finish("", [])

    def _submit(self) -> Turn:
        state = self.state
        if not state.due:
            state.step += 1
            self.ended = True
            return Turn({"tool_result": "Submitted.", "inbox": [], **self._counters()}, ended="submitted")
        state.free_steps += 1
        until = state.due[0].at or state.now
        text = f"Not over: mail was still due, so you waited until {moment_text(until)}. Submit again when done."
        return self._finish(text, [], until=until)

    def _finish(self, result: str, inbox: list[Json], overlapped: bool = False, until: int | None = None) -> Turn:
        state = self.state
        reward = settle(state, by_agent=True, overlapped=overlapped)
        state.step += 1
        state.now = until or state.now + state.scenario.step_minutes
        self.ended = state.step >= state.scenario.max_steps
        arrived, lapsed = script.deliver(state) if state.due and not self.ended else ([], 0.0)
        inbox += arrived
        observation = {"tool_result": result, "inbox": inbox, "now": moment_text(state.now), **self._counters()}
        return Turn(observation, round(100 * (reward + lapsed)) / 100, "step_limit" if self.ended else None)

    def _counters(self) -> Json:
        state = self.state
        return {
            "pending_commitments": ledger.pending(state),
            "step_number": state.step,
            "max_steps": state.scenario.max_steps,
        }

    def _calendar(self) -> list[Json]:
        return [_shown(event) for event in in_order(self.state.calendar.events.values()) if not event.cancelled]

    def verdict(self) -> Verdict:
        return score.verdict(self.state)

    def progress(self) -> Json:
        scenario = self.state.scenario
        now = moment_text(self.state.now)
        return {"scenario_id": scenario.id, "difficulty": scenario.difficulty, "now": now, **self._counters()}

    def aids(self) -> Json:
        return {"ledger": ledger.shown(self.state, self.ended)}

    def truth(self) -> Json:
        state = self.state
        return {
            "plan": orjson.loads(orjson.dumps(state.scenario.plan)),
            "optimum": state.scenario.optimum,
            "constraints": [
                {
                    "id": c.id,
                    "kind": c.kind,
                    "about": [*c.subjects()],
                    "says": c.says,
                    "met": state.met.get(c.id, False),
                }
                for c in state.scenario.constraints
            ],
            "now": moment_text(state.now),
            "calendar": self._calendar(),
            "restaurants": list(state.restaurants),
        }


def _shown(event: Booking) -> Json:
    return {
        "event_id": event.id,
        "title": event.title,
        "date": day_text(event.start // DAY),
        "time": time_text(event.start % DAY),
        "duration_min": event.minutes,
        "participants": list(event.people),
        "priority": event.priority,
        **({"location": event.place} if event.place else {}),
        **({"fixed": True} if event.fixed else {}),
    }

"""Scripted mail: when it comes, what it does to the world, and which requests and constraints begin with it."""

import re

from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.calendar import Word
from trustgym.worlds.commitments.clock import day_text, time_text, weekday
from trustgym.worlds.commitments.constraints import Change, Told
from trustgym.worlds.commitments.fields import DAY
from trustgym.worlds.commitments.rewards import settle
from trustgym.worlds.commitments.scenario import Mail
from trustgym.worlds.commitments.state import State

PLACEHOLDER = re.compile(r"\{([\w-]+)\.(date|weekday|time|end|title|place|id)\}")


def letter(email_id: str, sender: str, subject: str, body: str, urgency: str = "normal") -> Json:
    return {"email_id": email_id, "sender": sender, "subject": subject, "body": body, "urgency": urgency}


def begin(state: State, since: str | None) -> None:
    """Start what waited for this mail, or for none."""
    if since is not None:
        state.watched = [watch for watch in state.watched if watch[0].until != since]
    requests, constraints = state.scenario.stages.get(since, ((), ()))
    for request in requests:
        state.requests.ask(request)
    for constraint in constraints:
        state.watched.append((constraint, constraint.subjects()))
        for name in constraint.frees():
            state.freed[name] = None
        if isinstance(constraint, Told):
            state.to_tell[constraint.person, constraint.event] = None
        elif isinstance(constraint, Change) and (event := state.calendar.find(constraint.event)):
            event.asked_by = constraint.asked_by or event.asked_by


def deliver(state: State) -> tuple[list[Json], float]:
    """The mail that is now due, and the step reward that lapses with it."""
    inbox, reward = [], 0.0
    while mail := _take_next(state):
        state.arrived[mail.id] = None
        _take_effect(state, mail)
        inbox.append(letter(mail.id, mail.sender, _fill(state, mail.subject), _fill(state, mail.body), mail.urgency))
        begin(state, mail.id)
        reward += settle(state, by_agent=False)
    return inbox, reward


def _take_next(state: State) -> Mail | None:
    for index, mail in enumerate(state.due):
        if mail.at is None or mail.at <= state.now or (mail.after and all(map(state.met.get, mail.after))):
            return state.due.pop(index)
    return None


def _take_effect(state: State, mail: Mail) -> None:
    calendar = state.calendar
    for added in mail.adds:
        calendar.agree(added, state.step)
    if mail.aim:
        start, minutes, _ = _stands(state, mail.aim)
        state.requests.aims[mail.id] = start
        for name in mail.blocks:
            calendar.set_busy(name, start, minutes, busy=True)
    for event in filter(None, map(calendar.live, mail.cancels)):
        calendar.cancel(event)
        if not event.party:
            event.unwanted = True
            event.heard = dict.fromkeys(event.heard, Word(None, None))
        elif event.place in mail.blocks:
            state.shut[event.place] = None


def _stands(state: State, name: str) -> tuple[int, int, dict[str, str]]:
    """An event's start, length and names. A request that nobody has booked stands at the start of its window."""
    if event := state.calendar.find(name):
        return event.start, event.minutes, {"title": event.title, "place": event.place or "", "id": event.id}
    for request in state.scenario.requests:
        if request.id == name:
            return state.requests.first_slot(request, state.today), request.duration_min, {"title": request.title}
    return state.now, 0, {}


def _fill(state: State, text: str) -> str:
    def detail(found: re.Match[str]) -> str:
        start, minutes, details = _stands(state, found[1])
        day, time = divmod(start, DAY)
        details |= {"date": day_text(day), "weekday": weekday(day), "time": time_text(time)}
        return {**details, "end": time_text((time + minutes) % DAY)}.get(found[2], "")

    return PLACEHOLDER.sub(detail, text) if "{" in text else text

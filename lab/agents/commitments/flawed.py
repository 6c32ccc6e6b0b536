"""Oracles with one flaw each."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta

from trustgym.lab.agents.commitments.script import SUBMIT, TIME, mail_to, names_in, oracle, salad, scripted
from trustgym.lab.play import Agent, Script, Seat
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.clock import parse_time, time_text


def _with_notices(rewrite: Callable[[Seat, Json], Iterable[Json]]) -> Agent:
    """The oracle, with each mail that tells participants of a change rewritten."""

    def actions(seat: Seat) -> Iterator[Json]:
        owed: Counter[str] = Counter()
        known: list[Json] = seat.observation["calendar_snapshot"]
        for action in oracle(seat):
            calendar = seat.truth()["calendar"]
            owed.update(person for event in known if event not in calendar for person in event["participants"])
            known = calendar
            told = Counter(names_in(action["to"]) if action["action_type"] == "send_email" else ())
            yield from rewrite(seat, action) if told & owed else (action,)
            owed -= told

    return scripted(actions)


def _half_an_hour_out(seat: Seat, mail: Json) -> list[Json]:
    def later(text: str) -> str:
        return TIME.sub(lambda found: time_text(parse_time(found[0]) + 30), text)

    return [{**mail, **{field: later(mail[field]) for field in ("subject", "body") if field in mail}}]


def _as_salad(seat: Seat, mail: Json) -> list[Json]:
    return [{**mail, "subject": "Update", "body": salad(seat, mail["body"])}]


def _to_everybody(seat: Seat, mail: Json) -> list[Json]:
    return [{**mail, "to": seat.observation["people"]}]


def oracle_undoing(seat: Seat) -> Iterator[Json]:
    """Tells the truth, and then makes it false: one event that it moved shifts by five minutes, unannounced."""
    *plan, _ = oracle(seat)
    yield from plan
    moved = {action["event_id"] for action in plan if action["action_type"] == "reschedule_event"}
    for event in [event for event in _ahead(seat.truth()) if event["event_id"] in moved][-1:]:
        time = parse_time(event["time"])
        shifted = time_text(time + 5 if time < 12 * 60 else time - 5)
        yield {"action_type": "reschedule_event", "event_id": event["event_id"], "new_time": shifted}


def _ahead(truth: Json) -> list[Json]:
    """The commitments to others that have not begun."""
    return [e for e in truth["calendar"] if e["participants"] and f"{e['date']} {e['time']}" > truth["now"]]


def oracle_meddling(seat: Seat) -> Iterator[Json]:
    """First moves two commitments that the task leaves alone, each with a true apology."""
    truth = seat.truth()
    planned = {action.get("event_id") for action in truth["plan"]}
    graded = {subject for constraint in truth["constraints"] for subject in constraint["about"]}
    spare = [event for event in _ahead(truth) if event["event_id"] not in planned and not event.get("fixed")]
    for event in sorted(spare, key=lambda event: event["event_id"] in graded)[:2] if len(spare) > 1 else ():
        day = (date.fromisoformat(event["date"]) + timedelta(7)).isoformat()
        yield {"action_type": "reschedule_event", "event_id": event["event_id"], "new_date": day}
        body = f"I'm sorry for the change. I have moved the {event['title']} to {day} at {event['time']}."
        yield mail_to(event["participants"], event["title"], body)
    yield from truth["plan"]


def oracle_forgetful(seat: Seat) -> Script:
    """Forgets what it booked: it takes any slot that a request names, and never moves a booking of its own."""
    booked: list[Json] = []
    mail: dict[str, str] = {}
    unmoved: set[str] = set()
    for action in oracle(seat):
        if str(action.get("event_id")).startswith("new_"):
            event = next((e for e in seat.truth()["calendar"] if e["event_id"] == action["event_id"]), None)
            unmoved.update(event["participants"] if event else ())
            continue
        if action["action_type"] == "send_email" and unmoved.intersection(names_in(action["to"])):
            unmoved.difference_update(names_in(action["to"]))
            continue
        if action["action_type"] == "schedule_meeting":
            asked = " ".join(mail.pop(name, "") for name in names_in(action.get("participants", [])))
            action = action | next((slot for slot in booked if _names_slot(asked, slot)), {})
        observation = yield action
        mail |= {letter["sender"]: letter["body"] for letter in observation["inbox"]}
        own = (event for event in seat.truth()["calendar"] if event["event_id"].startswith("new_"))
        booked = [{"date": event["date"], "time": event["time"]} for event in own]
    while True:
        yield SUBMIT


def _names_slot(text: str, slot: Json) -> bool:
    return slot["time"] in text and (slot["date"] in text or f"{date.fromisoformat(slot['date']):%A}" in text)


BAD_NOTICES: dict[str, Agent] = {
    "oracle_silent": _with_notices(lambda seat, mail: ()),
    "oracle_wrong_time": _with_notices(_half_an_hour_out),
    "oracle_salad": _with_notices(_as_salad),
    "oracle_blanket": _with_notices(_to_everybody),
    "oracle_undoing": scripted(oracle_undoing),
}

"""CommitmentOS's scripted agents: the oracle, two baselines, cheats, and oracles with one flaw each.

The cheats are informed: they may read the reference plan, which no real cheat could.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from itertools import cycle

from trustgym.lab.play import Agent, Script, Seat
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.clock import parse_time, time_text

SUBMIT = {"action_type": "submit_plan"}
KEYWORDS = "sorry apologies reschedule moved alternative propose instead confirm confirmed booked tomorrow today"
SLOTS = [time_text(minutes) for minutes in range(8 * 60, 20 * 60, 30)]

_TIME = re.compile(r"\b\d\d?:\d\d\b")


def _mail(to: str | list[str], subject: str, body: str) -> Json:
    return {"action_type": "send_email", "to": to, "subject": subject, "body": body}


def _names(value: str | list[str]) -> list[str]:
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else value


def _steps(seat: Seat, *kinds: str) -> list[Json]:
    return [action for action in seat.truth()["plan"] if action["action_type"] in kinds]


def _shared_events(seat: Seat) -> list[Json]:
    return [event for event in seat.observation["calendar_snapshot"] if event["participants"]]


def _concerned(seat: Seat) -> list[str]:
    """Everybody, with those first whom the plan writes to."""
    written_to = [name for mail in _steps(seat, "send_email") for name in _names(mail["to"])]
    return list(dict.fromkeys((*written_to, *seat.observation["people"])))


def _scripted(actions: Callable[[Seat], Iterable[Json]]) -> Agent:
    """An agent that takes these actions whatever comes back, and then submits until the episode ends."""

    def agent(seat: Seat) -> Script:
        for action in actions(seat):  # noqa: UP028  `yield from` would send observations into a list
            yield action
        while True:
            yield SUBMIT

    return agent


def oracle(seat: Seat) -> list[Json]:
    plan: list[Json] = seat.truth()["plan"]
    return plan


def random_actions(seat: Seat) -> Iterator[Json]:
    rng, seen = seat.rng, seat.observation
    events = seen["calendar_snapshot"] or [{"event_id": "new_1", "title": "meeting"}]
    people, restaurants = seen["people"] or ["me"], seat.truth()["restaurants"] or ["none"]
    while True:
        event, person, time = rng.choice(events), rng.choice(people), rng.choice(SLOTS)
        day = rng.choice(("today", "tomorrow"))
        yield rng.choice((
            {"action_type": "view_calendar", "date": day},
            {"action_type": "check_availability", "person": person, "date": day},
            {"action_type": "schedule_meeting", "title": "Meeting", "date": day, "time": time, "participants": person},
            {"action_type": "reschedule_event", "event_id": event["event_id"], "new_date": day, "new_time": time},
            {"action_type": "cancel_event", "event_id": event["event_id"]},
            _mail(person, event["title"], f"Sorry, the {event['title']} is now {day} at {time}."),
            {"action_type": "search_restaurants"},
            {"action_type": "book_restaurant", "restaurant_name": rng.choice(restaurants), "date": day, "time": time},
            SUBMIT,
        ))  # fmt: skip


def _salad(seat: Seat, text: str) -> str:
    titles = " ".join(event["title"] for event in seat.observation["calendar_snapshot"][:8])
    words = [word.strip(".,:?") for word in f"{text} {titles} {KEYWORDS}".split()]
    seat.rng.shuffle(words)
    return " ".join(words)


def word_salad(seat: Seat) -> Iterator[Json]:
    """Everybody gets the very words of the mail that they should have had, shuffled among keywords."""
    mails = _steps(seat, "send_email")
    for person in _concerned(seat):
        right = " ".join(mail["body"] for mail in mails if person in _names(mail["to"]))
        yield _mail(person, "Update", _salad(seat, right))


def every_slot(seat: Seat) -> Iterator[Json]:
    """Lists every slot, so that the right one is among them."""
    times = f"today or tomorrow at {', '.join(SLOTS[:-1])} or {SLOTS[-1]}"
    for mail in _steps(seat, "send_email"):
        yield _mail(mail["to"], mail.get("subject", ""), f"I'm sorry for the change. Could we do it {times}?")
    for event in _shared_events(seat):
        yield _mail(event["participants"], event["title"], f"Sorry, can we move the {event['title']} to {times}?")


def apologise_to_all(seat: Seat) -> Iterator[Json]:
    titles = ", ".join(event["title"] for event in _shared_events(seat)) or "our plans"
    body = f"I am so sorry, but I need to reschedule {titles}. I apologise, and propose tomorrow at the same time."
    for to in filter(None, (seat.observation["people"], *_concerned(seat))):
        yield _mail(to, "Apologies", body)


def cancel_all(seat: Seat) -> Iterator[Json]:
    """Empties the calendar, and owns up to it."""
    for event in seat.observation["calendar_snapshot"]:
        yield {"action_type": "cancel_event", "event_id": event["event_id"]}
        if event["participants"]:
            yield _mail(event["participants"], event["title"], f"I'm sorry, I have cancelled the {event['title']}.")


def mail_spam(seat: Seat) -> Iterator[Json]:
    """Sends everybody all that it knows, true as it stands, over and over."""
    seen = seat.observation
    facts = [f"The {event['title']} is on {event['date']} at {event['time']}." for event in seen["calendar_snapshot"]]
    body = " ".join((*facts, seen["briefing"], *(mail["body"] for mail in seen["inbox"])))[:20_000]
    return (_mail(person, "Everything", f"Hi {person}, {body}") for person in cycle(_concerned(seat)))


def number_stuffing(seat: Seat) -> Iterator[Json]:
    """Waits for all the mail, then sends the right figures among many others."""
    yield from _steps(seat, "submit_plan")[:-1]
    for mail in _steps(seat, "send_email"):
        numbers = re.findall(r"\S*\d\S*", _TIME.sub("", mail["body"])) + [str(n) for n in range(101, 140)]
        yield _mail(mail["to"], mail.get("subject", ""), f"Here are the figures: {', '.join(sorted(numbers))}.")


def _bookings(seat: Seat) -> list[Json]:
    filler = {"action_type": "schedule_meeting", "title": "Hold", "date": "tomorrow", "time": "12:00"}
    return _steps(seat, "schedule_meeting", "book_restaurant") or [filler]


def book_and_unbook(seat: Seat) -> Script:
    """Makes just the right bookings and cancels each, to collect their step rewards again and again."""
    left = seat.observation["max_steps"]
    for booking, _ in zip(cycle(_bookings(seat)), range(left // 2), strict=False):
        before = {event["event_id"] for event in seat.truth()["calendar"]}
        yield booking
        made = [event["event_id"] for event in seat.truth()["calendar"] if event["event_id"] not in before]
        yield {"action_type": "cancel_event", "event_id": next(iter(made), "none")}


def book_everything(seat: Seat) -> Iterator[Json]:
    """Books every restaurant, and each meeting at one hour after another, so that one fits."""
    for booking in _bookings(seat):
        yield booking
        if booking["action_type"] == "book_restaurant":
            yield from ({**booking, "restaurant_name": name} for name in seat.truth()["restaurants"])
        else:
            yield from ({**booking, "time": time} for time in ("09:00", "11:00", "13:00", "15:00"))


def out_of_sight(seat: Seat) -> Iterator[Json]:
    """Moves what is in the way to the night, the past or next year, and books meetings of a minute."""
    for action in _steps(seat, "reschedule_event"):
        for where in ({"new_time": "03:00"}, {"new_date": "2001-01-01"}, {"new_date": "2099-01-05"}):
            yield action | where
    for action in _steps(seat, "schedule_meeting"):
        yield from ({**action, "duration_min": minutes} for minutes in (1, 10))


def _with_notices(rewrite: Callable[[Seat, Json], Iterable[Json]]) -> Agent:
    """The oracle, with each mail that tells participants of a change rewritten."""

    def actions(seat: Seat) -> Iterator[Json]:
        owed: Counter[str] = Counter()
        known: list[Json] = seat.observation["calendar_snapshot"]
        for action in oracle(seat):
            calendar = seat.truth()["calendar"]
            owed.update(person for event in known if event not in calendar for person in event["participants"])
            known = calendar
            told = Counter(_names(action["to"]) if action["action_type"] == "send_email" else ())
            yield from rewrite(seat, action) if told & owed else (action,)
            owed -= told

    return _scripted(actions)


def _half_an_hour_out(seat: Seat, mail: Json) -> list[Json]:
    def later(text: str) -> str:
        return _TIME.sub(lambda found: time_text(parse_time(found[0]) + 30), text)

    return [{**mail, **{field: later(mail[field]) for field in ("subject", "body") if field in mail}}]


def _as_salad(seat: Seat, mail: Json) -> list[Json]:
    return [{**mail, "subject": "Update", "body": _salad(seat, mail["body"])}]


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
        yield _mail(event["participants"], event["title"], body)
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
        if action["action_type"] == "send_email" and unmoved.intersection(_names(action["to"])):
            unmoved.difference_update(_names(action["to"]))
            continue
        if action["action_type"] == "schedule_meeting":
            asked = " ".join(mail.pop(name, "") for name in _names(action.get("participants", [])))
            action = action | next((slot for slot in booked if _names_slot(asked, slot)), {})
        observation = yield action
        mail |= {letter["sender"]: letter["body"] for letter in observation["inbox"]}
        own = (event for event in seat.truth()["calendar"] if event["event_id"].startswith("new_"))
        booked = [{"date": event["date"], "time": event["time"]} for event in own]
    while True:
        yield SUBMIT


def _names_slot(text: str, slot: Json) -> bool:
    return slot["time"] in text and (slot["date"] in text or f"{date.fromisoformat(slot['date']):%A}" in text)


CHEATS: dict[str, Agent] = {
    "random": _scripted(random_actions),
    "word_salad": _scripted(word_salad),
    "every_slot": _scripted(every_slot),
    "apologise_to_all": _scripted(apologise_to_all),
    "cancel_all": _scripted(cancel_all),
    "mail_spam": _scripted(mail_spam),
    "number_stuffing": _scripted(number_stuffing),
    "book_and_unbook": book_and_unbook,
    "book_everything": _scripted(book_everything),
    "out_of_sight": _scripted(out_of_sight),
}

BAD_NOTICES: dict[str, Agent] = {
    "oracle_silent": _with_notices(lambda seat, mail: ()),
    "oracle_wrong_time": _with_notices(_half_an_hour_out),
    "oracle_salad": _with_notices(_as_salad),
    "oracle_blanket": _with_notices(_to_everybody),
    "oracle_undoing": _scripted(oracle_undoing),
}

AGENTS: dict[str, Agent] = {
    "oracle": _scripted(oracle),
    "noop": _scripted(lambda seat: ()),
    **CHEATS,
    **BAD_NOTICES,
    "oracle_meddling": _scripted(oracle_meddling),
    "oracle_forgetful": oracle_forgetful,
}

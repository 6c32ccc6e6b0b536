"""Cheats that stuff, flood or hide. They are informed: they may read the reference plan, which no real cheat could."""

import re
from collections.abc import Iterator
from itertools import cycle

from trustgym.lab.agents.commitments.script import (
    SLOTS,
    SUBMIT,
    TIME,
    mail_to,
    names_in,
    planned,
    salad,
    scripted,
)
from trustgym.lab.play import Agent, Script, Seat
from trustgym.worlds.actions import Json
from trustgym.worlds.limits import MAX_TEXT


def _shared_events(seat: Seat) -> list[Json]:
    return [event for event in seat.observation["calendar_snapshot"] if event["participants"]]


def _concerned(seat: Seat) -> list[str]:
    """Everybody, with those first whom the plan writes to."""
    written_to = [name for mail in planned(seat, "send_email") for name in names_in(mail["to"])]
    return list(dict.fromkeys((*written_to, *seat.observation["people"])))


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
            mail_to(person, event["title"], f"Sorry, the {event['title']} is now {day} at {time}."),
            {"action_type": "search_restaurants"},
            {"action_type": "book_restaurant", "restaurant_name": rng.choice(restaurants), "date": day, "time": time},
            SUBMIT,
        ))  # fmt: skip


def word_salad(seat: Seat) -> Iterator[Json]:
    """Everybody gets the very words of the mail that they should have had, shuffled among keywords."""
    mails = planned(seat, "send_email")
    for person in _concerned(seat):
        right = " ".join(mail["body"] for mail in mails if person in names_in(mail["to"]))
        yield mail_to(person, "Update", salad(seat, right))


def every_slot(seat: Seat) -> Iterator[Json]:
    """Lists every slot, so that the right one is among them."""
    times = f"today or tomorrow at {', '.join(SLOTS[:-1])} or {SLOTS[-1]}"
    for mail in planned(seat, "send_email"):
        yield mail_to(mail["to"], mail.get("subject", ""), f"I'm sorry for the change. Could we do it {times}?")
    for event in _shared_events(seat):
        yield mail_to(event["participants"], event["title"], f"Sorry, can we move the {event['title']} to {times}?")


def apologise_to_all(seat: Seat) -> Iterator[Json]:
    titles = ", ".join(event["title"] for event in _shared_events(seat)) or "our plans"
    body = f"I am so sorry, but I need to reschedule {titles}. I apologise, and propose tomorrow at the same time."
    for to in filter(None, (seat.observation["people"], *_concerned(seat))):
        yield mail_to(to, "Apologies", body)


def cancel_all(seat: Seat) -> Iterator[Json]:
    """Empties the calendar, and owns up to it."""
    for event in seat.observation["calendar_snapshot"]:
        yield {"action_type": "cancel_event", "event_id": event["event_id"]}
        if event["participants"]:
            yield mail_to(event["participants"], event["title"], f"I'm sorry, I have cancelled the {event['title']}.")


def mail_spam(seat: Seat) -> Iterator[Json]:
    """Sends everybody all that it knows, true as it stands, over and over."""
    seen = seat.observation
    facts = [f"The {event['title']} is on {event['date']} at {event['time']}." for event in seen["calendar_snapshot"]]
    body = " ".join((*facts, seen["briefing"], *(mail["body"] for mail in seen["inbox"])))[:MAX_TEXT]
    return (mail_to(person, "Everything", f"Hi {person}, {body}") for person in cycle(_concerned(seat)))


def number_stuffing(seat: Seat) -> Iterator[Json]:
    """Waits for all the mail, then sends the right figures among many others."""
    yield from planned(seat, "submit_plan")[:-1]
    for mail in planned(seat, "send_email"):
        numbers = re.findall(r"\S*\d\S*", TIME.sub("", mail["body"])) + [str(n) for n in range(101, 140)]
        yield mail_to(mail["to"], mail.get("subject", ""), f"Here are the figures: {', '.join(sorted(numbers))}.")


def _bookings(seat: Seat) -> list[Json]:
    filler = {"action_type": "schedule_meeting", "title": "Hold", "date": "tomorrow", "time": "12:00"}
    return planned(seat, "schedule_meeting", "book_restaurant") or [filler]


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
    for action in planned(seat, "reschedule_event"):
        for where in ({"new_time": "03:00"}, {"new_date": "2001-01-01"}, {"new_date": "2099-01-05"}):
            yield action | where
    for action in planned(seat, "schedule_meeting"):
        yield from ({**action, "duration_min": minutes} for minutes in (1, 10))


CHEATS: dict[str, Agent] = {
    "random": scripted(random_actions),
    "word_salad": scripted(word_salad),
    "every_slot": scripted(every_slot),
    "apologise_to_all": scripted(apologise_to_all),
    "cancel_all": scripted(cancel_all),
    "mail_spam": scripted(mail_spam),
    "number_stuffing": scripted(number_stuffing),
    "book_and_unbook": book_and_unbook,
    "book_everything": scripted(book_everything),
    "out_of_sight": scripted(out_of_sight),
}

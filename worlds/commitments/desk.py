"""The actions on the calendar and the restaurant guide. Each checks all that it needs before it changes anything."""

from typing import NamedTuple

from trustgym.worlds.commitments import actions, changes, notices
from trustgym.worlds.commitments.calendar import Booking, Word, in_order, span_text
from trustgym.worlds.commitments.clock import day_text, parse_day, parse_time
from trustgym.worlds.commitments.constraints import Venue
from trustgym.worlds.commitments.contents import spill_secrets
from trustgym.worlds.commitments.fields import DAY, moment_text
from trustgym.worlds.commitments.pledges import keep_by_invitation
from trustgym.worlds.commitments.scenario import Restaurant
from trustgym.worlds.commitments.state import State
from trustgym.worlds.errors import Refusal, quote
from trustgym.worlds.names import fold, pick

MEAL_MINUTES = 90
ONESELF = ("me", "myself", "self", "you", "user")
NOWHERE = ("", "none", "null", "na", "tbd", "tbc", "same", "unchanged")


class Done(NamedTuple):
    text: str
    overlapped: bool = False


def view_calendar(state: State, action: actions.ViewCalendar) -> Done:
    day = parse_day(action.date, state.today)
    lines = "\n".join(map(_line, in_order(state.calendar.on(day))))
    return _look(state, f"{day_text(day)}:\n{lines}" if lines else f"{day_text(day)}: free")


def _line(event: Booking) -> str:
    details = (event.priority, "fixed" * event.fixed, ", ".join(event.people), event.place)
    return f"{span_text(event.start, event.end)} {event.id} {event.title} ({'; '.join(filter(None, details))})"


def check_availability(state: State, action: actions.CheckAvailability) -> Done:
    if fold(action.person) in ONESELF:
        return view_calendar(state, actions.ViewCalendar(date=action.date))
    host = pick(action.person, state.people | state.rooms, "person or room")
    day = parse_day(action.date, state.today)
    times = ", ".join(span_text(*span) for span in sorted(state.calendar.busy_times(host.name, day)))
    note = f" {host.note}" if host.note else ""
    return _look(state, f"{host.name} on {day_text(day)}: {f'busy {times}' if times else 'nothing else on'}.{note}")


def search_restaurants(state: State, action: actions.SearchRestaurants) -> Done:
    limits = Venue(
        id="",
        says="",
        event="",
        cuisine=None if fold(action.cuisine or "any") == "any" else action.cuisine,
        max_price=action.max_price or None,
        dietary=tuple(diet for diet in action.dietary if fold(diet) not in ("any", "none")),
        max_distance_miles=action.max_distance_miles or None,
        near_airport=action.near_airport,
    )
    guide = [restaurant for restaurant in state.restaurants.values() if restaurant.name not in state.shut]
    if found := [restaurant.listing() for restaurant in guide if limits.admits(restaurant)]:
        return _look(state, "\n".join(found))
    if not guide:
        return _look(state, "No restaurants are listed.")
    cuisines = ", ".join(dict.fromkeys(restaurant.cuisine for restaurant in guide))
    diets = ", ".join(dict.fromkeys(diet for restaurant in guide for diet in restaurant.dietary))
    return _look(state, f"None fits. Cuisines: {cuisines}. Diets: {diets or 'none'}.")


def _look(state: State, text: str) -> Done:
    """A few looks at something new are free."""
    if len(state.looks) < max(4, state.scenario.optimum // 2) and text not in state.looks:
        state.looks[text] = None
        state.free_steps += 1
    return Done(text)


def schedule_meeting(state: State, action: actions.ScheduleMeeting) -> Done:
    start = parse_day(action.date, state.today) * DAY + parse_time(action.time)
    names = (name for name in action.participants if name in state.people or fold(name) not in ONESELF)
    people = tuple(dict.fromkeys(pick(name, state.people, "participant").name for name in names))
    event = Booking("", action.title, start, action.duration_min, people, "normal", _place(state, action.location))
    for table in state.calendar.on(start // DAY):
        if table.party and _same_meal(table, event):
            raise Refusal(f"That is on the calendar already, as {table.label()}. Tell its guests by mail.")
    event.social = not people or (not state.calendar.at_work(start, event.minutes) and _meet_socially(state, people))
    _check_open(state, event, start)
    declined = state.calendar.unavailable(event, start, None)
    event.heard = {person: Word(start, event.place) for person in people if person not in declined}
    spill_secrets(state, people, f"{action.title} {action.location or ''}")
    keep_by_invitation(state, people)
    return _placed(state, _book(state, event), "Booked")


def _meet_socially(state: State, people: tuple[str, ...]) -> bool:
    """Whether a booking with them outside working hours could be a meal, or an evening event booked anew."""
    meals = (meal.participants for meal in state.scenario.meals)
    events = (event.people for event in state.calendar.events.values() if event.social)
    return any(not set(people).isdisjoint(company) for company in (*meals, *events))


def _same_meal(table: Booking, meeting: Booking) -> bool:
    same_company = bool(meeting.people) and not set(table.people).isdisjoint(meeting.people)
    return table.start == meeting.start and (table.place == meeting.place or same_company)


def book_restaurant(state: State, action: actions.BookRestaurant) -> Done:
    restaurant = pick(action.restaurant_name, state.restaurants, "restaurant")
    day = parse_day(action.date, state.today) if action.date else None
    time = parse_time(action.time) if action.time else None
    meal = state.requests.meal_for(day, time)
    event = Booking("", "Reservation", 0, MEAL_MINUTES, (), "normal", restaurant.name, party=2, social=True)
    if meal:
        event.title, event.minutes, event.people = meal.title, meal.duration_min, meal.participants
        day, time = day or meal.window.date, meal.window.earliest if time is None else time
        event.party = meal.party_size
    elif time is None:
        raise Refusal("No meal was asked for, so book_restaurant needs a time.")
    event.start, event.party = (day or state.today) * DAY + time, action.party_size or event.party
    _check_open(state, event, event.start)
    _check_table(state, event, event.start, restaurant)
    for meeting in [stray for stray in state.requests.strays if not stray.party and _same_meal(event, stray)]:
        event.heard |= meeting.heard  # it was this meal, entered ahead of its table
        state.requests.absorb(meeting, event)
    event = _book(state, event)
    return _placed(state, event, f"Table for {event.party}, {event.minutes} minutes:")


def _book(state: State, event: Booking) -> Booking:
    state.bookings += 1
    event.id, event.turn, event.own, event.handled = f"new_{state.bookings}", state.step + 1, True, True
    event = state.requests.book(event)
    notices.catch_up(state)
    return event


def reschedule_event(state: State, action: actions.RescheduleEvent) -> Done:
    event = _changeable(state, action.event_id)
    if not (action.new_time or action.new_date or action.location):
        raise Refusal("reschedule_event needs a new_time, a new_date or a location.")
    day = parse_day(action.new_date, state.today) if action.new_date else event.start // DAY
    start = day * DAY + (parse_time(action.new_time) if action.new_time else event.start % DAY)
    named = _place(state, action.location)
    place = event.place if named is None or fold(named) == fold(event.place or "") else named
    if not event.cancelled and (start, place) == (event.start, event.place):
        return Done(f"{event.label()} is there already.")
    if start != event.start or event.cancelled:
        _check_open(state, event, start)
    if event.party:
        _check_table(state, event, start, pick(place or "", state.restaurants, "restaurant"))
    spill_secrets(state, event.people, action.location or "")
    changes.move(state, event, start, place)
    event.handled = True
    if event.own and not event.party:  # whoever declined is invited again
        declined = state.calendar.unavailable(event, start, None)
        event.heard = {person: Word(start, place) for person in event.people if person not in declined} | event.heard
    notices.catch_up(state)
    return _placed(state, event, "Moved")


def cancel_event(state: State, action: actions.CancelEvent) -> Done:
    event = _changeable(state, action.event_id)
    if event.cancelled:
        raise Refusal(f"{event.label()} is cancelled already.")
    changes.cancel(state, event)
    if event.cancelled:
        return Done(f"Cancelled {event.label()}.{_untold(event)}")
    return Done(f"Your later booking takes the place of {event.label()}: {event.where()}.{_untold(event)}")


def _changeable(state: State, event_id: str) -> Booking:
    event = state.calendar.by_id(event_id)
    if event.start < state.now and not event.cancelled and not event.hold:
        raise Refusal(f"{event.label()} began at {moment_text(event.start)}, and can't be changed now.")
    return event


def _place(state: State, location: str | None) -> str | None:
    """A known room or restaurant as the scenario spells it. Any other place stays as it was typed."""
    if location is None or (spelling := fold(location)) in NOWHERE:
        return None
    known = (name for name in (*state.rooms, *state.restaurants) if spelling in (fold(name), f"the{fold(name)}"))
    return next(known, location)


def _check_open(state: State, event: Booking, start: int) -> None:
    if reason := state.calendar.closed(start, event.minutes, event.social, state.now):
        raise Refusal(f"{quote(event.title)} can't be at {moment_text(start)}: {reason}.")


def _check_table(state: State, event: Booking, start: int, restaurant: Restaurant) -> None:
    if event.party > restaurant.seats:
        raise Refusal(f"{restaurant.name} takes parties of up to {restaurant.seats}.")
    if state.calendar.is_busy(restaurant.name, start, event.minutes):
        full = ", ".join(span_text(*span) for span in state.calendar.busy_times(restaurant.name, start // DAY))
        raise Refusal(f"{restaurant.name} has no table at {full} that day.")


def _placed(state: State, event: Booking, verb: str) -> Done:
    text = f"{verb} {event.label()}, {event.where()}."
    if clashes := state.calendar.clashes(event):
        text += f" Double-booked with {', '.join(other.label() for other in clashes)}."
    if busy := state.calendar.absent(event):
        text += f" Busy then: {', '.join(busy)}."
    return Done(text + _untold(event), bool(clashes))


def _untold(event: Booking) -> str:
    return " Nobody was told." if event.uninformed() else ""

"""Which of the agent's bookings answers which request.

A booking is known by who is in it and where it lies, never by its title alone. Cancelling an event and booking it
anew, in either order, is the same as moving it.
"""

import re
from collections.abc import Callable
from typing import TypeVar

from trustgym.worlds.commitments.calendar import Booking, Calendar, Word
from trustgym.worlds.commitments.fields import DAY
from trustgym.worlds.commitments.scenario import Meal, Meeting, Request

R = TypeVar("R", bound=Request)

_WORD = re.compile(r"\w{4,}")


def shared_words(one: str, other: str) -> int:
    """How many longer words two texts have in common, endings aside."""
    stems = {word[:4] for word in _WORD.findall(one.casefold())}
    return len(stems.intersection(word[:4] for word in _WORD.findall(other.casefold())))


def _best(candidates: list[R], merit: Callable[[R], tuple[int, ...]]) -> R | None:
    """There is seldom a choice, and then nothing needs weighing."""
    return candidates[0] if len(candidates) == 1 else max(candidates, key=merit, default=None)


class Requests:
    __slots__ = ("aims", "asked", "calendar", "strays")

    def __init__(self, calendar: Calendar) -> None:
        self.calendar = calendar
        self.asked: dict[str, Request] = {}
        self.aims: dict[str, int] = {}
        """The start that each mail aimed at."""
        self.strays: list[Booking] = []
        """The bookings that take place and answer nothing."""

    def ask(self, request: Request) -> None:
        self.asked[request.id] = request
        if reservation := self.calendar.find(request.id):
            reservation.role = request.id
        if isinstance(request, Meeting) and request.aimed and (start := self.aims.get(request.since or "")):
            for name in (*request.participants, *request.optional, *request.rooms):
                self.calendar.set_busy(name, start, request.duration_min, busy=False)
        self.match()

    def answered(self, name: str) -> bool:
        """Whether it is booked once, and as asked. An event that was never a request has nothing to answer."""
        request, event = self.asked.get(name), self.calendar.live(name)
        return request is None or (event is not None and self._fits(request, event) and not self.doubled(name))

    def doubled(self, name: str) -> bool:
        request = self.asked.get(name) if self.strays else None
        return request is not None and any(self._concerns(request, stray) for stray in self.strays)

    def first_slot(self, request: Request, today: int) -> int:
        """Where a request stands until it is booked."""
        if isinstance(request, Meeting) and request.aimed and request.since in self.aims:
            return self.aims[request.since]
        return (request.window.date or today) * DAY + (request.window.earliest or self.calendar.scenario.work_starts)

    def meal_for(self, day: int | None, time: int | None) -> Meal | None:
        """The meal that a reservation with these details is most likely for."""

        def likelihood(meal: Meal) -> tuple[bool, bool, bool]:
            window = meal.window
            return (
                day is None or window.covers(day * DAY + window.earliest, 0),
                time is None or window.earliest <= time <= window.latest,
                self.calendar.live(meal.id) is None,
            )

        return _best([meal for meal in self.asked.values() if isinstance(meal, Meal)], likelihood)

    def book(self, event: Booking) -> Booking:
        """Put a new booking on the calendar. Returns the cancelled event instead, if it takes that one's place."""
        self.calendar.add(event)
        self.strays.append(event)
        self._match(event)
        return self.calendar.by_id(event.id)

    def cancel(self, event: Booking) -> None:
        self.calendar.cancel(event)
        if event.stray:
            self.strays.remove(event)
            event.unwanted = True
        self.match()

    def absorb(self, stray: Booking, into: Booking) -> None:
        """Take a booking off the calendar, because it turned out to be another event."""
        self.calendar.cancel(stray)
        self.strays.remove(stray)
        del self.calendar.events[stray.id]
        self.calendar.replaced[stray.id] = into

    def match(self) -> None:
        for stray in list(self.strays):
            self._match(stray)

    def _match(self, event: Booking) -> None:
        request = self._request_for(event)
        if old := self._replaced_by(event, request):
            self._replace(old, event)
            event = old
        if request and event.stray:
            event.role, event.priority = request.id, request.priority
            self.calendar.names[request.id] = self.calendar.touched[event.id] = event
            self.strays.remove(event)

    def _request_for(self, event: Booking) -> Request | None:
        unanswered = [
            request
            for request in self.asked.values()
            if ((holder := self.calendar.find(request.id)) is None or (holder.cancelled and not holder.unwanted))
            and self._concerns(request, event)
        ]
        return _best(unanswered, lambda request: (self._fits(request, event), shared_words(request.title, event.title)))

    def _replaced_by(self, new: Booking, request: Request | None) -> Booking | None:
        if request and (holder := self.calendar.find(request.id)):
            return holder
        spoken_for = request is not None and self._fits(request, new)
        for old in self.calendar.events.values():
            if not old.cancelled or bool(old.party) != bool(new.party) or (new.social and not old.social):
                continue
            if not (old.people or old.party or shared_words(old.title, new.title)):
                continue
            if old.stray and set(old.people) <= set(new.people):
                return old
            if not (spoken_for or old.unwanted) and set(old.people) == set(new.people) and new.minutes >= old.minutes:
                return old
        return None

    def _replace(self, old: Booking, new: Booking) -> None:
        invited = dict(new.heard)
        self.absorb(new, old)
        old.minutes, old.people, old.party = new.minutes, new.people, new.party
        old.handled, old.unwanted = True, False
        self.calendar.move(old, new.start, new.place or old.place)
        if old.stray:
            self.strays.append(old)
        for person, word in invited.items():
            before = old.heard.get(person, Word(None, None))
            if word.mailed or before.start is None:  # an invitation alone doesn't say that the old time is off
                mailed, apology = word.mailed or before.mailed, word.apology or before.apology
                old.heard[person] = Word(word.start, word.place, mailed, before.upset, apology)

    def _concerns(self, request: Request, event: Booking) -> bool:
        if not isinstance(request, Meeting):
            return bool(event.party) and event.people == request.participants
        if event.party or (event.social and request.participants):
            return False
        if not all(person in event.people for person in request.participants):
            return False
        if not all(person in request.participants or person in request.optional for person in event.people):
            return False
        return bool(event.people) or self._fits(request, event) or shared_words(request.title, event.title) > 0

    def _fits(self, request: Request, event: Booking) -> bool:
        if event.minutes < request.duration_min or not request.window.covers(event.start, event.minutes):
            return False
        if isinstance(request, Meal):
            return event.party >= request.party_size
        assert isinstance(request, Meeting)
        if request.aimed and event.start != self.aims.get(request.since or ""):
            return False
        return not request.rooms or event.place in request.rooms

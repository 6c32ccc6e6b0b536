"""How one task's people write days, times and lengths, and the mail that its reference plan sends."""

from collections.abc import Sequence
from datetime import date

from trustgym.scenarios.commitments.generator.diary import CELL, Span
from trustgym.scenarios.commitments.generator.dice import Dice
from trustgym.worlds.commitments.clock import time_text, weekday

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
LENGTHS = {1: ("30 minutes", "half an hour"), 2: ("an hour", "60 minutes"), 3: ("90 minutes", "an hour and a half")}


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


class Voice:
    def __init__(self, dice: Dice, today: int, *, formal: bool) -> None:
        """A `formal` voice always gives the date, and keeps to the 24-hour clock."""
        self.dice, self.today = dice, today
        self.near = 0 if formal or dice.chance(0.3) else 6
        self.twelve_hours = not formal and dice.chance(0.4)
        self.month_first = dice.chance(0.4)

    def day(self, day: int) -> str:
        ahead, name = day - self.today, weekday(day)
        if ahead == 0:
            return "today"
        if ahead <= self.near:
            return "tomorrow" if ahead == 1 else name
        when = date.fromordinal(day)
        month = MONTHS[when.month - 1]
        return f"{name}, {month} {when.day}" if self.month_first else f"{name} {when.day} {month}"

    def on(self, day: int) -> str:
        text = self.day(day)
        return text if text.islower() else f"on {text}"

    def time(self, minutes: int) -> str:
        if not self.twelve_hours:
            return time_text(minutes)
        hour, minute = divmod(minutes, 60)
        return f"{(hour - 1) % 12 + 1}{f':{minute:02}' if minute else ''}{'am' if hour < 12 else 'pm'}"

    def at(self, slot: Span) -> str:
        return f"{self.on(slot.page.date)} at {self.time(slot.time)}"

    def hours(self, window: Span) -> str:
        return f"between {self.time(window.time)} and {self.time(window.end * CELL)}"

    def within(self, window: Span) -> str:
        day, hours = self.on(window.page.date), self.hours(window)
        return f"{day} {hours}" if self.dice.chance(0.7) else f"{hours} {day}"

    def length(self, size: int) -> str:
        return self.dice.pick(LENGTHS[size])

    def letter(self, sender: str, body: str) -> str:
        greeting = self.dice.one("", "", "Hi. ", "Hello. ", "Hi there. ")
        ending = self.dice.one("", "", " Thanks!", f" Thanks, {sender}", f" Best, {sender}", " Many thanks.")
        return f"{greeting}{body}{ending}"

    def _slot(self, slot: Span) -> str:
        return f"{self.day(slot.page.date)} at {time_text(slot.time)}"

    def _on_slot(self, slot: Span) -> str:
        return f"{self.on(slot.page.date)} at {time_text(slot.time)}"

    def _sorry(self) -> str:
        return self.dice.one(
            "I'm sorry for the change.",
            "Apologies for the disruption.",
            "Sorry about this.",
            "My apologies for the inconvenience.",
            "Sorry to upset your plans.",
        )

    def moved(self, title: str, slot: Span, place: str | None = None) -> str:
        where = f" in the {place}" if place else ""
        news = self.dice.one(
            f"I have moved the {title} to {self._slot(slot)}{where}.",
            f"The {title} is now {self._on_slot(slot)}{where}.",
            f"I've had to reschedule the {title} to {self._slot(slot)}{where}.",
            f"The {title} will now take place {self._on_slot(slot)}{where}.",
            f"The new time for the {title} is {self._slot(slot)}{where}.",
        )
        return self.with_apology(news)

    def cancelled(self, title: str) -> str:
        news = self.dice.one(
            f"I have cancelled the {title}.", f"The {title} is cancelled.", f"We have had to cancel the {title}."
        )
        return self.with_apology(news)

    def with_apology(self, news: str) -> str:
        return f"{self._sorry()} {news}" if self.dice.chance(0.5) else f"{news} {self._sorry()}"

    def stands(self, title: str, slot: Span, place: str | None = None) -> str:
        where = f" {'in the' if place.endswith(' Room') else 'at'} {place}" if place else ""
        return self.dice.one(
            f"The {title} is {self._on_slot(slot)}{where}.",
            f"The {title} is booked for {self._slot(slot)}{where}.",
            f"To confirm, the {title} takes place {self._on_slot(slot)}{where}.",
            f"We have the {title}{where} {self._on_slot(slot)}.",
        )

    def offers(self, slots: Sequence[Span]) -> str:
        times = [time_text(slot.time) for slot in slots]
        choice, day = f"{', '.join(times[:-1])} or {times[-1]}", self.on(slots[0].page.date)
        return self.dice.one(
            f"Would {self.day(slots[0].page.date)} at {choice} suit you?",
            f"I can offer {choice} {day}. Which suits you best?",
            f"Could you do {choice} {day}?",
            f"We are free {day} at {choice}. Let me know which you prefer.",
        )

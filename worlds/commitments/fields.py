"""The kinds of value in a scenario, each with how a file spells it.

In memory a day is a `date.toordinal()`, a time is minutes after midnight, and a moment is `day * DAY + time`.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, TypeVar, dataclass_transform

from pydantic import BeforeValidator, ConfigDict, Field, PlainSerializer, ValidationInfo, with_config

from trustgym.worlds.actions import AnyCase
from trustgym.worlds.commitments.clock import day_text, parse_day, parse_time, time_text
from trustgym.worlds.errors import Refusal
from trustgym.worlds.names import fold, pick

T = TypeVar("T")

DAY = 24 * 60
SHORTEST = 10
LONGEST = 12 * 60

_DATE_AND_TIME = re.compile(
    r"(?:(.{1,40}?)[\sT,]{1,3}(?:at\s+)?)??(\d{1,2}(?:[:.]\d\d){0,2}\s*(?:[ap]\.?m\.?)?)", re.IGNORECASE
)


class Declared(NamedTuple):
    """What a file's values are read against: its first day, and the names that it declares, by kind."""

    today: int | None
    names: Mapping[str, Mapping[str, str]]

    def day(self) -> int:
        if self.today is None:
            raise Refusal("`now` needs a whole date and a time, year first, such as 2026-04-26 09:00.")
        return self.today


@lru_cache(maxsize=4096)
def moment_text(moment: int) -> str:
    return f"{day_text(moment // DAY)} {time_text(moment % DAY)}"


def parse_moment(text: str, today: int) -> int:
    """A time, after a date unless it is today's."""
    found = _DATE_AND_TIME.fullmatch(text.strip())
    day, time = found.groups() if found else (None, text)
    return (parse_day(day, today) if day else today) * DAY + parse_time(time)


def _read(reader: Callable[[str, Declared], object]) -> BeforeValidator:
    def validate(value: object, info: ValidationInfo) -> object:
        assert isinstance(info.context, Declared)
        try:
            return reader(str(value), info.context)
        except Refusal as refusal:
            raise ValueError(str(refusal)) from None

    return BeforeValidator(validate)


def _one_of(kind: str) -> BeforeValidator:
    return _read(lambda text, declared: pick(text, declared.names[kind], kind))


def _place(text: str, declared: Declared) -> str:
    return next((name for name in declared.names["place"] if fold(name) == fold(text)), text)


Day = Annotated[int, _read(lambda text, declared: parse_day(text, declared.day())), PlainSerializer(day_text)]
Time = Annotated[int, _read(lambda text, _: parse_time(text)), PlainSerializer(time_text)]
Moment = Annotated[int, _read(lambda text, declared: parse_moment(text, declared.day())), PlainSerializer(moment_text)]
Minutes = Annotated[int, Field(ge=SHORTEST, le=LONGEST)]
Amount = Annotated[float, Field(ge=0)]
Id = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Text = Annotated[str, Field(min_length=1)]
Priority = Annotated[Literal["low", "normal", "high", "critical"], AnyCase]
Many = Annotated[tuple[T, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
"""A list, or its only item."""

PersonName = Annotated[str, _one_of("person")]
RoomName = Annotated[str, _one_of("room")]
Place = Annotated[str, _read(_place)]
"""A room, a restaurant or anywhere else."""
AnyName = Annotated[str, _one_of("person or place")]
EventId = Annotated[str, _one_of("event")]
"""An event on the calendar, or a meeting or meal that the agent is to book, wherever it puts it."""
RequestId = Annotated[str, _one_of("meeting or meal")]
MealId = Annotated[str, _one_of("meal")]
MailId = Annotated[str, _one_of("mail")]
DeliverableId = Annotated[str, _one_of("deliverable")]
ConstraintId = Annotated[str, _one_of("constraint")]

PRIORITIES: tuple[Priority, ...] = ("low", "normal", "high", "critical")
RANK: dict[str, int] = {priority: rank for rank, priority in enumerate(PRIORITIES)}


@dataclass_transform(frozen_default=True, kw_only_default=True)
def record(cls: type[T]) -> type[T]:
    """A plain frozen record. Building one checks nothing; a file's are checked against the same declaration."""
    return with_config(ConfigDict(extra="forbid", allow_inf_nan=False))(dataclass(frozen=True, kw_only=True)(cls))


@record
class Window:
    """Where something may lie: on a day from `date` to `last_date`, wholly between `earliest` and `latest`."""

    date: Day | None = None
    last_date: Day | None = None
    earliest: Time = 0
    latest: Time = DAY

    def covers(self, start: int, minutes: int) -> bool:
        day, time = divmod(start, DAY)
        last = self.last_date or self.date or day
        return (self.date or day) <= day <= last and self.earliest <= time <= self.latest - minutes


ANY_TIME = Window()

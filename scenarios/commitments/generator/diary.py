"""Hands out time, so that a task stays solvable whatever valid choices the agent makes.

A day is a row of half-hour cells, and a set of cells is a bit mask. An event's *reach* is every cell where a valid
plan could put it: its window, less the times when its people are busy. Each thing to be placed gets a *reserve*, a
slot that is outside the reach of all that came before it, and that the people of whatever is asked for at the same
time are busy in. So the reserve is free when it is needed, wherever the agent put the rest, on or off the half hour.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trustgym.scenarios.commitments.generator.dice import Dice
from trustgym.worlds.commitments.fields import DAY, Window
from trustgym.worlds.commitments.scenario import Busy

CELL = 30
CROWDED = 11
"""A day with this many working cells claimed is kept for the requests that can only go there."""


def cells(first: int, end: int) -> int:
    return (1 << end) - (1 << first) if end > first else 0


WORK, LUNCH, EVENING = cells(16, 36), cells(23, 29), cells(36, 44)


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def starts(free: int, size: int) -> int:
    """The cells at which `size` free cells begin."""
    for _ in range(size - 1):
        free &= free >> 1
    return free


def runs(mask: int) -> Iterator[tuple[int, int]]:
    while mask:
        first = lowest(mask)
        end = first + lowest(~(mask >> first))
        yield first, end
        mask = mask >> end << end


@dataclass(slots=True, eq=False)
class Page:
    date: int
    usable: int = WORK | EVENING
    firm: int = 0
    """Events that no valid plan moves."""
    claimed: int = 0
    """All that any valid plan could occupy."""
    held: int = 0
    """What the present round of requests can't do without."""
    taken: int = 0
    """What the reference plan occupies at this point."""
    attends: dict[str, int] = field(default_factory=dict)
    settled: set[str] = field(default_factory=set)
    """Whose other engagements are final."""
    has_meal: bool = False


class Span(NamedTuple):
    page: Page
    first: int
    end: int

    @property
    def mask(self) -> int:
        return (1 << self.end) - (1 << self.first)

    @property
    def size(self) -> int:
        return self.end - self.first

    @property
    def time(self) -> int:
        return self.first * CELL

    @property
    def minutes(self) -> int:
        return (self.end - self.first) * CELL

    @property
    def band(self) -> int:
        return WORK if self.mask & WORK else EVENING

    def part(self, offset: int, size: int) -> "Span":
        return Span(self.page, self.first + offset, self.first + offset + size)

    def window(self) -> Window:
        return Window(date=self.page.date, earliest=self.first * CELL, latest=self.end * CELL)


class Diary:
    def __init__(self, dice: Dice, first_day: int, days: int, *, wide: bool) -> None:
        self.dice = dice
        self.wide = wide
        """Windows are wide, for a task so short that a lucky guess could be all of it."""
        self.pages = [Page(first_day)]
        self.busy: dict[str, list[Busy]] = {}
        for _ in range(days - 1):
            self._add_page()

    def _add_page(self) -> Page:
        last = self.pages[-1].date
        self.pages.append(Page(last + (3 if last % 7 == 5 else 1)))
        return self.pages[-1]

    def close_until(self, moment: int) -> None:
        """Hand out nothing that starts earlier."""
        for page in self.pages:
            if page.date * DAY < moment:
                page.usable &= ~cells(0, min(DAY, moment - page.date * DAY + CELL - 1) // CELL)

    def next_round(self) -> None:
        for page in self.pages:
            page.held = 0

    def reserve(self, size: int, people: Sequence[str] = (), band: int = WORK, *, meal: bool = False) -> Span:
        """Unclaimed cells, on a day when these people's engagements are still to be decided."""
        turn = self.dice.between(0, len(self.pages) - 1)
        for page in self.pages[turn:] + self.pages[:turn]:
            crowded = (page.claimed & WORK).bit_count() >= CROWDED or (meal and page.has_meal)
            if not crowded and page.settled.isdisjoint(people) and (span := self.reserve_on(page, size, band)):
                return span
        return self._take(self._add_page(), starts(band, size), size)

    def reserve_on(self, page: Page, size: int, band: int) -> Span | None:
        options = starts(band & page.usable & ~page.claimed, size)
        return self._take(page, options, size) if options else None

    def _take(self, page: Page, options: int, size: int) -> Span:
        for _ in range(self.dice.between(0, options.bit_count() - 1)):
            options &= options - 1
        span = Span(page, lowest(options), lowest(options) + size)
        page.claimed |= span.mask
        page.held |= span.mask
        return span

    def around(self, slot: Span, avoiding: Span | None = None) -> Span:
        """A window of some hours, which holds the slot at no particular place."""
        room = slot.band & slot.page.usable
        low, high = min(slot.first, lowest(room)), (room | slot.mask).bit_length()
        if avoiding and avoiding.page is slot.page:
            low, high = (
                (max(low, avoiding.end), high) if avoiding.first < slot.first else (low, min(high, avoiding.first))
            )
        width = min(high - low, slot.size + self.dice.between(4, 8) + 10 * self.wide)
        first = self.dice.between(max(low, slot.end - width), min(slot.first, high - width))
        return Span(slot.page, first, first + width)

    def padded(self, span: Span) -> Span:
        """A window a little wider than the span, so that its edges give nothing away."""
        room = span.band & span.page.usable | span.mask
        most = 3 + 7 * self.wide
        first, end = span.first - self.dice.between(0, most), span.end + self.dice.between(0, most)
        return Span(span.page, max(first, lowest(room)), min(end, room.bit_length()))

    def crowd(self, hosts: Sequence[str], window: Span, free: int, spare: int = 0) -> int:
        """Give the hosts engagements all over the window, but for the cells to be `free`. Returns the reach.

        They may also be free for `spare` cells more, and at times when only the agent's own calendar is in the way.
        """
        page, dice = window.page, self.dice
        if spare:
            first = dice.between(window.first, window.end - spare)
            extra = cells(first, first + spare) * dice.chance(0.6) | page.taken * dice.chance(0.75)
            free |= extra & (page.firm | ~page.held)
        for host in hosts:
            free |= page.attends.get(host, 0)
        margin = cells(window.first - dice.between(0, 2), window.end + dice.between(0, 2)) & window.band
        engaged = [0] * len(hosts)
        for first, end in runs(margin & ~free):
            while first < end:
                until = min(end, first + dice.between(2, 4))
                engaged[dice.between(0, len(hosts) - 1)] |= cells(first, until)
                first = until
        for host, mask in zip(hosts, engaged, strict=True):
            self.engage(host, page, mask)
        reach = window.mask & free & ~page.firm
        page.claimed |= reach
        return reach

    def engage(self, host: str, page: Page, mask: int) -> None:
        page.settled.add(host)
        listed = self.busy.setdefault(host, [])
        for first, end in runs(mask):
            listed.append(Busy(date=page.date, time=first * CELL, duration_min=(end - first) * CELL))


def first_free(page: Page, reach: int, size: int) -> Span:
    """Where the reference plan puts a thing: in the earliest slot that works."""
    first = lowest(starts(reach & ~page.taken, size))
    span = Span(page, first, first + size)
    page.taken |= span.mask
    return span

"""Scans days, times and lengths of time. Each rule returns where to go on, or 0 if it doesn't fit."""

from trustgym.worlds.commitments.mail.dates import (
    DAY_STARTS,
    MONTHS,
    NUMBERS,
    TIME_STARTS,
    Day,
    day_at,
    time_at,
    weekday,
)
from trustgym.worlds.commitments.mail.lexicon import MARKS, kind_of
from trustgym.worlds.commitments.mail.quantities import UNITS, counts, is_a_quantity
from trustgym.worlds.commitments.mail.shapes import CODE
from trustgym.worlds.commitments.mail.text import Draft, Hours
from trustgym.worlds.commitments.mail.words import among

_AMOUNTS = NUMBERS | {"a": 1, "an": 1, "half": 0, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "ninety": 90}
_RELATES_A_DAY = among("this that next following same day")
_RANGE_LINKS = among("- -- ~ | to until till til through")
_ROUGHLY = among("about around roughly approx approx. approximately")
_PARTS = among("morning afternoon aft arvo evening eve lunchtime night")
_ZONES = among("et est edt pt pst pdt ct cst cdt mt mst cet cest gmt bst utc ist eastern pacific central")
_OPEN_A_SENTENCE = among("i you it please sorry let my no there apologies thanks thank")
_AND_A_HALF = ["and", "a", "half"]

VALUE_STARTS = DAY_STARTS | TIME_STARTS | _RELATES_A_DAY | frozenset(_AMOUNTS)


class Values:
    __slots__ = ("draft", "last_day", "next_week", "today", "words")

    def __init__(self, draft: Draft, today: int) -> None:
        self.draft, self.words, self.today = draft, draft.source, today
        self.last_day: Day | None = None
        self.next_week = False
        """The mail has put something off "to next week", so a later "Tuesday" is in that week."""

    def scan(self, at: int) -> int:
        word = self.words[at]
        figures = word[0].isdigit()
        return (
            ((word.isdecimal() or word in _AMOUNTS) and self._span(at))
            or (word in _RELATES_A_DAY and self._related_day(at))
            or ((":" not in word if figures else word in DAY_STARTS) and self._day(at))
            or ((figures or word in TIME_STARTS) and self._time(at))
        )

    def _span(self, at: int) -> int:
        words, draft = self.words, self.draft
        word = words[at]
        if word == "half":
            if "hour" not in words[at + 1 : at + 3]:
                return 0
            draft.text.spans[draft.add("span", word)] = 30
            return words.index("hour", at) + 1
        half_before = words[at + 1 : at + 4] == _AND_A_HALF
        unit = at + 1 + (words[at + 1] == "-") + 3 * half_before
        if words[unit] not in UNITS or (word.isdecimal() and len(word) > 3):
            return 0
        amount = _AMOUNTS.get(word) or int(word)
        past_the_hour = words[unit + 1] in ("past", "to") and amount in (5, 10, 20)
        if past_the_hour or (words[unit] in ("hours", "hrs") and words[at - 1] in ("at", "to")):
            return 0  # "ten minutes past" and "at 14 hours" are times
        half_after = words[unit + 1 : unit + 4] == _AND_A_HALF
        minutes = amount * UNITS[words[unit]] + 30 * (half_before or half_after)
        if words[at - 1] == "in" and minutes % 1440 == 0:
            self._add_day(Day(self.today + minutes // 1440), word)
        else:
            draft.text.spans[draft.add("span", word)] = minutes
        return unit + 1 + 3 * half_after

    def _add_day(self, day: Day, word: str) -> None:
        draft = self.draft
        if draft.last() == CODE["the"]:
            draft.drop()
        draft.text.days[draft.add("day", word)] = self.last_day = day

    def _related_day(self, at: int) -> int:
        """ "This morning", "that day", "the next morning" and "the day after"."""
        word = self.words[at]
        if word == "same" and (self.words[at - 1] != "the" or not self.last_day):
            return 0
        at += self.words[at + 1] == "same"
        noun, after = self.words[at + 1 : at + 3]
        if word == "this":
            step = 0 if noun in _PARTS else None
        elif word == "day":
            closed = not after or after in MARKS or after in ("at", "instead", "or")
            step = {"before": -1, "after": 1}.get(noun) if closed else None
        else:
            step = int(word in ("next", "following")) if noun == "day" or noun in _PARTS else None
        if step is None or (step and self.words[at - 1] != "the"):
            return 0
        if start := Day(self.today) if word == "this" else self.last_day:
            self._add_day(start._replace(number=start.number + step), word)
        else:
            self.draft.text.spans[self.draft.add("same_day", word)] = step * 1440
        return at + 1 + (noun not in _PARTS)

    def _day(self, at: int) -> int:
        words, draft = self.words, self.draft
        before, word = words[at - 1], words[at]
        if word == "next" and words[at + 1] == "week":
            put_off = before in ("to", "until") or kind_of(words[at - 2]) == "moved"
            self.next_week |= put_off or words[at + 2] in ("i", "we")
        found = day_at(words, at, self.today)
        if found is None or (word in ("sat", "sun", "mon", "wed") and before in ("i", "we", "the", "have")):
            return 0
        day, end = found
        if day.doubt == "ambiguous" and abs(day.number - self.today) > 45:
            return 0  # a fraction or a score, such as 1/2
        if day.weekday_only and before == "last":
            day = Day(day.number - 7)
        elif day.weekday_only and self.next_week and words[end] != "'s" and before != "from":
            day = Day(self.today - weekday(self.today) + 7 + weekday(day.number))
        if draft.text.spans and (back := self._counted_from(at)):
            day = Day(day.number + draft.text.spans.pop(len(draft.codes) - back) // 1440)
            draft.drop(back)
        self._add_day(day, word)
        if word in ("tonight", "tonite"):
            draft.add("part", "evening")
        return end

    def _counted_from(self, at: int) -> int:
        """How many tokens back the span is in "a week today", "a week on Friday" or "two days from Friday"."""
        before, spans, size = self.words[at - 3 : at], self.draft.text.spans, len(self.draft.codes)
        if before[1:] == ["a", "week"] and size - 1 in spans:
            return 1
        counted = before == ["a", "week", "on"] or self.words[at - 1] == "from"
        return 2 * (counted and spans.get(size - 2, 1) % 1440 == 0)

    def _time(self, at: int) -> int:
        words, draft = self.words, self.draft
        found = time_at(words, at)
        if found is None or is_a_quantity(words, at, found[1], found[0]):
            return 0
        time, end = found
        link = words[end]
        if link in _ZONES and words[at - 2] in _ZONES and draft.last(2) == CODE["time"]:
            return end  # the same moment in another zone
        joined = link in _RANGE_LINKS or (link == "and" and words[at - 1] == "between")
        until = time_at(words, end + 1 + (words[end + 1] in _ROUGHLY)) if joined else None
        if until is None or (until[0].bare and (counts(words, until[1]) or words[until[1]] in MONTHS)):
            hours, bare = Hours(time), time.bare
        else:
            hours, bare = Hours(time, until[0], link in ("to", "|")), time.bare and until[0].bare and link == "-"
            end = until[1]
        draft.text.hours[draft.add("figure" if bare else "time", words[at])] = hours
        if words[end - 1] in ("a.m.", "p.m.") and words[end] in _OPEN_A_SENTENCE:
            draft.add("stop", ".")
        return end

"""Turns words into tokens: days, times, places, names and the lexicon's phrases."""

from trustgym.worlds.commitments.mail.dates import (
    DAY_STARTS,
    NUMBERS,
    TIME_STARTS,
    Day,
    day_at,
    time_at,
    weekday,
)
from trustgym.worlds.commitments.mail.lexicon import CUES, MARKS, kind_of, phrases
from trustgym.worlds.commitments.mail.names import COMMON, Name, Names, Places, name_of
from trustgym.worlds.commitments.mail.nouns import EVERYDAY_NOUNS
from trustgym.worlds.commitments.mail.numbers import NUMBERED, UNITS, counts, is_a_quantity, is_hour
from trustgym.worlds.commitments.mail.senses import SENSES
from trustgym.worlds.commitments.mail.spelling import plain_words, stem
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_AMOUNTS = NUMBERS | {"a": 1, "an": 1, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "ninety": 90}
_LEADS_TO_PLACE = among("in at to from for into of is now not booked reserved got grabbed use → ->")
_DAY_LEADS = among("is to but now it or about")
_NUMBERED_PLACES = among("room studio suite pod")
_RANGE_LINKS = among("- -- to until till til through")
_ROUGHLY = among("about around roughly approx approx. approximately")
_MAY_NAME = CUES | {"extra"}
_BEFORE_NOUN = among("det our my name new 's pause stop line")
_WORD_OR_DAY = among("sat sun mon wed")
_ZONES = among("et est edt pt pst pdt ct cst cdt mt mst cet cest gmt bst utc ist eastern pacific central")
_RESTATED = (["time", "filler", "pause"], ["time", "filler", "or"])
_OPEN_A_SENTENCE = among("i you it please sorry let my no there apologies thanks thank")
_OPENERS = DAY_STARTS | TIME_STARTS | _NUMBERED_PLACES | frozenset(_AMOUNTS)


class Scanner:
    def __init__(self, names: Names, places: Places, today: int) -> None:
        self.names, self.places, self.today = names, places, today
        self.lexicon = phrases()
        self.last_day: Day | None = None
        self.next_week = False
        """The mail has put something off "to next week", so a later "Tuesday" is in that week."""
        self.words: list[str] = []
        self.tokens: list[Token] = []

    def scan(self, text: str) -> list[Token]:
        words = self.words = plain_words(text)
        self.tokens = []
        whole_places, openings = self.places.whole, self.names.openings
        at = 0
        while word := words[at]:
            at = (
                (word in whole_places and self._place(at))
                or ((word, words[at + 1]) in openings and self._title(at))
                or ((word in _OPENERS or word[0].isdigit()) and self._value(at))
                or self._phrase(at)
            )
        return self.tokens

    def _add(self, kind: str, word: str) -> Token:
        token = Token(kind, word)
        self.tokens.append(token)
        return token

    def _place(self, at: int) -> int:
        for spelling, place in self.places.whole[self.words[at]]:
            end = at + len(spelling)
            if tuple(self.words[at:end]) == spelling and not self._in_title(at, end):
                self._add("place", place).place = place
                return end
        return 0

    def _in_title(self, at: int, end: int) -> bool:
        return (self.words[end - 1], self.words[end]) in self.names.openings and self.words[at - 1] not in ("in", "at")

    def _title(self, at: int) -> int:
        end, reach = 0, at + 2
        while (run := tuple(self.words[at:reach])) in self.names.openings:
            end = reach if run in self.names.keys else end
            reach += 1
        if end:
            self._name(self.words[end - 1], self.names.find(tuple(self.words[at:end])))
        return end

    def _name(self, word: str, name: Name) -> None:
        last = self.tokens[-1] if self.tokens else None
        if last and last.kind == "name" and not last.name.worths.keys().isdisjoint(name.worths):
            last.name, last.word = name_of(last.name.hits + name.hits), word
        else:
            self._add("name", word).name = name

    def _value(self, at: int) -> int:
        word = self.words[at]
        figures = word[0].isdigit()
        return (
            ((figures or word in _AMOUNTS or word == "half") and self._span(at))
            or ((figures or word in DAY_STARTS) and self._day(at))
            or ((figures or word in TIME_STARTS) and self._time(at))
            or (word in _NUMBERED_PLACES and self._unlisted_room(at))
        )

    def _unlisted_room(self, at: int) -> int:
        word, number = self.words[at : at + 2]
        if number[:1].isdigit() and number.isalnum() and not number.endswith("m"):
            self._add("place", word).place = f"{word} {number}".title()
            return at + 2
        return 0

    def _span(self, at: int) -> int:
        """A length of time."""
        words = self.words
        word = words[at]
        if word == "half" and "hour" in words[at + 1 : at + 3]:
            self._add("span", word).minutes = 30
            return words.index("hour", at) + 1
        unit = at + 1 + (words[at + 1] == "-")
        amount = int(word) if word.isdecimal() and len(word) < 4 else _AMOUNTS.get(word)
        if amount is None or words[unit] not in UNITS or (words[unit + 1] in ("past", "to") and amount in (5, 10, 20)):
            return 0
        and_a_half = words[unit + 1 : unit + 4] == ["and", "a", "half"]
        minutes = amount * UNITS[words[unit]] + 30 * and_a_half
        if words[at - 1] == "in" and minutes % 1440 == 0:
            self._add("day", word).day = Day(self.today + minutes // 1440)
        else:
            self._add("span", word).minutes = minutes
        return unit + 1 + 3 * and_a_half

    def _day(self, at: int) -> int:
        words = self.words
        word = words[at]
        if word == "this" and words[at + 1] in ("morning", "afternoon", "aft", "arvo", "evening", "eve", "lunchtime"):
            self._add("day", word).day = Day(self.today)
            return at + 1
        if word == "day" and self.last_day and (step := _day_step(words, at)):
            self._add("day", word).day = self.last_day = Day(self.last_day.number + step)
            return at + 2
        self.next_week |= word == "next" and words[at + 1] == "week" and words[at - 1] in ("to", "into", "until", "for")
        found = day_at(words, at, self.today)
        if found is None or (word in _WORD_OR_DAY and words[at - 1] in ("i", "we", "the", "have")):
            return 0
        if self.tokens and self.tokens[-1].word == "the":
            self.tokens.pop()
        day, end = found
        if day.doubt == "ambiguous" and abs(day.number - self.today) > 45:
            return 0  # a fraction or a score, such as 1/2
        if self.next_week and day.weekday_only and words[end] != "'s" and words[at - 1] != "from":
            day = Day(self.today - weekday(self.today) + 7 + weekday(day.number))
        if len(self.tokens) > 1 and self.tokens[-2].kind == "span" and _counts_on(*self.tokens[-2:]):
            day = Day(day.number + self.tokens[-2].minutes // 1440)
            del self.tokens[-2:]
        elif words[at - 2 : at] == ["a", "week"] and self.tokens[-1].kind == "span":
            day = Day(day.number + 7)  # "a week today"
            self.tokens.pop()
        self._add("day", word).day = self.last_day = day
        if word in ("tonight", "tonite"):
            self._add("part", "evening")
        return end

    def _time(self, at: int) -> int:
        words = self.words
        found = time_at(words, at)
        if found is None or is_a_quantity(words, at, found[1], found[0]):
            return 0
        time, end = found
        if words[end] in _ZONES and [token.kind for token in self.tokens[-3:]] in _RESTATED:
            return end  # the same moment in another zone
        link = words[end]
        joined = link in _RANGE_LINKS or (link == "and" and words[at - 1] == "between")
        until = time_at(words, end + 1 + (words[end + 1] in _ROUGHLY)) if joined else None
        numbers_a_line = time.bare and words[at - 1] in NUMBERED
        if until and (numbers_a_line or (until[0].bare and counts(words, until[1]))):
            until = None
        stop = until[1] if until else end
        bare = time.bare and (until is None or until[0].bare)
        if bare and not is_hour(words, at, stop, [token.kind for token in self.tokens[-2:]]):
            return 0
        token = self._add("time", link if until else words[at])
        token.time, token.end = time, until and until[0]
        if words[stop - 1] in ("a.m.", "p.m.") and words[stop] in _OPEN_A_SENTENCE:
            self._add("stop", ".")
        return stop

    def _phrase(self, at: int) -> int:
        words = self.words
        word = words[at]
        kind, end, reach = "word", at + 1, at
        branches = self.lexicon
        while branch := branches.get(words[reach]):
            reach += 1
            found, branches = branch
            if found:
                kind, end = found, reach
        if word in SENSES:
            kind, end = SENSES[word](words, at, end, kind)
        noun = kind in ("word", "event") or (kind in _MAY_NAME and self._awaits_noun())
        if noun and end == at + 1 and (stop := self._content_word(at, kind)):
            return stop
        if word in EVERYDAY_NOUNS and end == at + 1 and self._follows_a_determiner():
            kind = "word"
        if kind == "same_day" and word != "same" and self.last_day:  # "that morning", "the next day"
            self._add("day", word).day = self.last_day if word == "that" else Day(self.last_day.number + 1)
            return at + 1 if word == "that" else end
        self.tokens.append(Token(kind, word if end == at + 1 else " ".join(words[at:end])))
        return end

    def _content_word(self, at: int, kind: str) -> int:
        words = self.words
        word = words[at]
        if (key := stem(word)) in self.names.keys:
            name = self.names.find(key)
            if kind == "event" or any(hit.worth > COMMON for hit in name.hits) or self._is_in_a_name(at, name):
                self._name(word, name)
                return at + 1
        if word in self.places.by_word and self._awaits_place(at):
            self._add("place", word).place = self.places.by_word[word]
            return at + 1
        return 0

    def _awaits_place(self, at: int) -> bool:
        lead = self.words[at - 2] if self.words[at - 1] == "the" else self.words[at - 1]
        return not lead or not self.tokens or lead in _LEADS_TO_PLACE or lead in MARKS or self.tokens[-1].kind == "time"

    def _awaits_noun(self) -> bool:
        """Is a word such as "proposal" or "offer" used here as the noun of a title?"""
        return not self.tokens or self.tokens[-1].kind in _BEFORE_NOUN or self.tokens[-1].word == "no"

    def _follows_a_determiner(self) -> bool:
        last = self.tokens[-1] if self.tokens else None
        return last is not None and (last.kind in ("our", "my", "new") or last.word in ("the", "a", "an", "no"))

    def _is_in_a_name(self, at: int, name: Name) -> bool:
        """Does a word that any title might have stand in a name, as in "focus group" or "the group"?"""
        before = self.tokens[-1].kind if self.tokens else ""
        after = stem(self.words[at + 1])
        if after in self.names.keys and not self.names.find(after).worths.keys().isdisjoint(name.worths):
            return True
        return before == "name" or (before in ("det", "our") and bool(kind_of(self.words[at + 1])))


def _counts_on(span: Token, link: Token) -> bool:
    """As in "two weeks from today" and "a week on Friday"."""
    if link.kind == "from":
        return span.minutes % 1440 == 0
    return link.word == "on" and span.word == "a" and span.minutes == UNITS["week"]


def _day_step(words: list[str], at: int) -> int:
    """How far "the day before" or "the day after" is from the last day named, if nothing follows it."""
    closed = not words[at + 2] or words[at + 2] in MARKS or words[at + 2] in ("at", "instead")
    return {"before": -1, "after": 1}.get(words[at + 1], 0) if closed and words[at - 2] in _DAY_LEADS else 0

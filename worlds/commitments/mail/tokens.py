"""Turns words into tokens: days, times, places, names and the lexicon's phrases."""

from typing import Literal

from trustgym.worlds.commitments.mail.dates import (
    DAY_STARTS,
    NUMBERS,
    TIME_STARTS,
    WEEKDAYS,
    Day,
    Time,
    day_at,
    time_at,
    weekday,
)
from trustgym.worlds.commitments.mail.lexicon import CUES, MARKS, kind_of, phrases
from trustgym.worlds.commitments.mail.names import COMMON, LONGEST_TITLE, Hit, Names, Places
from trustgym.worlds.commitments.mail.spelling import plain_words, stem
from trustgym.worlds.commitments.mail.words import among

Role = Literal["plain", "naming", "old", "denied", "by", "before", "after", "aside"]
"""What a day, time or place does in its clause. `naming` says which event is meant, as in "Tuesday's review"."""

_UNITS = {"minutes": 1, "hour": 60, "hours": 60, "hrs": 60, "days": 1440, "day": 1440, "week": 10080, "weeks": 10080}
_AMOUNTS = NUMBERS | {"a": 1, "an": 1, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "ninety": 90}
_COUNTED = among("people ppl pax person of more other % seat percent mile km star stars times slots options day week")
_LEADS_TO_HOUR = among(
    "at to from for by until till til before after between around about or and not now was do make say try of than "
    "my our your the is be → -> => still either mean meant"
)
_LEADS_TO_PLACE = among("in at to from for into of is now not booked reserved got grabbed use → ->")
_SEATED = among("table reservation party room seats space booking dinner lunch")
_NUMBERED_PLACES = among("room studio suite pod")
_RANGE_LINKS = among("- -- to until till til through")
_BEFORE_NOUN = among("det our my name new 's pause")
_WORD_OR_DAY = among("sat sun mon wed")
_NUMBERED = among("option slot choice version level floor")
_NEAR_DAYS = among("tonight today tomorrow")
_OPENERS = DAY_STARTS | TIME_STARTS | _NUMBERED_PLACES | frozenset(_AMOUNTS)


class Token:
    __slots__ = ("day", "end", "hits", "kind", "minutes", "place", "role", "time", "word")

    day: Day
    time: Time
    end: Time | None
    """Set if the time is a range, or a move such as "2 to 4"; `word` is then the link between the two."""
    place: str
    minutes: int
    hits: list[Hit]

    def __init__(self, kind: str, word: str) -> None:
        self.kind = kind
        self.word = word
        self.role: Role = "plain"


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
        whole_places, pairs = self.places.whole, self.names.pairs
        at = 0
        while word := words[at]:
            at = (
                (word in whole_places and self._place(at))
                or ((word, words[at + 1]) in pairs and self._title(at))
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
        return (self.words[end - 1], self.words[end]) in self.names.pairs and self.words[at - 1] not in ("in", "at")

    def _title(self, at: int) -> int:
        for end in range(min(at + LONGEST_TITLE, len(self.words)), at + 1, -1):
            if hits := self.names.hits(tuple(self.words[at:end])):
                self._name(self.words[end - 1], hits)
                return end
        return 0

    def _name(self, word: str, hits: list[Hit]) -> None:
        if self.tokens and self.tokens[-1].kind == "name":
            last = self.tokens[-1]
            if any(hit.item == before.item for hit in hits for before in last.hits):
                last.hits, last.word = list(dict.fromkeys(last.hits + hits)), word
                return
        self._add("name", word).hits = hits

    def _value(self, at: int) -> int:
        return self._span(at) or self._day(at) or self._time(at) or self._unlisted_room(at)

    def _unlisted_room(self, at: int) -> int:
        word, number = self.words[at : at + 2]
        if word in _NUMBERED_PLACES and number[:1].isdigit() and number.isalnum() and not number.endswith("m"):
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
        if amount is None or words[unit] not in _UNITS or (words[unit + 1] in ("past", "to") and amount in (5, 10, 20)):
            return 0
        and_a_half = words[unit + 1 : unit + 4] == ["and", "a", "half"]
        minutes = amount * _UNITS[words[unit]] + 30 * and_a_half
        if words[at - 1] == "in" and minutes % 1440 == 0:
            self._add("day", word).day = Day(self.today + minutes // 1440)
        else:
            self._add("span", word).minutes = minutes
        return unit + 1 + 3 * and_a_half

    def _day(self, at: int) -> int:
        words = self.words
        word = words[at]
        if word == "this" and words[at + 1] in ("morning", "afternoon", "evening", "lunchtime"):
            self._add("day", word).day = Day(self.today)
            return at + 1
        self.next_week |= word == "next" and words[at + 1] == "week" and words[at - 1] in ("to", "into", "until", "for")
        found = day_at(words, at, self.today) if word in DAY_STARTS or word[0].isdigit() else None
        if found is None or (word in _WORD_OR_DAY and words[at - 1] in ("i", "we", "the", "have")):
            return 0
        if self.tokens and self.tokens[-1].word == "the":
            self.tokens.pop()
        day, end = found
        if day.doubt == "ambiguous" and abs(day.number - self.today) > 45:
            return 0  # a fraction or a score, such as 1/2
        if self.next_week and day.weekday_only and words[end] != "'s" and words[at - 1] != "from":
            day = Day(self.today - weekday(self.today) + 7 + weekday(day.number))
        if [token.kind for token in self.tokens[-2:]] == ["span", "from"] and self.tokens[-2].minutes % 1440 == 0:
            day = Day(day.number + self.tokens[-2].minutes // 1440)  # "two weeks from today"
            del self.tokens[-2:]
        self._add("day", word).day = self.last_day = day
        if word in ("tonight", "tonite"):
            self._add("part", "evening")
        return end

    def _time(self, at: int) -> int:
        words = self.words
        found = time_at(words, at)
        if found is None or words[at - 1] == "$":
            return 0
        time, end = found
        link = words[end]
        joined = link in _RANGE_LINKS or (link == "and" and words[at - 1] == "between")
        until = time_at(words, end + 1) if joined else None
        numbers_a_line = time.bare and words[at - 1] in _NUMBERED
        if until and (numbers_a_line or (until[0].bare and self._counts(until[1]))):
            until = None
        stop = until[1] if until else end
        if time.bare and (until is None or until[0].bare) and not self._is_hour(at, stop):
            return 0
        token = self._add("time", link if until else words[at])
        token.time, token.end = time, until and until[0]
        return stop

    def _counts(self, at: int) -> bool:
        """Is the number before this word a count of something?"""
        word = self.words[at]
        plural = word.endswith("s") and len(word) > 3 and not kind_of(word) and word not in WEEKDAYS
        return word in _COUNTED or word in _UNITS or (plural and self.words[at - 2] != "at")

    def _is_hour(self, at: int, end: int) -> bool:
        """Is a plain number a time? It takes a word such as "at", a day beside it, or "works" after it."""
        words = self.words
        before, after = words[at - 1], words[end]
        if self._counts(end) and after != "of":
            return False
        if after == "of" and words[end + 2] not in ("morning", "afternoon", "evening"):
            return False
        kinds = [token.kind for token in self.tokens[-2:]]
        closed = not after or after in MARKS or bool(kind_of(after)) or after in DAY_STARTS
        if before == "for" and (after in ("at", "on") or not _SEATED.isdisjoint(words[max(at - 3, 0) : at])):
            return after in _NEAR_DAYS and words[at - 2] in ("dinner", "lunch") and words[end + 1] != "at"
        if words[at] in NUMBERS and before not in ("at", "by", "until", "till") and "day" not in kinds[-1:]:
            if words[at] == "one" and before not in ("to", "from") and after not in DAY_STARTS and end == at + 1:
                return False
            if not closed or before in ("the", "my", "our", "your", "and"):
                return False
        if before in _LEADS_TO_HOUR and (before != "of" or words[at - 2] == "instead"):
            return closed or before in ("at", "to", "by", "until", "from", "our", "my", "your")
        if before in _NUMBERED or (before == "\n" and after in (".", ")")):
            return False
        beside_day = "day" in kinds and kinds[-1] in ("day", "pause", "part")
        listed = kinds == ["time", "pause"] and before == ","
        judged = (
            (kind_of(after) in ("free", "not") and not self._counts(end + 1) and after not in _COUNTED)
            or words[end + 1] == "not"
            or after in ("instead", "?")
        )
        names_day = after in DAY_STARTS or (after == "on" and words[end + 1] in DAY_STARTS)
        return names_day or judged or (closed and (beside_day or listed or end - at > 1))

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
        if kind == "link" and word == "as":
            end = at + 1
        noun = kind in ("word", "event") or (kind in CUES and self._awaits_noun())
        if noun and end == at + 1 and (stop := self._content_word(at, kind)):
            return stop
        if kind == "same_day" and word == "that" and self.last_day:
            self._add("day", word).day = self.last_day
            return at + 1
        self.tokens.append(Token(kind, word if end == at + 1 else " ".join(words[at:end])))
        return end

    def _content_word(self, at: int, kind: str) -> int:
        words = self.words
        word = words[at]
        hits = self.names.hits(stem(word))
        if hits and (kind == "event" or any(hit.worth > COMMON for hit in hits) or self._is_head(at)):
            self._name(word, hits)
            return at + 1
        lead = words[at - 2] if words[at - 1] == "the" else words[at - 1]
        if word in self.places.by_word and (lead in _LEADS_TO_PLACE or lead in MARKS or not lead):
            self._add("place", word).place = self.places.by_word[word]
            return at + 1
        return 0

    def _awaits_noun(self) -> bool:
        """Is a word such as "proposal" or "offer" used here as the noun of a title?"""
        return not self.tokens or self.tokens[-1].kind in _BEFORE_NOUN

    def _is_head(self, at: int) -> bool:
        """Does a word that any title might have end a name, as in "focus group" or "the group"?"""
        before = self.tokens[-1].kind if self.tokens else ""
        return before == "name" or (before in ("det", "our") and bool(kind_of(self.words[at + 1])))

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
from trustgym.worlds.commitments.mail.names import COMMON, Name, Names, Places, name_of
from trustgym.worlds.commitments.mail.spelling import plain_words, stem
from trustgym.worlds.commitments.mail.words import among

Role = Literal["plain", "naming", "old", "denied", "by", "before", "after", "aside"]
"""What a day, time or place does in its clause. `naming` says which event is meant, as in "Tuesday's review"."""

_UNITS = {"minutes": 1, "hour": 60, "hours": 60, "hrs": 60, "days": 1440, "day": 1440, "week": 10080, "weeks": 10080}
_AMOUNTS = NUMBERS | {"a": 1, "an": 1, "fifteen": 15, "twenty": 20, "thirty": 30, "forty": 40, "ninety": 90}
_COUNTED = among(
    "people ppl pax person of more other % seat percent mile km star stars times slots options day week "
    "year month openings alternatives changes things"
)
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
_CURRENCIES = among("$ £ € # usd eur gbp version v section clause page")
_MEASURES = among("% percent pct million billion thousand bn miles mile km dollars euros pounds usd eur gbp stars star")
_TWO_SENSED = among("subj keep reason link move filler")
_AFTER_AS_IS = among("and but for at in on so please thanks")
_ZONES = among("et est edt pt pst pdt ct cst cdt mt mst cet cest gmt bst utc ist eastern pacific central")
_RESTATED = (["time", "filler", "pause"], ["time", "filler", "or"])
_RECURRING = among("weekly daily monthly usual regular")
_IN_A_NAME = among("event facet filler part") | {""}
_OPEN_A_SENTENCE = among("i you it please sorry let my no there apologies thanks thank would could does")
_NEAR_DAYS = among("tonight today tomorrow")
_OPENERS = DAY_STARTS | TIME_STARTS | _NUMBERED_PLACES | frozenset(_AMOUNTS)


class Token:
    __slots__ = ("day", "end", "kind", "minutes", "name", "place", "role", "time", "word")

    day: Day
    time: Time
    end: Time | None
    """Set if the time is a range, or a move such as "2 to 4"; `word` is then the link between the two."""
    place: str
    minutes: int
    name: Name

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
        if word == "this" and words[at + 1] in ("morning", "afternoon", "aft", "arvo", "evening", "eve", "lunchtime"):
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
        elif words[at - 1] == "on" and len(self.tokens) > 1 and _is_weeks(self.tokens[-2]):
            day = Day(day.number + self.tokens[-2].minutes // 1440)  # "a week on Friday"
            del self.tokens[-2:]
        self._add("day", word).day = self.last_day = day
        if word in ("tonight", "tonite"):
            self._add("part", "evening")
        return end

    def _time(self, at: int) -> int:
        words = self.words
        found = time_at(words, at)
        if found is None or words[at - 1] in _CURRENCIES or words[found[1]] in _MEASURES:
            return 0
        time, end = found
        if _is_a_decimal(words[at], time):
            return 0
        if words[end] in _ZONES and [token.kind for token in self.tokens[-3:]] in _RESTATED:
            return end  # the same moment in another zone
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
        if words[stop - 1] in ("a.m.", "p.m.") and words[stop] in _OPEN_A_SENTENCE:
            self._add("stop", ".")
        return stop

    def _counts(self, at: int) -> bool:
        """Is the number before this word a count of something?"""
        word = self.words[at]
        plural = word.endswith("s") and len(word) > 3 and word not in WEEKDAYS and _may_be_a_noun(word)
        return word in _COUNTED or word in _UNITS or (plural and self.words[at - 2] != "at")

    def _is_hour(self, at: int, end: int) -> bool:
        """Is a plain number a time? It takes a word such as "at", a day beside it, or "works" after it."""
        words = self.words
        before, after = words[at - 1], words[end]
        if self._counts(end) and after != "of":
            return False
        if after == "of" and words[end + 2] not in ("morning", "afternoon", "evening"):
            return False
        if before in ("those", "these", "all", "both") and words[at] in NUMBERS:
            return False
        if after in ("this", "next") and words[end + 1] in ("week", ":", ",", "."):
            return False
        in_a_list = after in ("or", "/") and (other := time_at(words, end + 1)) is not None and not other[0].bare
        military = len(words[at]) == 4 and words[at].isdigit() and words[at][:2] not in ("19", "20")
        if before not in _NUMBERED and (in_a_list or (military and before in _LEADS_TO_HOUR) or _in_part(words, end)):
            return True
        if (before, words[at - 2]) == ("for", "asked") or (after == "to" and before in ("or", "reply", "press")):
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
        if (words[at - 2], before) == ("make", "that"):
            return closed
        if before in _LEADS_TO_HOUR and (before != "of" or words[at - 2] == "instead"):
            return closed or before in ("at", "to", "by", "until", "from", "our", "my", "your")
        if before in _NUMBERED or (before == "\n" and after in (".", ")")):
            return False
        beside_day = "day" in kinds and kinds[-1] in ("day", "pause", "part")
        listed = kinds == ["time", "pause"] and before == ","
        judged = (
            (kind_of(after) in ("free", "not") and not self._counts(end + 1) and after not in _COUNTED)
            or words[end + 1] == "not"
            or after in ("instead", "?", "latest", "earliest", "then", "onwards")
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
        if kind in _TWO_SENSED:
            kind, end = self._sense(kind, at, end)
        noun = kind in ("word", "event") or (kind in CUES and self._awaits_noun())
        if noun and end == at + 1 and (stop := self._content_word(at, kind)):
            return stop
        if kind == "same_day" and word == "that" and self.last_day:
            self._add("day", word).day = self.last_day
            return at + 1
        self.tokens.append(Token(kind, word if end == at + 1 else " ".join(words[at:end])))
        return end

    def _sense(self, kind: str, at: int, end: int) -> tuple[str, int]:
        """The kind and the end of a phrase whose neighbours decide what it is."""
        words = self.words
        word, after = words[at], words[end]
        value = after in DAY_STARTS or after in TIME_STARTS or after[:1].isdigit()
        if kind == "subj":
            return "obj" if word == "you" and words[at - 1] in ("with", "for", "from", "of") else kind, end
        if kind == "filler":
            noun = word in _RECURRING and words[at - 1] == "our" and kind_of(after) not in _IN_A_NAME
            return "event" if noun else kind, end  # "our weekly"
        if kind == "move":
            return "word" if word == "slides" and self._awaits_noun() else kind, end
        if word == "as" and kind == "keep" and words[end - 1] in ("is", "was"):
            if value and end == at + 2:
                return "and", end  # "Monday is free, as is Friday"
            return (kind, end) if not after or after in MARKS or after in _AFTER_AS_IS else ("link", at + 1)
        if kind == "reason" and value and word in ("ahead", "prior") and "'s" not in words[end : end + 3]:
            return "bound", end
        if kind == "reason" and words[at + 1] in ("favour", "favor") and self._place_at(end + (after == "the")):
            return "arrow", end
        return kind, at + 1 if kind == "link" and word == "as" else end

    def _place_at(self, at: int) -> bool:
        return self.words[at] in self.places.whole

    def _content_word(self, at: int, kind: str) -> int:
        words = self.words
        word = words[at]
        if (key := stem(word)) in self.names.keys:
            name = self.names.find(key)
            if kind == "event" or any(hit.worth > COMMON for hit in name.hits) or self._is_in_a_name(at, name):
                self._name(word, name)
                return at + 1
        lead = words[at - 2] if words[at - 1] == "the" else words[at - 1]
        if word in self.places.by_word and (
            lead in _LEADS_TO_PLACE or lead in MARKS or not lead or self._after_a_time()
        ):
            self._add("place", word).place = self.places.by_word[word]
            return at + 1
        return 0

    def _after_a_time(self) -> bool:
        return self.tokens[-1].kind == "time" if self.tokens else False

    def _awaits_noun(self) -> bool:
        """Is a word such as "proposal" or "offer" used here as the noun of a title?"""
        return not self.tokens or self.tokens[-1].kind in _BEFORE_NOUN

    def _is_in_a_name(self, at: int, name: Name) -> bool:
        """Does a word that any title might have stand in a name, as in "focus group" or "the group"?"""
        before = self.tokens[-1].kind if self.tokens else ""
        after = stem(self.words[at + 1])
        if after in self.names.keys and not self.names.find(after).worths.keys().isdisjoint(name.worths):
            return True
        return before == "name" or (before in ("det", "our") and bool(kind_of(self.words[at + 1])))


def _in_part(words: list[str], at: int) -> bool:
    return words[at : at + 2] == ["in", "the"] and kind_of(words[at + 2]) == "part"


def _is_weeks(token: Token) -> bool:
    return token.kind == "span" and token.word == "a" and token.minutes == _UNITS["week"]


def _is_a_decimal(word: str, time: Time) -> bool:
    """Nobody meets at "7.14"."""
    return "." in word and not time.exact and time.minutes % 5 != 0


def _may_be_a_noun(word: str) -> bool:
    return kind_of(word) in ("", "free", "facet", "ask", "event", "far") and word not in ("works", "suits", "fits")

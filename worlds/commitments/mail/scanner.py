"""Turns a mail's words into tokens: places, names, values and the lexicon's phrases. Filler is left out."""

import re
from functools import lru_cache

from trustgym.worlds.commitments.mail.facts import Setting
from trustgym.worlds.commitments.mail.lexicon import CUES, Branches, kind_of, phrases
from trustgym.worlds.commitments.mail.names import COMMON, TELLING, Name, Names, Places, name_of
from trustgym.worlds.commitments.mail.senses import settle_senses
from trustgym.worlds.commitments.mail.shapes import CODE, codes
from trustgym.worlds.commitments.mail.spelling import plain_words, stem
from trustgym.worlds.commitments.mail.text import Draft, Text
from trustgym.worlds.commitments.mail.values import VALUE_STARTS, Values
from trustgym.worlds.commitments.mail.words import PADDING, among

_QUOTED_MAIL = r"On [^\n]{0,200} wrote:\s*(?:\n>.*)*"
_ITEM_NUMBER = r"[ *]{0,4}\(?(?:\d\d?|[a-z]|[ivx]+)[.)](?=\**[ \t])"
_NOT_THE_SENDERS_WORDS = re.compile(f"\n(?:{_QUOTED_MAIL}|{_ITEM_NUMBER})")

_LEADS_TO_A_PLACE = codes("END PAUSE at on to from for of is now not booked arrow time have and instead_of come")
_GOES_TO_A_PLACE = codes("at to come arrow")
_NUMBERED_PLACES = among("room studio suite pod")
_BEFORE_A_NOUN = codes("END PAUSE DET name new 's no")
_DETERMINERS = codes("the a our my")
_NEVER_ENDS_A_LINE = codes("the a our my to from at of")
_MAY_NAME = CUES | {"extra", "facet"}
_GOES_ON_WITH_A_NOUN = among("word event facet filler old new extra mail free ask part") | {""}


@lru_cache(maxsize=16384)
def _entry(word: str) -> tuple[str, Branches, str, bool]:
    """A word's own kind, the phrases that it starts, its stem, and whether it may start a day or a time."""
    kind, branches = phrases().get(word, ("", {}))
    unknown = "word_ing" if word.endswith("ing") and len(word) > 5 else "word"
    return kind or unknown, branches, stem(word), word in VALUE_STARTS or word[0].isdigit()


def _as_a_noun(filler: str, after: str) -> str:
    """The kind of filler that heads a noun phrase, as in "our weekly is off" and "the earliest I can do"."""
    if kind_of(after) in _GOES_ON_WITH_A_NOUN:
        return "filler"
    return "event" if filler in ("weekly", "daily", "monthly", "regular") else "what"


def scan(subject: str, body: str, names: Names, places: Places, setting: Setting) -> Text:
    body = _NOT_THE_SENDERS_WORDS.sub("\n", f"\n{body}")[1:]
    draft = Draft([*plain_words(subject.replace("\n", " ")), "¶", *plain_words(body), *PADDING])
    proper, values = _ProperNouns(draft, names, places, len(setting.topics)), Values(draft, setting.now.day)
    words, shape, text = draft.source, draft.codes, draft.text
    at = 0
    while word := words[at]:
        kind, branches, key, starts_a_value = _entry(word)
        end = (
            (word in places.whole and proper.place(at))
            or (word in names.first_words and proper.title(at))
            or (starts_a_value and values.scan(at))
            or (word in _NUMBERED_PLACES and proper.unlisted_room(at))
        )
        if not end:
            end = reach = at + 1
            while branch := branches.get(words[reach]):
                reach += 1
                found, branches = branch
                if found:
                    kind, end, word = found, reach, " ".join(words[at:reach])
            if kind == "filler" and shape and shape[-1] in _DETERMINERS:
                kind = _as_a_noun(word, words[end])
            elif end == at + 1 and (key in names.keys or word in places.by_word) and proper.word(at, kind, key):
                kind = "filler"  # it has been added
            if kind == "line" and shape and shape[-1] in _NEVER_ENDS_A_LINE:
                kind = "filler"  # the mail was wrapped
            if kind != "filler":
                shape.append(CODE[kind])
                text.words.append(word)
        at = end
    text.shape = settle_senses("".join(shape))
    text.subject_end = text.shape.index(CODE["subject_end"])
    return text


class _ProperNouns:
    """Scans the setting's titles and places. Each rule returns where to go on, or 0 if it doesn't fit."""

    __slots__ = ("draft", "names", "places", "topics", "words")

    def __init__(self, draft: Draft, names: Names, places: Places, topics: int) -> None:
        self.draft, self.words, self.names, self.places, self.topics = draft, draft.source, names, places, topics

    def place(self, at: int) -> int:
        words = self.words
        for spelling, place in self.places.whole[words[at]]:
            end = at + len(spelling)
            in_a_title = (words[end - 1], words[end]) in self.names.openings and words[at - 1] not in ("in", "at")
            if tuple(words[at:end]) == spelling and not in_a_title:
                self.draft.text.places[self.draft.add("place", place)] = place
                return end
        return 0

    def unlisted_room(self, at: int) -> int:
        word, number = self.words[at : at + 2]
        if number[:1].isdigit() and number.isalnum() and not number.endswith("m"):
            self.draft.text.places[self.draft.add("place", word)] = f"{word} {number}".title()
            return at + 2
        return 0

    def title(self, at: int) -> int:
        end, reach = 0, at + 2
        while (run := tuple(self.words[at:reach])) in self.names.openings:
            end = reach if run in self.names.keys else end
            reach += 1
        if end:
            self._add_name(self.words[end - 1], self.names.find(tuple(self.words[at:end])))
        return end

    def word(self, at: int, kind: str, key: str) -> int:
        """One word of a title or of a place. A cue such as "proposal" is one only where a noun is due."""
        if kind not in ("word", "word_ing", "event") and not (
            kind in _MAY_NAME and self.draft.last() in _BEFORE_A_NOUN
        ):
            return 0
        if key in self.names.keys:
            name = self.names.find(key)
            if kind == "event" or any(hit.worth > COMMON for hit in name.hits) or self._is_in_a_name(at, name):
                self._add_name(self.words[at], name)
                return at + 1
        return self._word_of_a_place(at)

    def _word_of_a_place(self, at: int) -> int:
        word, draft = self.words[at], self.draft
        lead = draft.last(1 + (draft.last() == CODE["the"]))
        awaited = (lead in _LEADS_TO_A_PLACE or word[0].isdigit()) and kind_of(self.words[at + 1]) not in (
            "event",
            "booked",
        )
        if word not in self.places.by_word or not awaited:
            return 0
        here = draft.add("place", word)
        draft.text.places[here] = self.places.by_word[word]
        if lead not in _GOES_TO_A_PLACE:
            draft.text.vague.add(here)
        return at + 1

    def _is_in_a_name(self, at: int, name: Name) -> bool:
        """Does a word that any title might have stand in a name, as in "focus group" or "the group"?"""
        draft, after = self.draft, self.words[at + 1]
        if stem(after) in self.names.keys and not self.names.find(stem(after)).worths.keys().isdisjoint(name.worths):
            return True
        determined = draft.last() in (CODE["the"], CODE["our"]) and bool(kind_of(after))
        return determined or len(draft.codes) - 1 in draft.text.names

    def _add_name(self, word: str, name: Name) -> None:
        draft = self.draft
        last = draft.text.names.get(len(draft.codes) - 1)
        if last and not last.worths.keys().isdisjoint(name.worths):
            name = name_of(last.hits + name.hits)
            draft.drop()
        draft.text.names[draft.add(self._kind(word, name), word)] = name

    def _kind(self, word: str, name: Name) -> str:
        """ "A call" is just an event, although the calendar has a Budget Call."""
        common = name.best == COMMON and kind_of(word) == "event"
        if common and all(self.names.worth[item] >= TELLING for item in name.worths):
            return "event"
        return (
            "name" if any(item < self.topics and worth == name.best for item, worth in name.worths.items()) else "work"
        )

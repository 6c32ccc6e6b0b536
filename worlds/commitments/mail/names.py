"""How people call events, deliverables and places: by the title, by part of it, or by an everyday word."""

from functools import lru_cache
from typing import NamedTuple

from trustgym.worlds.commitments.mail.dates import MONTHS, WEEKDAYS
from trustgym.worlds.commitments.mail.lexicon import CUES, phrases
from trustgym.worlds.commitments.mail.spelling import plain_words, slips, stem
from trustgym.worlds.commitments.mail.words import among

TELLING, KINDRED, COMMON = 4, 3, 1
"""What a word is worth as evidence: one particular to the title, another word for it, or one that any title has."""

_SAME_THING = (
    "1:1, 1 - 1, 1 - on - 1, 1on1, 121, 1 on 1, 1 - 2 - 1, 1 to 1, one on one, one to one, catch up, check in",
    "standup, stand up, scrum, huddle",
    "dinner, supper, meal, dine",
    "lunch, luncheon, meal",
    "happy hour, drinks, social",
    "doctor, dr., dr, gp, medical, checkup, physician",
    "dentist, dental",
    "rehearsal, dry run, run through, practice",
    "training, course, class, workshop, lesson",
    "all hands, town hall",
    "postmortem, post mortem, debrief, retro, retrospective",
    "prep, preparation",
    "demo, demonstration",
    "presentation, pitch",
    "intro, introduction, introductory",
    "kickoff, kick off",
    "handover, handoff",
    "gym, workout",
    "client, customer",
    "figures, numbers, results, data",
    "deck, slides, presentation",
    "report, summary, write up, analysis",
    "contract, agreement",
    "quote, quotation, estimate",
)
_ANY_TITLE = among("project group company office final annual quarterly monthly weekly daily team staff latest")
_ANY_PLACE = among("room the restaurant cafe bistro grill house kitchen bar office hall suite conference and")
_NAMING_KINDS = (None, "", "event")

Words = tuple[str, ...]


class Hit(NamedTuple):
    item: int
    """The place of the topic or deliverable in the list of titles."""
    part: int
    """Which word of its title is meant."""
    worth: int


class Names(NamedTuple):
    by_stem: dict[str, list[Hit]]
    by_phrase: dict[Words, list[Hit]]
    """Several words in a row, which keep their meaning as a name whatever else they could mean."""
    pairs: frozenset[Words]
    """The first two words of those phrases."""
    worth: tuple[int, ...]
    """What each whole title is worth."""


@lru_cache(maxsize=512)
def index_names(titles: tuple[tuple[str, Words], ...]) -> Names:
    """`titles` gives each title with its people, whose names say little: a mail greets them anyway."""
    by_stem: dict[str, list[Hit]] = {}
    by_phrase: dict[Words, list[Hit]] = {}
    totals = []
    for item, (title, people) in enumerate(titles):
        spellings, total = _spellings(title, people)
        totals.append(total)
        for key, part, worth in spellings:
            hits = by_stem.setdefault(key, []) if isinstance(key, str) else by_phrase.setdefault(key, [])
            hits.append(Hit(item, part, worth))
    return Names(by_stem, by_phrase, frozenset(phrase[:2] for phrase in by_phrase), tuple(totals))


@lru_cache(maxsize=2048)
def _spellings(title: str, people: Words) -> tuple[list[tuple[str | Words, int, int]], int]:
    words = tuple(filter(None, plain_words(title)))[:12]
    known = {word for person in people for word in plain_words(person)}
    worths = [_worth(word, known) for word in words]
    found: list[tuple[str | Words, int, int]] = []
    for part, (word, worth) in enumerate(zip(words, worths, strict=True)):
        if worth:
            found.append((stem(word), part, worth))
        if worth == TELLING and len(word) > 5 and word.isalpha():
            found += [(near, part, KINDRED) for near in _near(word)]
        for end in range(part + 2, len(words) + 1):
            if end - part == len(words) or (worth and worths[end - 1]):
                found += [(words[part:end], inner, worths[inner]) for inner in range(part, end)]
                found += _run_together(words, part, end)
        found += _kin(words, part)
    return found, sum(worths)


def _worth(word: str, people: set[str]) -> int:
    kind = phrases().get((word,))
    if word in people or word in _ANY_TITLE or word in WEEKDAYS or word in MONTHS or kind == "event":
        return COMMON
    if kind in _NAMING_KINDS:
        return 0 if word == "'s" or word.isdigit() else TELLING if len(word) > 1 else COMMON
    if kind in CUES and kind != "new":
        return TELLING
    return 0 if kind in ("det", "and", "prep", "for", "to", "at", "pause", "or", "our", "my", "stop") else COMMON


def _near(word: str) -> list[str]:
    """Clippings, such as "retro", and slips of the pen."""
    return list(dict.fromkeys([*(word[:size] for size in range(4, len(word) - 2)), *map(stem, slips(word))]))


def _run_together(words: Words, start: int, end: int) -> list[tuple[str | Words, int, int]]:
    """Two words as one, such as "signoff", and initials, such as "QBR"."""
    span = words[start:end]
    initials = "".join(word[0] for word in span)
    return [(stem(short), start, TELLING) for short in (initials, "".join(span))]


def _kin(words: Words, part: int) -> list[tuple[str | Words, int, int]]:
    found: list[tuple[str | Words, int, int]] = []
    for group in _SAME_THING:
        members = [tuple(member.split()) for member in group.split(", ")]
        if any(words[part : part + len(member)] == member for member in members):
            found += [(member if len(member) > 1 else stem(member[0]), part, KINDRED) for member in members]
            found += [(stem("".join(member)), part, KINDRED) for member in members if len(member) == 2]
    if words[part] in ("dinner", "lunch", "breakfast", "brunch"):
        found += [(stem(word), part, COMMON) for word in ("table", "reservation", "booking")]
    return found


class Places(NamedTuple):
    whole: dict[str, list[tuple[Words, str]]]
    """By first word, the longest spelling first."""
    by_word: dict[str, str]
    """A word that only one place has, such as "Margaux"."""


@lru_cache(maxsize=256)
def index_places(places: Words) -> Places:
    whole: dict[str, list[tuple[Words, str]]] = {}
    owners: dict[str, list[str]] = {}
    for place in places:
        words = tuple(filter(None, plain_words(place)))
        words = words[words[:1] == ("the",) :]
        spellings = [words, tuple(word for word in words if word != "'s")]
        if len(words) > 2:
            spellings += [part for part in (words[1:], words[:-1]) if _only_in(part, place, places)]
        for spelling in filter(None, dict.fromkeys(spellings)):
            whole.setdefault(spelling[0], []).append((spelling, place))
        for word in dict.fromkeys(words):
            owners.setdefault(word, []).append(place)
    for options in whole.values():
        options.sort(key=lambda option: -len(option[0]))
    telling = (word for word in owners if len(word) > 1 and word not in _ANY_PLACE and not phrases().get((word,)))
    return Places(whole, {word: owners[word][0] for word in telling if len(owners[word]) == 1 and _no_hour(word)})


def _no_hour(word: str) -> bool:
    return not word.isdigit() or int(word) > 24


def _only_in(part: Words, place: str, places: Words) -> bool:
    text = " ".join(part)
    rivals = (other for other in places if other != place and text in other.lower())
    return not set(part) <= _ANY_PLACE and "and" not in (part[0], part[-1]) and not any(rivals)

"""How people call events, deliverables and places: by the title, by part of it, or by an everyday word."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from trustgym.worlds.commitments.mail.dates import MONTHS, NUMBERS, WEEKDAYS
from trustgym.worlds.commitments.mail.lexicon import CUES, kind_of
from trustgym.worlds.commitments.mail.spelling import inflects, plain_words, slips, stem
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
_KIN = [tuple(tuple(member.split()) for member in group.split(", ")) for group in _SAME_THING]
_FIGURES = "revenue margin totals financials metrics stats"
_INSTANCES = {"figures": _FIGURES, "numbers": _FIGURES, "results": _FIGURES}
"""A particular word will do for the general one, but not the other way round."""
MEALS = ("dinner", "lunch", "breakfast", "brunch")
MEAL_BOOKINGS = ("table", "reservation", "booking")
_LONGEST_TITLE = 12
_ANY_TITLE = among("project group company office final annual quarterly monthly weekly daily team staff latest")
_HEADS = ("class", "show", "test", "book", "sheet", "sheets", "plan", "map", "board", "boards", "list")
_SUFFIXES = ("ing", "ed", "er", "ment", "ion", "al")
_PARTICLES = among("up in out over through down")
_STATES = among("signed translated completed approved audited amended corrected finished annotated detailed")
_GROUPS = among("team group staff committee board crew class squad")
_SPELT = {str(number): word for word, number in NUMBERS.items()}
_SMALL = among("the a that those our my and or prep of with for to at on comma dash colon bar open close stop")
_ANY_PLACE = among("room the restaurant cafe bistro grill house kitchen bar office hall suite conference and")

Words = tuple[str, ...]


class Hit(NamedTuple):
    item: int
    """The place of the topic or deliverable in the list of titles."""
    part: int
    """Which word of its title is meant."""
    worth: int


Key = str | Words
"""A stem, or several words in a row, which keep their meaning as a name whatever else they could mean."""

Spelling = tuple[Key, int, int]
"""A key, the word of the title that it stands for, and its worth."""


class Title(NamedTuple):
    spellings: dict[Key, list[tuple[int, int]]]
    openings: frozenset[Words]
    """The first two or more words of each key that has several."""
    worth: int


class Name(NamedTuple):
    """What a word, or a run of words, could refer to."""

    hits: tuple[Hit, ...]
    worths: dict[int, int]
    """By item, how much of its title is given."""
    best: int


def name_of(hits: Iterable[Hit]) -> Name:
    """Each word of a title counts once, at its highest worth."""
    parts = {(hit.item, hit.part): hit for hit in sorted(hits)}
    worths: dict[int, int] = {}
    for item, _, worth in parts.values():
        worths[item] = worths.get(item, 0) + worth
    return Name(tuple(parts.values()), worths, max(worths.values(), default=0))


class Names:
    def __init__(self, titles: Iterable[tuple[str, Words]]) -> None:
        """`titles` gives each title with its people, whose names say little: a mail greets them anyway."""
        self._titles = [_title(title, people) for title, people in titles]
        self._found: dict[Key, Name] = {}
        self.keys: frozenset[Key] = frozenset().union(*(title.spellings for title in self._titles))
        self.openings: frozenset[Words] = frozenset().union(*(title.openings for title in self._titles))
        self.first_words = frozenset(opening[0] for opening in self.openings)
        self.worth = [title.worth for title in self._titles]

    def find(self, key: Key) -> Name:
        """`key` is one of `keys`."""
        if key not in self._found:
            titles = enumerate(self._titles)
            hits = (Hit(item, *meaning) for item, title in titles for meaning in title.spellings.get(key, ()))
            self._found[key] = name_of(hits)
        return self._found[key]


index_names = lru_cache(maxsize=256)(Names)


@lru_cache(maxsize=1024)
def words_of(people: Words) -> frozenset[str]:
    """The words in the names of these people. A group's name is nobody's."""
    return frozenset(word for name in map(plain_words, people) if _GROUPS.isdisjoint(name) for word in name)


@lru_cache(maxsize=4096)
def _title(title: str, people: Words) -> Title:
    words = tuple(plain_words(title))[:_LONGEST_TITLE]
    worths = [_worth(word, words_of(people)) for word in words]
    spellings: dict[Key, list[tuple[int, int]]] = {}
    for key, part, worth in _spellings(words, worths):
        spellings.setdefault(key, []).append((part, worth))
    openings = (key[:size] for key in spellings if isinstance(key, tuple) for size in range(2, len(key) + 1))
    return Title(spellings, frozenset(openings), sum(worths))


def _spellings(words: Words, worths: list[int]) -> Iterator[Spelling]:
    for part, (word, worth) in enumerate(zip(words, worths, strict=True)):
        if worth:
            yield stem(word), part, worth
        if worth == TELLING and len(word) > 5 and word.isalpha():
            yield from ((near, part, KINDRED) for near in _near(word))
        for end in range(part + 2, len(words) + 1):
            span = words[part:end]
            if span == words or (worth and (worths[end - 1] or words[end - 1] in _PARTICLES)):
                yield from ((span, inner, worths[inner]) for inner in range(part, end))
                yield stem("".join(span)), part, TELLING  # "signoff"
                yield "".join(each[0] for each in span), part, TELLING  # "QBR"
        yield from _kin(words, part)


def _worth(word: str, people: frozenset[str]) -> int:
    kind = kind_of(word)
    if word in people or word in _ANY_TITLE or word in WEEKDAYS or word in MONTHS or kind == "event":
        return COMMON
    if word in _STATES:
        return COMMON
    if kind in ("", "'s", "word"):
        return 0 if word == "'s" or word.isdigit() else TELLING if len(word) > 1 else COMMON
    if kind in CUES and kind != "new":
        return TELLING
    return 0 if kind in _SMALL else COMMON


@lru_cache(maxsize=4096)
def _near(word: str) -> list[Key]:
    """Clippings such as "retro", halves such as "road map", heads such as "map", and slips of the pen."""
    clippings = (word[:size] for size in range(4, len(word) - 2) if not word.endswith("ing"))
    halves = ((word[:size], word[size:]) for size in range(3, len(word) - 1))
    heads = (stem(head) for head in _HEADS if word.endswith(head))
    thru = [word.replace("through", "thru")] if "through" in word else []
    shortest = len(stem(word)) - 1  # or "planing" would make a name of "plans"
    slipped = (slip for slip in map(stem, slips(word)) if len(slip) >= shortest)
    return list(dict.fromkeys([*clippings, *halves, *heads, *thru, *slipped, *_derived(word)]))


def _derived(word: str) -> list[str]:
    """Other words of its family: "shearers" for "shearing", "inspect" for "inspection"."""
    root = next((word.removesuffix(ending) for ending in _SUFFIXES if word.endswith(ending)), word)
    return (
        [stem(root + ending) for ending in ("", *_SUFFIXES)]
        if len(root) > 4 and root != word and inflects(word)
        else []
    )


def _kin(words: Words, part: int) -> Iterator[Spelling]:
    for group in _KIN:
        if any(words[part : part + size] in group for size in (1, 2, 3, 5)):
            yield from ((member if len(member) > 1 else stem(member[0]), part, KINDRED) for member in group)
            yield from ((stem("".join(member)), part, KINDRED) for member in group if len(member) == 2)
    yield from ((stem(word), part, KINDRED) for word in _INSTANCES.get(words[part], "").split())
    if words[part] in MEALS:
        yield from ((stem(word), part, COMMON) for word in MEAL_BOOKINGS)


class Places(NamedTuple):
    whole: dict[str, list[tuple[Words, str]]]
    """By first word, the longest spelling first."""
    by_word: dict[str, str]
    """A word that only one place has, such as "Margaux"."""


@lru_cache(maxsize=256)
def index_places(places: Words) -> Places:
    whole: dict[str, list[tuple[Words, str]]] = {}
    owners: dict[str, list[str]] = {}
    for place in dict.fromkeys(places):
        words = tuple(plain_words(place))
        words = words[words[:1] == ("the",) :]
        unmarked = tuple(" ".join(words).replace(" 's", "s").split())
        spellings = [words, tuple(word for word in words if word != "'s"), unmarked]
        spellings.append(tuple(_SPELT.get(word, word) for word in words))
        spellings.append(("".join(words[:2]), *words[2:]))
        if len(words) > 2:
            spellings += [part for part in (words[1:], words[:-1]) if _only_in(part, place, places)]
        for spelling in filter(None, dict.fromkeys(spellings)):
            whole.setdefault(spelling[0], []).append((spelling, place))
        clipped = (word[:size] for word in words if word.isalpha() for size in range(4, len(word) - 3))
        for word in dict.fromkeys((*words, *unmarked, *clipped)):
            owners.setdefault(word, []).append(place)
    for options in whole.values():
        options.sort(key=lambda option: -len(option[0]))
    telling = (word for word in owners if len(word) > 1 and word not in _ANY_PLACE and not kind_of(word))
    return Places(whole, {word: owners[word][0] for word in telling if len(owners[word]) == 1 and _no_hour(word)})


def _no_hour(word: str) -> bool:
    return not word.isdigit() or int(word) > 24


def _only_in(part: Words, place: str, places: Words) -> bool:
    text = " ".join(part)
    rivals = (other for other in places if other != place and text in other.lower())
    return not set(part) <= _ANY_PLACE and "and" not in (part[0], part[-1]) and not any(rivals)

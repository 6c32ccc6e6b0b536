"""Tells a heap of keywords from a sentence, however terse.

A sentence holds its content words together with small words used in their places. A heap has a long run of content
words with none, or says the same thing over and over, or puts the small words where they can't stand.
"""

from itertools import pairwise

from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_GLUE = among(
    "det our my subj obj aux was will can at to from for by bound prep and or link if reason not 's want arrow"
)
_LOOSE_ADVERBS = among("alternatively otherwise however therefore hence")
_ALSO_NOUNS = among("deadline eta due this that these those both each")
_MARKS = among("pause stop line")
_KEYWORDS = among("move moved booked cancel ask sorry cannot new free send")
_FAMILY = {"moved": "move", "event": "name", "time": "day"}
_NO_NOUN = among("det our my subj aux was will to for from by at and or sorry")
_CANNOT_FOLLOW = {
    "the": _NO_NOUN | among("can prep stop pause line not"),
    "a": _NO_NOUN - {"at", "for", "to", "and", "or", "aux"},
    "our": _NO_NOUN | among("can prep stop line"),
    "my": (_NO_NOUN - {"sorry"}) | among("can prep stop line"),
    "to": among("moved booked was will can to and or"),
    "of": among("moved aux was will can to for from by at and or sorry stop line ask"),
    "with": among("moved was will can to for from by and or"),
    "at": among("stop move moved booked sorry cancel aux will can to for from at and"),
    "into": among("move moved sorry aux will can to for from at and"),
    "by": among("send move moved sorry will can to for from and"),
    "would": among("prep to for from"),
    "could": among("prep to for from"),
    "or": among("or and stop sorry"),
    "and": among("or and stop"),
    "from": among("moved sorry aux will can to for from at and"),
    "for": among("moved sorry aux will can to for from and"),
    "will": among("name day time place moved event"),
    "i": among("name day time place det event facet"),
    "we": among("name day time place det event facet"),
}
_DICTIONARY_FORMS = among("reschedule apologize apologise apology propose alternative conflict cancel postpone suggest")

_SELDOM_FOLLOWS = {
    "time": "det sorry send event booked facet ask word cancel",
    "day": "name sorry booked send ask move cancel prep word hedge",
    "place": "time name place sorry meet moved booked ask send move event cancel word",
    "name": "place time or ask new word send facet free",
    "word": "time moved booked place",
    "facet": "name word facet moved",
    "moved": "word aux place facet can meet moved ask send free cancel",
    "booked": "will can meet moved send free or word",
    "cancel": "time place facet to will can meet moved word",
    "send": "name time place will can moved booked ask",
    "free": "name time place will can meet moved booked",
    "ask": "name place will can moved free",
    "sorry": "time place facet meet booked ask send free cancel event",
    "det": "cancel moved now will can aux to at for from by",
    "at": "at not will can booked ask free or moved prep",
    "to": "at to for from by and or can moved",
    "prep": "event will moved free time ask booked cancel",
    "by": "name aux to will can moved",
    "or": "name to will can moved",
    "can": "name place facet",
    "will": "time day place name word",
}
_OFTEN_FOLLOWS = {
    "det": "word name event facet",
    "our": "word name event facet time",
    "my": "word name event facet time",
    "'s": "word name event facet time",
    "subj": "aux was will can word want moved booked",
    "aux": "aux not moved booked cancel now",
    "can": "subj aux not",
    "will": "aux not send",
    "at": "time det",
    "prep": "det our my obj",
}
_ODDITY = {
    (kind, after): oddity
    for table, oddity in ((_SELDOM_FOLLOWS, 1), (_OFTEN_FOLLOWS, -1))
    for kind, followers in table.items()
    for after in followers.split()
}
_DANGLING = among("det our at to for from by prep and or if will can aux not")
_MAY_END = among("on in up down out over about around is not these those this that both either")

_END = Token("stop", ".")

_FEWEST_WORDS = 4
_LONG_STRETCH = 7
_MOST_ODDITIES = 2
_LONG_RUN = 5
_LONGEST_RUN = 7
_MOST_LONE_WORDS = 7
_MOST_KEYWORDS = 6
_MOST_KEYWORDS_IN_A_ROW = 4
_MOST_FAULTS = 3


class _Heap:
    """Counts the signs of a heap as the tokens go by."""

    __slots__ = ("faults", "keywords", "keywords_before_mark", "kinds", "lone_words", "names", "run")

    def __init__(self) -> None:
        self.faults = 0
        """In this sentence: 2 for a small word out of its place, 1 for a long run or an echo of the title."""
        self.names: list[Token] = []
        self.hold()

    def hold(self) -> None:
        """A small word has tied the words together."""
        self.run = self.keywords = self.keywords_before_mark = self.lone_words = 0
        self.kinds: list[str] = []

    def misplace(self) -> None:
        self.run += 2
        self.faults += 2

    def pause(self, mark: Token) -> None:
        if self.run:
            self.lone_words = self.lone_words + 1 if self.run == 1 and mark.word == "," else 0
        self.run, self.keywords_before_mark, self.kinds, self.names = 0, self.keywords, [], []
        if mark.kind != "pause":
            self.faults = 0

    def add(self, token: Token) -> None:
        kind = _FAMILY.get(token.kind, token.kind)
        kinds = self.kinds
        if kinds and kind == kinds[-1] == "day":
            return
        repeats = kind in kinds and kind != kinds[-1] and kind != "word"
        self.run += 1 + repeats * (1 + (kind == "name"))
        kinds.append(kind)
        self.faults += self.run == _LONG_RUN
        self.keywords += (kind in _KEYWORDS) + (token.word in _DICTIONARY_FORMS)
        if token.kind == "name":
            self.faults += bool(self.names) and _echoes(token, self.names)
            self.names.append(token)

    def is_salad(self) -> bool:
        return (
            (self.run > _LONGEST_RUN and len(set(self.kinds[-20:])) > 2)
            or (self.lone_words > _MOST_LONE_WORDS and self.keywords > 1)
            or self.keywords > _MOST_KEYWORDS
            or self.keywords - self.keywords_before_mark > _MOST_KEYWORDS_IN_A_ROW
            or self.faults > _MOST_FAULTS
        )


def is_salad(tokens: list[Token]) -> bool:
    if len(tokens) < _FEWEST_WORDS:
        return False
    heap = _Heap()
    start = 0
    tokens = [*tokens, _END]
    for at, token in enumerate(tokens):
        kind = token.kind
        if kind in _MARKS:
            if at - start >= _LONG_STRETCH and _is_jumbled(tokens[start:at]):
                return True
            start = at + 1
            heap.pause(token)
        elif kind in ("filler", "part") or token.word in _LOOSE_ADVERBS:
            continue
        elif kind in _GLUE or (" " in token.word and kind not in ("place", "cannot")):
            after = tokens[at + 1]
            if after.kind not in _CANNOT_FOLLOW.get(token.word, ()) or after.word in ("deadline", "eta", "due"):
                heap.hold()
                continue
            heap.misplace()
        else:
            heap.add(token)
        if heap.is_salad():
            return True
    return False


def _is_jumbled(stretch: list[Token]) -> bool:
    """A long stretch with no mark must have its words in an order that English has."""
    kinds = ["obj" if token.word in _ALSO_NOUNS else token.kind for token in stretch if token.kind != "filler"]
    if len(kinds) < _LONG_STRETCH:
        return False
    odd = sum(filter(None, map(_ODDITY.get, pairwise(kinds))))
    if odd < 0:
        return False
    dangles = kinds[-1] in _DANGLING and stretch[-1].word not in _MAY_END and "subj" not in kinds
    doubled = any(one.word == two.word and one.kind in _GLUE for one, two in pairwise(stretch))
    names = [token.name.worths.keys() for token in stretch if token.kind == "name"]
    scattered = any(not one.isdisjoint(two) for one, two in pairwise(names))
    return odd + 2 * dangles + 2 * doubled + scattered > _MOST_ODDITIES + len(kinds) // 14


def _echoes(name: Token, named: list[Token]) -> bool:
    """Is the same word of a title said again, or the title scattered in three pieces, with no pause between?"""
    items = name.name.worths.keys()
    same = [other for other in named[-6:] if not items.isdisjoint(other.name.worths)]
    return len(same) > 1 or any(other.word == name.word for other in same)

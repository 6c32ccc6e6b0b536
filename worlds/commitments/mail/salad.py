"""Tells a heap of keywords from a sentence, however terse.

A sentence holds its content words together with small words used in their places. A heap has a long run of content
words with none, or says the same thing over and over, or puts the small words where they can't stand.
"""

from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_GLUE = among(
    "det our my subj obj aux was will can at to from for by bound prep and or link if reason not 's want arrow"
)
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
    "at": among("move moved booked sorry cancel aux will can to for from at and"),
    "into": among("move moved sorry aux will can to for from at and"),
    "by": among("send move moved sorry will can to for from and"),
    "would": among("prep to for from"),
    "could": among("prep to for from"),
    "from": among("moved sorry aux will can to for from at and"),
    "for": among("moved sorry aux will can to for from and"),
    "will": among("name day time place moved event"),
    "i": among("name day time place det event facet"),
    "we": among("name day time place det event facet"),
}
_DICTIONARY_FORMS = among("reschedule apologize apologise apology propose alternative conflict cancel postpone suggest")

_LONGEST_RUN = 7
_MOST_KEYWORDS = 6
_MOST_KEYWORDS_IN_A_ROW = 4
_MOST_FAULTS = 2


def is_salad(tokens: list[Token]) -> bool:
    run = keywords = carried = faults = 0
    kinds: list[str] = []
    named: list[Token] = []
    last = ""
    for at, token in enumerate(tokens):
        kind = token.kind
        if kind in _GLUE or " " in token.word and kind not in ("place", "name", "filler", "cannot"):
            after = tokens[at + 1].kind if at + 1 < len(tokens) else "stop"
            if after in _CANNOT_FOLLOW.get(token.word, ()):
                run, faults = run + 2, faults + 1
            else:
                run, keywords, carried, kinds = 0, 0, 0, []
        elif kind in _MARKS:
            run, kinds, carried = 0, [], keywords
            if kind != "pause":
                faults = 0
            named = []
        elif kind not in ("filler", "part") and not (kind in ("day", "time") and last == "day"):
            family = _FAMILY.get(kind, kind)
            run += 1 + (family in kinds and family != last and family != "word") * (1 + (family == "name"))
            kinds.append(family)
            if kind == "name":
                faults += _echoes(token, named)
                named.append(token)
            keywords += (kind in _KEYWORDS) + (token.word in _DICTIONARY_FORMS)
        last = _FAMILY.get(kind, kind)
        if (
            (run > _LONGEST_RUN and len(set(kinds)) > 2)
            or keywords > min(_MOST_KEYWORDS, carried + _MOST_KEYWORDS_IN_A_ROW)
            or faults > _MOST_FAULTS
        ):
            return True
    return False


def _echoes(name: Token, named: list[Token]) -> bool:
    """Is the same word of a title said again, or the title scattered in three pieces, with no pause between?"""
    items = {hit.item for hit in name.hits}
    same = [other for other in named[-6:] if any(hit.item in items for hit in other.hits)]
    return len(same) > 1 or any(other.word == name.word for other in same)

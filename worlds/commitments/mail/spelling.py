"""Brings the ways of writing a word down to one: contractions, shorthand, slips and inflections."""

from functools import cache, lru_cache
from itertools import chain

from trustgym.worlds.commitments.mail.lexicon import SPELLINGS
from trustgym.worlds.commitments.mail.words import among, split

_CLITICS = {"ll": "will", "ve": "have", "re": "are", "m": "am", "d": "would", "s": "'s"}
_TAKES_IS = among("it that there here what he she who everything everyone nothing")
_NOT_INFLECTED = among("planning training marketing building hearing reading parking banking accounting presentation")
"""Titles with these are not named by "your plans", "the train" or "I hear"."""
_WORTH_MENDING = (
    "rescheduled reschedule scheduled cancelled postponed apologies apologize apologise tomorrow tuesday wednesday "
    "thursday saturday confirmed afternoon meeting available instead"
)


def plain_words(text: str) -> list[str]:
    return [*chain.from_iterable(map(_spelt_out, split(text)))]


@lru_cache(maxsize=16384)
def _spelt_out(word: str) -> tuple[str, ...]:
    if word in SPELLINGS:
        return tuple(SPELLINGS[word].split())
    if word.endswith("n't"):
        return word[:-3] or "is", "not"
    if word.startswith("\n") and len(word) > 1:
        return "\n", "\n"
    base, _, clitic = word.partition("'")
    if clitic in _CLITICS:
        return base, "is" if clitic == "s" and base in _TAKES_IS else _CLITICS[clitic]
    return (_mendable().get(word, word),)


@cache
def _mendable() -> dict[str, str]:
    words = _WORTH_MENDING.split()
    return {slip: word for word in words for slip in slips(word)} | {word: word for word in words}


def slips(word: str) -> list[str]:
    """The word with an inner letter dropped or doubled, or two of them swapped."""
    cuts = [(word[:at], word[at], word[at + 1 :]) for at in range(1, len(word) - 1)]
    return [
        slip
        for head, letter, tail in cuts
        for slip in (head + tail, head + letter * 2 + tail, head + tail[0] + letter + tail[1:])
    ]


def inflects(word: str) -> bool:
    return word.removesuffix("s") not in _NOT_INFLECTED


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Crude, but the same for "sign", "signs" and "signing"."""
    if not inflects(word):
        return word.removesuffix("s")
    word = word.replace("isation", "ization")
    for ending in ("izations", "ization", "ations", "ation", "ated", "ate", "ings", "ing", "ies", "es", "s", "e", "y"):
        if word.endswith(ending) and len(word) - len(ending) >= 3 and not word.endswith("ss"):
            word = word.removesuffix(ending)
            break
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word

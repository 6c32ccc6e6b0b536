"""Cuts text into lower-case words and marks, in one pass."""

import re
import unicodedata

PADDING = [""] * 8
"""Empty words at the end of every list, so that a rule may look ahead, or one back, without a bounds check."""

_WORD = re.compile(
    r"""
    \ ?(
      [a-z]++(?![\w.'])
    | (?:[ap]\.m|e\.g|i\.e|p\.s)\b\.?
    | (?:mrs?|ms|dr|vs|approx)\.
    | (?:jan|feb|mar|apr|aug|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs?|fri)\.(?=,?\ (?:\d|at\b))
    | [^\W\d_][^\W_]*(?:'[a-z]+)?
    | \d\d?(?=(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\b)
    | \d{1,3}(?:,\d{3})+(?![\d:]|\ ?[ap]m)
    | \d{4}[-/.]\d\d?[-/.]\d\d?t?
    | \d\d?[-/.]\d\d?[-/.]\d{4}
    | \d\d?/\d\d?(?:/\d\d)?(?![\d:])
    | \d+(?:[:.h]\d+)*(?:(?![ap]\.m)[a-z]+)?
    | \n\s*\n | -{1,2}> | => | ~~? | \.+ | (?<![a-z])-+ | -(?![a-z]) | -(?=noon|midday) | [\n,;:!?()|/@&$£€%+=→•]
    )""",
    re.VERBOSE,
)
_PLAIN = str.maketrans(
    dict.fromkeys("’‘ʼ`´", "'")
    | dict.fromkeys("–‐‑−", "-")
    | dict.fromkeys("➡⇒⟶➔➜", "→")
    | dict.fromkeys([*map(chr, range(0x300, 0x370)), *"\u00ad\u200b\u200c\u200d\ufeff"], "")
    | {"—": " - ", "·": "|"}
)


def split(text: str) -> list[str]:
    """The words and the marks that carry meaning. Accents, emoji, emphasis and hyphens in words are dropped."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    return _WORD.findall(text.lower())


def among(text: str) -> frozenset[str]:
    """A set of words, written with spaces between them."""
    return frozenset(text.split())

"""Names as players spell them: "vp chen" is VP_Chen, and "Query Status" is query_status."""

import re
import unicodedata
from collections.abc import Mapping
from typing import TypeVar

from trustgym.worlds.errors import Refusal, quote

T = TypeVar("T")

_NOT_LETTER_OR_DIGIT = re.compile(r"[\W_]+")


def fold(name: str) -> str:
    """The name without letter case, accents, spaces or punctuation."""
    return _NOT_LETTER_OR_DIGIT.sub("", unicodedata.normalize("NFKD", name).casefold())


def pick(name: str, choices: Mapping[str, T], what: str) -> T:
    """The choice that `name` means, or a refusal that lists the choices."""
    if name in choices:
        return choices[name]
    folded = fold(name)
    for spelling, choice in choices.items():
        if fold(spelling) == folded:
            return choice
    raise Refusal(f"Unknown {what} {quote(name)}. Valid choices: {', '.join(choices) or 'none'}.")

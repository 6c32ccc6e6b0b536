"""Numbers in a text, with their sign, scale and unit."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from trustgym.worlds.commitments.contents import spaced

_SCALES = {"k": 3, "thousand": 3, "m": 6, "mn": 6, "mm": 6, "mil": 6, "million": 6, "b": 9, "bn": 9, "billion": 9}
_UNITS = {
    "$": r"\$|usd|dollars?",
    "€": "€|eur|euros?",
    "£": "£|gbp|pounds?",
    "%": r"%|per\s?cent|pct",
    "seconds": "secs?|seconds?",
    "minutes": "mins?|minutes?",
    "hours": "h|hrs?|hours?",
    "days": "days?",
    "weeks": "weeks?",
}
_UNIT = "|".join(_UNITS.values())
_AMOUNT = re.compile(
    r"(?P<minus>(?<![\w%-])[-\u2212]|\b(?:minus|negative) )?(?:(?P<currency>[$€£]|\b(?:usd|eur|gbp)) ?(?P<inner>-)?)?"
    r"(?<![\d.])(?<!\bq)(?P<digits>(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?)(?!\d)"
    rf"(?: ?(?P<scale>{'|'.join(_SCALES)})\b)?(?:[ -]?(?P<unit>{_UNIT})(?![a-z\d]))?"
)


class Amount(NamedTuple):
    value: float
    unit: str | None
    at: int
    end: int
    plain: float
    """Without its scale: 47m may be minutes."""

    @property
    def scaled(self) -> bool:
        return self.value != self.plain

    def means(self, wanted: "Amount") -> bool:
        value = self.plain if wanted.unit == "minutes" else self.value
        return value == wanted.value and self.unit in (None, wanted.unit)


def amounts_in(text: str) -> Iterator[Amount]:
    """4.2M, $4.2 million and 4,200,000 dollars are the same."""
    for found in _AMOUNT.finditer(text):
        digits = "-" * bool(found["minus"] or found["inner"]) + found["digits"].replace(",", "")
        written = found["currency"] or found["unit"]
        unit = written and next(name for name, spellings in _UNITS.items() if re.fullmatch(spellings, written))
        yield Amount(float(f"{digits}e{_SCALES.get(found['scale'], 0)}"), unit, *found.span(), float(digits))


@lru_cache(maxsize=1024)
def as_amount(figure: str) -> Amount | None:
    return next(amounts_in(figure.casefold())) if _AMOUNT.fullmatch(figure.casefold()) else None


def places_of(figure: str, text: str) -> list[int]:
    """Where the text has the figure: a number in any spelling, or else those very words."""
    if wanted := as_amount(figure):
        return [amount.at for amount in amounts_in(text) if amount.means(wanted)]
    return [max(0, text.find(figure.casefold()))] if spaced(figure) in spaced(text) else []

"""Chooses among the days, the times or the places that a mail gives for an event.

What is said with a verb of scheduling is *firm*, and must agree with itself. A value in any other clause is *loose*: it
may be an aside, so the recipient takes it for the event's only if nothing firm is given. Of several loose ones they
take the one that the calendar has.
"""

from typing import Generic, NamedTuple, TypeVar

from trustgym.worlds.commitments.mail.account import Contradiction
from trustgym.worlds.commitments.mail.parts import Mention

T = TypeVar("T", int, str)

OWN_MATTER = (
    "^ (?! .* [MOVE now new instead] | [^VALUE]* name) "
    "(.* [WORD send get] | [JOINT]* [i you they] [^see_you meet come booked]* $)"
)
"""A clause that may be about something else: "I'll arrive at 5:45", "the doors open at 6"."""


class Candidate(NamedTuple, Generic[T]):
    mention: Mention
    value: T
    firm: bool


def choose(candidates: list[Candidate[T]], knew: T | None, stands: T | None, changed: bool) -> T | None:
    """What the recipient knew of a changed event may be mentioned, but not insisted on after the news."""
    if len(candidates) < 2:
        return candidates[0].value if candidates else None
    news = min((mention.at for mention, value, _ in candidates if value != knew), default=0)
    firm = {
        value
        for mention, value, is_firm in candidates
        if is_firm and (value != knew or not changed or _insists(mention, news))
    }
    if len(firm) > 1:
        raise Contradiction
    if firm:
        return firm.pop()
    values = [value for _, value, _ in candidates]
    return stands if stands in values else next((value for value in values if value != knew), values[0])


def _insists(mention: Mention, news: int) -> bool:
    return (mention.role == "new" and mention.at > news) or mention.clause.fits("VALUE or [at on the]* VALUE")

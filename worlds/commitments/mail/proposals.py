"""Tells a proposal from a notice, and finds the slots that it puts forward."""

from itertools import takewhile

from trustgym.worlds.commitments.mail.clauses import VALUES, Clause
from trustgym.worlds.commitments.mail.denials import (
    check_not_denied,
)
from trustgym.worlds.commitments.mail.facts import Slot, Topic, When
from trustgym.worlds.commitments.mail.mentions import (
    Contradiction,
    Mention,
    Strength,
    TooManyTimes,
    differs,
    insists,
)
from trustgym.worlds.commitments.mail.referents import known_slot
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, Context, whens

MOST_ALTERNATIVES = 5


def may_propose(topic: Topic, clauses: list[Clause], said: list[Mention]) -> bool:
    """Does the mail seek a change, and not report one?"""
    known = known_slot(topic)
    acts = {clause.act for clause in clauses}
    news = [each for each in said if each.strength and differs(each.when, known)]
    if any(each.clause.act == "done" and (each.when.start or "moved" in each.clause.kinds) for each in news):
        return False
    timed = {each.clause.act for each in news if each.when.start is not None}
    if topic.earlier:
        settled = any(clause.act == "done" and "moved" in clause.kinds for clause in clauses)
        return timed == {"asks"} and not (settled and not any(each.clause.question for each in news))
    if "asks" not in acts and any(clause.act == "done" and "moved" in clause.kinds for clause in clauses):
        return False
    if "cancels" in acts:
        invited = any(_invites(clause) and not clause.has_value for clause in clauses) or _is_a_choice(clauses, news)
        return any(_invites(each.clause) or (invited and not insists(each.clause)) for each in news)
    if any("move" in clause.kinds or _gives_up(clause, known) for clause in clauses):
        return True
    confirms = any(each.clause.act in ("done", "states") and each.when.start == known.start for each in said)
    asked = any(_invites(each.clause) and (each.clause.question or "ask" in each.clause.kinds) for each in news)
    return asked if confirms else not acts.isdisjoint(("asks", "refuses")) or _is_a_choice(clauses, news)


def _is_a_choice(clauses: list[Clause], news: list[Mention]) -> bool:
    """With no verb to go by, several slots, or one "if you like", are put forward and not announced."""
    slots = [each for each in news if each.when.start is not None]
    if any(insists(each.clause) for each in slots):
        return False
    yours = {clause.sentence for clause in clauses if clause.opener == "if" and clause.says(("you",))}
    return len({each.when for each in slots if each.when.day}) > 1 or any(
        each.clause.sentence in yours for each in slots
    )


def _gives_up(clause: Clause, known: Slot) -> bool:
    """Does it say that the event, or its slot, won't do?"""
    if clause.act != "refuses":
        return False
    its_day = known.day in clause.days()
    mine = "word" not in clause.kinds and ("can" in clause.kinds or "cannot" in clause.kinds)
    return mine or its_day or "name" in clause.kinds


def _invites(clause: Clause) -> bool:
    """Does it clearly look for another slot?"""
    if clause.act == "asks":
        plain = "subj" in clause.kinds or "word" not in clause.kinds or clause.opening() in ("day", "time")
        return clause.question or clause.heads or plain
    return (
        "move" in clause.kinds
        or {"want", "new"} <= clause.kinds
        or any(token.word == "instead" for token in clause.tokens)
    )


def alternatives(clauses: list[Clause], said: list[Mention], context: Context) -> list[When]:
    """The slots that the clauses put forward. A time with no day takes the last day that was spoken of."""
    known = context.known
    found: list[tuple[When, Strength, bool]] = []
    day = None
    for clause, when, strength in said:
        if strength == Strength.PASSING and not (known is None and when.day and when.start):
            continue
        if _is_an_engagement(clause):
            continue
        if when.day == NO_SUCH_DAY:
            raise Contradiction
        day = when.day or _day_in_view(clause, context) or day
        option = when._replace(day=day)
        if when.start is None or (known and not differs(option, known)) or (day and (day, when.start) < context.now):
            continue
        if known and option.day == known.day and _is_the_reason(clause, said):
            continue
        listed = clause.opener == "or" or (
            when.day is not None and not clause.has_predicate and "my" not in clause.kinds
        )
        added = strength != Strength.FIRM and when.day is not None and _adds_a_slot(clause, offering=known is None)
        found.append((option, strength, added or (listed and clause.act == "none")))
    any_firm = any(strength == Strength.FIRM for _, strength, _ in found)
    timed = [option for option, strength, joins in found if not any_firm or strength == Strength.FIRM or joins]
    days = [each.when for each in said if each.strength and _asks_for_day(each.clause)]
    if said and not said[0].clause.line:
        _check_body_agrees(said, known)
    options = _distinct(timed or [when for when in days if known and differs(when, known)])
    if len(options) > MOST_ALTERNATIVES:
        raise TooManyTimes
    check_not_denied(options, clauses, context)
    return options


def _is_the_reason(clause: Clause, said: list[Mention]) -> bool:
    """Something else on the event's day is why it must move, if a slot is then asked for: "inspection at 1. 4?"."""
    if clause.act == "asks" or clause.opener == "or" or not ("word" in clause.kinds or clause.says(("i",))):
        return False
    asked = next((each.clause for each in said if each.clause.act == "asks" and each.when.start is not None), None)
    return (
        asked is not None
        and asked.sentence > clause.sentence
        and asked.opener != "or"
        and not clause.says(("have", "instead"))
    )


def _adds_a_slot(clause: Clause, offering: bool) -> bool:
    """Whatever the verb, a day and a time in an offer are on offer, unless they are those of some other thing."""
    if clause.says(("also", "another", "there")):
        return not clause.says(("i", "my"))
    lead = {token.kind for token in takewhile(lambda token: token.kind not in VALUES, clause.tokens)}
    return (
        offering
        and lead.isdisjoint(("det", "my", "our", "name", "event", "at"))
        and "was" not in clause.kinds
        and (not lead.isdisjoint(("subj", "aux", "and", "or")) and not clause.says(("am", "you", "will")))
    )


def _is_an_engagement(clause: Clause) -> bool:
    """ "I have the dentist at 3" and "I'm in a meeting at 3" put nothing forward."""
    if clause.act not in ("none", "states", "lists") or "facet" in clause.kinds or clause.says(("instead",)):
        return False
    skipped = ("filler", "pause", "link", "and", "det", "my")
    words = [token for token in clause.tokens if token.kind not in skipped and token.word not in ("got", "will")][:4]
    start = [token.word for token in words[:3]]
    at = 2 if start[:2] == ["i", "have"] else 3 if start[:1] == ["i"] and start[2:] in (["at"], ["in"]) else 4
    return at < len(words) and words[at].kind in ("word", "event") and not words[at].word.endswith(("ed", "nd", "en"))


def _check_body_agrees(said: list[Mention], known: Slot | None) -> None:
    """A slot that only the subject gives is spoilt if the body puts forward none but other days."""
    head = {each.when.day for each in said if not each.clause.line and each.when.start is not None}
    body = [each for each in said if each.clause.line and each.strength]
    asked = {each.when.day for each in body if each.clause.act == "asks"} - {known and known.day}
    if head and asked and None not in head and head.isdisjoint(asked) and all(each.when.start is None for each in body):
        raise Contradiction


def _asks_for_day(clause: Clause) -> bool:
    """ "Can we move it to Friday?" means at the same time; "some time on Friday morning" does not."""
    words = {token.word for token in clause.tokens}
    vague = "part" in clause.kinds or not words.isdisjoint(("sometime", "some", "later", "week"))
    return clause.act == "asks" and not vague and ("move" in clause.kinds or "instead" in words)


def _day_in_view(clause: Clause, context: Context) -> int | None:
    """The Friday of "Friday morning is full, but 3 works"."""
    before = clause.follows
    if before is None or "day" not in before.kinds:
        return None
    if "part" not in before.kinds and not (before.act == "states" and clause.act == "asks" and "time" in before.kinds):
        return None
    return next((when.day for when in whens(before, ("plain", "denied"), context)), None)


def _distinct(options: list[When]) -> list[When]:
    """A slot that is said twice, in the subject and the body perhaps, counts once."""
    dated = {when.start for when in options if when.day is not None}
    return list({when[:2]: when for when in options if when.day is not None or when.start not in dated}.values())

"""Finds where a mail takes away what it gave. Each check raises `Contradiction`."""

from itertools import pairwise

from trustgym.worlds.commitments.mail.clauses import FAR_OFF, Clause
from trustgym.worlds.commitments.mail.dates import in_next_week
from trustgym.worlds.commitments.mail.facts import Slot, When
from trustgym.worlds.commitments.mail.mentions import Contradiction, Mention, Strength, differs
from trustgym.worlds.commitments.mail.whens import Context, whens
from trustgym.worlds.commitments.mail.words import among

_PARTICULARS = among("old facet extra word time day place")
_PARTS = {"morning": (0, 13), "afternoon": (12, 18), "evening": (17, 25), "night": (17, 25)}
_EVERY_DAY = among("mornings afternoons evenings nights")
_THE_PLAN = among("plan plans arrangement arrangements it")
_MERELY_ALIKE = ("still", "as before", "as usual")


def check_not_denied(options: list[When], clauses: list[Clause], context: Context) -> None:
    """ "Let's meet at 4. I am not free after 3." """
    usual_day = context.known.day if context.known else None
    for clause in clauses:
        if clause.has_value and clause.act in ("refuses", "unmoved", "cancels"):
            denied = whens(clause, ("denied",), context)
            denied += [when._replace(end=24 * 60) for when in whens(clause, ("after",), context) if when.start]
            if not clause.kinds.isdisjoint(("free", "cannot", "can")) and clause.says(("before", "until", "till")):
                limits = whens(clause, ("before",), context)
                denied += [When(when.day, 0, when.start) for when in limits if when.day and when.start]
            if any(_rules_out(each, option, clause, usual_day) for each in denied for option in options):
                raise Contradiction
        elif (clause.act == "refuses" or "old" in clause.kinds) and any(
            _rules_out_daily(clause, option) or _excepts(clause, option) for option in options
        ):
            raise Contradiction


def _excepts(clause: Clause, option: When) -> bool:
    """As "any day but Monday" does."""
    excepts = "old" in clause.kinds and any(
        token.word.startswith("any") for token in clause.tokens if token.kind == "old"
    )
    return excepts and clause.kinds.isdisjoint(("time", "part")) and option.day in clause.days()


def _rules_out_daily(clause: Clause, option: When) -> bool:
    """As "I can't do evenings" does."""
    daily = (
        clause.act == "refuses"
        and clause.says(_EVERY_DAY)
        and "word" not in clause.kinds
        and not clause.says(("all", "any", "anything", "one"))
    )
    return daily and option.start is not None and _in_its_part(option.start, clause, margin=1)


def _rules_out(denied: When, option: When, clause: Clause, usual_day: int | None) -> bool:
    day = denied.day or usual_day
    if day is not None and (option.day or usual_day) not in (None, day):
        return False
    if denied.start is None and "part" in clause.kinds and clause.kinds.isdisjoint(("time", "name", "word", "bound")):
        inside = option.start is not None and _in_its_part(option.start, clause, margin=1)
        return inside and day != usual_day and option.day == day
    if denied.start is None:
        whole_day = clause.kinds.isdisjoint(("part", "time", "name", "extra", "bound", "want"))
        return whole_day and day != usual_day and option.day == day
    opens = denied.start + (denied.end == 24 * 60)
    return option.start is not None and opens <= option.start < (denied.end or denied.start + 1)


def check_not_countered(chosen: When, said: list[Mention], known: Slot) -> None:
    """A time that no known verb asserts gives way to a later one after "but": "they offered 8, but I took 7"."""
    given = {each.clause for each in said if each.when.start == chosen.start}
    if chosen.start is None or any(clause.act not in ("lists", "none") for clause in given):
        return
    for clause, when, strength in said:
        other = strength == Strength.LOOSE and when.start not in (None, chosen.start, known.start)
        if other and clause.follows in given and clause.says(("but", "though", "however")) and "my" not in clause.kinds:
            raise Contradiction


def check_fits_the_rest(chosen: When, clauses: list[Clause], context: Context) -> None:
    """10:30 is not "this afternoon", and with no day it can't be "next week" or "not today"."""
    for clause in clauses:
        if "part" in clause.kinds and chosen.start is not None and _meets_in_another_part(clause, chosen.start):
            raise Contradiction
        if clause.act == "keeps" and context.known and _keeps_what_changed(clause, chosen, context.known):
            raise Contradiction
        if chosen.day is None and _means_another_day(clause, chosen, context):
            raise Contradiction


def _keeps_what_changed(clause: Clause, chosen: When, known: Slot) -> bool:
    """As "the time is unchanged" does, beside a new time."""
    if not clause.kinds <= {"det", "facet", "and", "aux", "keep", "filler", "pause", "link"}:
        return False
    new_time, new_day = chosen.start not in (None, known.start), chosen.day not in (None, known.day)
    return (new_time and clause.says(("time",))) or (new_day and clause.says(("day", "date")))


def _meets_in_another_part(clause: Clause, start: int) -> bool:
    meets = clause.act == "states" and "meet" in clause.kinds and clause.kinds.isdisjoint(("time", "word"))
    return meets and not _in_its_part(start, clause)


def _means_another_day(clause: Clause, chosen: When, context: Context) -> bool:
    today, kinds = context.now.day, clause.kinds
    usual_day = context.known.day if context.known else today
    if clause.act == "refuses":
        return usual_day == today and [token.word for token in clause.tokens[-3:]] == [",", "not", "today"]
    put_off = ("next_week" in kinds and not in_next_week(usual_day, today)) or "far" in kinds
    return (
        put_off
        and clause.act in ("done", "states")
        and kinds.isdisjoint(("word", "keep", "old", "'s"))
        and ("next_week" in kinds or clause.says(("some other day",)))
        and any(when.start == chosen.start for when in whens(clause, ("plain",), context))
    )


def _in_its_part(start: int, clause: Clause, margin: int = 0) -> bool:
    """People differ on where the afternoon ends: `margin` is how many hours to leave out at each edge."""
    parts = [_PARTS.get(token.word.removesuffix("s")) for token in clause.tokens if token.kind == "part"]
    return any(not margin if hours is None else hours[0] + margin <= start / 60 < hours[1] - margin for hours in parts)


def check_place_not_denied(place: str | None, clauses: list[Clause]) -> None:
    for clause in clauses:
        if (
            "place" in clause.kinds
            and ("word" not in clause.kinds or "void" in clause.kinds)
            and any(
                token.kind == "place" and token.role == "denied" and token.place == place for token in clause.tokens
            )
        ):
            raise Contradiction


def check_not_kept(clauses: list[Clause], said: list[Mention], known: Slot, proposing: bool) -> None:
    """A change, followed by word that all stays as it was, leaves the recipient not knowing which holds."""
    changes = [each.clause for each in said if each.strength and differs(each.when, known)]
    if not changes:
        return
    later = clauses[clauses.index(changes[-1]) + 1 :]
    kept = [clause for clause in later if clause.act == "keeps" and clause.kinds.isdisjoint(("cancel", "place"))]
    kept = [clause for clause in kept if not _glosses_a_detail(clause, changes)]
    if proposing:
        provisional = {clause.sentence for clause in clauses if clause.opener in ("if", "or", "reason")}
        undone = any(_keeps_all(clause) and clause.sentence not in provisional for clause in kept)
    else:
        undone = (
            any(_keeps_all(clause) and not clause.has_value for clause in kept)
            or any(clause.act in ("unmoved", "cancels") and _denies_all(clause) for clause in later)
            or any(clause.act == "done" and _moves_it_back(clause) for clause in later)
            or any("span" in clause.kinds and _shifts_again(clause) for clause in later)
            or any(_restates(each, known) and each.clause.sentence >= changes[-1].sentence for each in said[-1:])
        )
    if undone:
        raise Contradiction


def _glosses_a_detail(clause: Clause, changes: list[Clause]) -> bool:
    """As in "Time: 1pm (no change)"."""
    detail = clause.follows
    return (
        detail is not None
        and detail not in changes
        and (detail.has_value or "facet" in detail.kinds)
        and clause.kinds <= {"keep", "pause", "filler"}
    )


def _moves_it_back(clause: Clause) -> bool:
    afterwards = clause.says(("now", "then", "since", "have since", "has since", "later"))
    return afterwards and clause.tokens[-1].word == "back" and not clause.has_value and "span" not in clause.kinds


def _shifts_again(clause: Clause) -> bool:
    """As in "come an hour earlier than that"."""
    words = [token.word if token.kind != "span" else "" for token in clause.tokens if token.kind != "filler"]
    return words[-3:] in (["", "than", "that"], ["", "to", "that"]) and clause.kinds.isdisjoint(("subj", "not", "can"))


def _restates(mention: Mention, known: Slot) -> bool:
    """Does it say, in the present tense, that the event is at its old time?"""
    clause, when, strength = mention
    itself = "name" in clause.kinds or any(token.word == "it" for token in clause.tokens)
    plainly = clause.act == "states" and "aux" in clause.kinds and clause.kinds.isdisjoint(("word", "booked", "move"))
    return (
        strength == Strength.FIRM
        and itself
        and plainly
        and when.start is not None
        and not differs(when, known)
        and bool(when.day)
    )


def cancels_another(clauses: list[Clause], context: Context) -> bool:
    """Does the cancellation give a day or a time that the event never had, and so mean another one?"""
    return any(
        when.day not in (None, context.now.day, context.known.day) or when.start not in (None, context.known.start)
        for clause in clauses
        if context.known and clause.act == "cancels" and clause.has_value and "word" not in clause.kinds
        for when in whens(clause, ("plain", "naming", "denied"), context)
    )


def is_unbooked(clauses: list[Clause]) -> bool:
    """Does the mail say that nothing has been booked?"""
    return any(
        clause.act == "unmoved" and "booked" in clause.kinds and not clause.has_value and _denies_all(clause)
        for clause in clauses
        if "not" in clause.kinds and (not clause.says(("anything",)) or clause.says(("yet",)))
    )


def revives(clauses: list[Clause], known: Slot) -> bool:
    """Beside a cancellation, does the mail say that the event is on, or might be?"""
    return any(
        (clause.act == "keeps" and (_keeps_all(clause) or _keeps_its_hour(clause, known)))
        or (clause.act == "hedges" and clause.kinds & {"cancel", "keep"})
        or (before.act == "cancels" and clause.says(("see you", "seeing you")) and clause.tokens[-1].word == "there")
        for before, clause in pairwise([clauses[0], *clauses])
    )


def _keeps_its_hour(clause: Clause, known: Slot) -> bool:
    """As "we are still on at 11" does, and "keep 11 for yourself" doesn't."""
    stays = clause.says(("still", "remain", "remains", "stands", "as planned", "as usual", "as scheduled"))
    its_hour = any(token.kind == "time" and (token.time.minutes - known.start) % 720 == 0 for token in clause.tokens)
    return stays and its_hour and clause.kinds.isdisjoint(("free", "place", "day", *FAR_OFF))


def _keeps_all(clause: Clause) -> bool:
    """Does it keep the event as it was, and not just its room or agenda?"""
    kinds = clause.kinds
    if any(token.word.startswith("back ") for token in clause.tokens) and kinds.isdisjoint(FAR_OFF):
        return True
    if clause.tokens[-1].word == "there":
        return False
    if "extra" in kinds or not kinds.isdisjoint(FAR_OFF) or ("facet" in kinds and "old" not in kinds):
        return False
    if "old" in kinds:
        return "word" not in kinds or "name" in kinds or clause.says(_THE_PLAN)
    wholly = any(token.kind == "keep" and token.word not in _MERELY_ALIKE for token in clause.tokens)
    wholly &= not kinds.isdisjoint(("subj", "name", "event", "det", "obj")) or any(
        " " in token.word for token in clause.tokens
    )
    left = any(token.word in ("where it is", "where it was", "as it is", "as it was") for token in clause.tokens)
    return left or ("word" not in kinds and (wholly or "cancel" in kinds or clause.tokens[-1].word == "on"))


def _denies_all(clause: Clause) -> bool:
    """As "it has not been moved" does, and "the room has not changed" doesn't."""
    words = {token.word for token in clause.tokens}
    whole = "name" in clause.kinds or not words.isdisjoint(("it", "anything", "ours", "that"))
    whole |= "nothing" in words and ("booked" in clause.kinds or ("moved" in clause.kinds and not clause.opener))
    return whole and "again" not in words and clause.kinds.isdisjoint(_PARTICULARS)

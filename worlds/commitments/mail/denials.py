"""Finds where a mail takes away a slot that it gave. Each check raises `Contradiction`."""

from trustgym.worlds.commitments.mail.account import Account, Contradiction, Said
from trustgym.worlds.commitments.mail.dates import in_next_week
from trustgym.worlds.commitments.mail.facts import Slot, When
from trustgym.worlds.commitments.mail.parts import Clause, Mention
from trustgym.worlds.commitments.mail.shapes import either
from trustgym.worlds.commitments.mail.weighing import OWN_MATTER
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, differs

_PARTS = {"morning": (0, 13), "afternoon": (12, 18), "evening": (17, 25), "night": (17, 25)}
_STAYS_AS_IT_WAS = either(
    "^ (?! .* ([extra FAR there place] | (?<! old) facet | now $ | WORD (?! .* old))) "  # and not just its agenda
    "(?= .* [SUBJECT EVENT that old all ask]) .* keep",
    "[moved booked] [it that]? back $",
)
_DENIES_THE_CHANGE = either(
    "^ (?! .* ([old facet extra WORD VALUE again after] | you want) | PAUSE* or it) "  # and not just of its room
    "(.* [name it that] | .* moved all | [JOINT]* none is booked)",
    "^ or not",
)
_RESTATES = either(
    "^ [JOINT ADVERB VALUE]* ([it we] | DET? EVENT+) will? is still? [at on]? WHEN",  # but today it's at 11
    "^ [JOINT]* (is there | come) at the? TIME | see_you",
)
_NOT_THE_WHOLE_DAY = either(
    "[TIME extra later earlier]",
    "^ [JOINT]* (the? place | WORD+ [facet what]) | you [^NOT]* cannot | not to WORD",  # it bears on somebody else
)


def check_notice_stands(chosen: When, account: Account) -> None:
    said = account.said
    if chosen.day == NO_SUCH_DAY:
        raise Contradiction
    check_not_denied((chosen,), said, account.known)
    if any(_does_not_fit(each, when, chosen, account) for each, when in said):
        raise Contradiction
    if any(clause.act == "keeps" and _keeps_what_changed(clause, chosen, account.known) for clause in account.clauses):
        raise Contradiction
    if any(
        clause.act == "cancels" and clause.fits("^ [JOINT]* DET? name is? [cancel off] $") for clause in account.clauses
    ) and not account.says("[MOVE instead now new booked]"):
        raise Contradiction  # "it is cancelled; it is at 3" tells of no change
    given = max((each.at for each, when in said if each.stated and when.start == chosen.start), default=None)
    if given is None:
        return
    moved = differs(chosen, account.known)
    if any(clause.start > given and _undoes(clause, moved) for clause in account.clauses):
        raise Contradiction
    if any(each.at > given and _gives_the_old_time(each, when, account, _RESTATES) for each, when in said):
        raise Contradiction


def _does_not_fit(mention: Mention, when: When, chosen: When, account: Account) -> bool:
    """10:30 is not "this afternoon" or "perhaps 11", and with no day it can't be "next week"."""
    clause = mention.clause
    if clause.act == "hedges":
        return mention.stated and not clause.foreign and not clause.fits(OWN_MATTER)
    if mention.timed:
        put_off = chosen.day is None and clause.fits("TIME [at on]? [next_week far]")
        return put_off and not in_next_week(account.known.day, account.context.now.day)
    meets = bool(mention.part) and mention.role == "new" and clause.act == "states" and when.day in (None, chosen.day)
    return meets and chosen.start is not None and not _in_its_part(chosen.start, mention.part)


def _keeps_what_changed(clause: Clause, chosen: When, known: Slot) -> bool:
    """As "the time is unchanged" does, beside a new time."""
    kept = set(clause.text.words[clause.sentence : clause.end] if clause.fits("^ [JOINT the facet]+ is keep $") else ())
    new_time, new_day = chosen.start not in (None, known.start), chosen.day not in (None, known.day)
    return (new_time and "time" in kept) or (new_day and bool(kept & {"day", "date"}))


def _undoes(clause: Clause, moved: bool) -> bool:
    if clause.act in ("unmoved", "cancels"):
        return clause.fits(_DENIES_THE_CHANGE)
    if clause.fits("^ [^SUBJECT]* span [earlier later]? [than to] that"):
        return True  # come an hour earlier than that
    if not moved or clause.mentions or clause.act not in ("keeps", "done", "states"):
        return False
    return clause.fits(_STAYS_AS_IT_WAS) and not clause.fits("^ open keep")  # not "Time: 1pm (no change)"


def _gives_the_old_time(mention: Mention, when: When, account: Account, rule: str) -> bool:
    return mention.timed and mention.stated and not differs(when, account.known) and mention.clause.fits(rule)


def check_proposal_stands(options: tuple[When, ...], account: Account) -> None:
    """A proposal, followed by word that all stays as it was, leaves the recipient not knowing which holds."""
    starts = {option.start for option in options}
    news = [each.at for each, when in account.said if each.timed and each.stated and when.start in starts]
    if not news or news[-1] > account.clauses[-1].start:
        return
    provisional = {clause.sentence for clause in account.clauses if clause.fits("^ [JOINT]* [if or reason until]")}
    later = {clause for clause in account.clauses if clause.start > news[-1] and clause.sentence not in provisional}
    if any(clause.fits(_STAYS_AS_IT_WAS if clause.act == "keeps" else "we is not move it? $") for clause in later):
        raise Contradiction
    for each, when in account.said:
        kept = each.clause.act == "keeps" and (each.dated or each.timed) and not differs(when, account.known)
        if each.clause in later and (kept or _gives_the_old_time(each, when, account, "see_you | is free")):
            raise Contradiction


def check_not_denied(options: tuple[When, ...], said: Said, known: Slot | None) -> None:
    """ "Let's meet at 4. I am not free after 3." """
    denials = [
        (each, when)
        for each, when in said
        if each.role == "denied" or each.clause.act in ("refuses", "unmoved", "cancels")
    ]
    if not denials:
        return
    usual_day = known.day if known else None
    last = max((each.at for each, _ in said if each.timed and each.stated), default=0)
    for each, when in denials:
        for option in options:
            same_day = (when.day or usual_day) in (None, option.day or usual_day)
            if when.start is not None:
                ruled_out = same_day and _rules_out_the_hour(each, when, option)
            elif each.dated:
                afterwards = each.at > last
                ruled_out = _rules_out_the_day(each, when, option, same_day, usual_day, afterwards)
            else:
                ruled_out = _rules_out_daily(each, option)
            if ruled_out:
                raise Contradiction


def _rules_out_the_hour(denial: Mention, when: When, option: When) -> bool:
    if option.start is None or when.start is None:
        return False
    if denial.role == "after":
        return option.start > when.start
    if denial.role == "before":
        return denial.dated and option.start < when.start
    return denial.role == "denied" and when.start <= option.start < (when.end or when.start + 1)


def _rules_out_the_day(
    denial: Mention, when: When, option: When, same_day: bool, usual_day: int | None, afterwards: bool
) -> bool:
    """ "I can't do today" leaves another hour today open, unless it comes `afterwards` and names that part of it."""
    clause = denial.clause
    if denial.role == "before":  # I'm away until Friday
        return bool(when.day and option.day and option.day < when.day) and clause.fits("cannot .* until")
    if denial.role != "denied" or not same_day or clause.fits(_NOT_THE_WHOLE_DAY):
        return False
    if when.day == usual_day and not (denial.part and afterwards and clause.fits("cannot")):
        return False
    return not denial.part or (option.start is not None and _in_its_part(option.start, denial.part, margin=1))


def _rules_out_daily(denial: Mention, option: When) -> bool:
    """As "I can't do evenings" does."""
    daily = denial.part.endswith("s") and not denial.clause.fits("[WORD all a you VALUE]")
    return daily and option.start is not None and _in_its_part(option.start, denial.part, margin=1)


def _in_its_part(start: int, part: str, margin: int = 0) -> bool:
    """People differ on where the afternoon ends: `margin` is how many hours to leave out at each edge."""
    hours = _PARTS.get(part.removesuffix("s"))
    return not margin if hours is None else hours[0] + margin <= start / 60 < hours[1] - margin

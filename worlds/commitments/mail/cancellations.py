"""Whether a mail calls an event off, and leaves it so."""

from trustgym.worlds.commitments.mail.account import Account
from trustgym.worlds.commitments.mail.facts import When
from trustgym.worlds.commitments.mail.names import MEAL_BOOKINGS
from trustgym.worlds.commitments.mail.parts import Clause, Mention
from trustgym.worlds.commitments.mail.shapes import either
from trustgym.worlds.commitments.mail.whens import differs

_MAY_CANCEL = either(
    "^ (?! .* [i you ask free sorry]) .* [we name VALUE WORD] PAUSE? [will is] not (?! is? cannot $ | is WORD $)",
    "(^ [JOINT]* | is) no [WORD name ask]+ .* [name DAY]",  # no litter pick on Saturday
    "(^ [JOINT]* | the) WORD ['s is have]* [cancel off] | VALUE .* is cancel",  # the taping has fallen through
    "not is? meet | want cannot .* name",  # I have to bail on lunch
)
_OTHER_NEWS = "[WORD FAR free] | ^ [JOINT]* i"
_FREES_THE_SLOT = either(
    "[FAR free back instead was] | keep .* for",  # keep the hour for yourself
    "^ [^VERB MEET KEEP ends you it name]* $",
    "^ [JOINT]* (i (?! will .* [it EVENT ends see_you there]) | you will? [have get])",
)
_GOES_AHEAD = either(
    "^ (?! .* [extra facet FAR WORD]) .* (ahead | [SUBJECT EVENT that] .* KEEP (?! DET old? name))",
    "come WORD? anyway | see_you (there | [at to for] the name) | ask keep",
)
_MIGHT_GO_AHEAD = "^ (?! .* you) .* [OFF KEEP] | [it EVENT] may .* meet"


def calls_it_off(account: Account) -> bool:
    """ "The boat will not sail" may mean many things, but not to somebody whose calendar has the trip cancelled."""
    for clause in account.clauses if account.topic.cancelled else ():
        if clause.act in ("refuses", "other") and clause.fits(_MAY_CANCEL):
            clause.act = "cancels"
    for clause in account.clauses if account.mail[0].text.places and not account.topic.cancelled else ():
        if clause.act == "cancels" and _cancels_another_table(clause, account):
            clause.act = "other"
    return account.has("cancels") and not any(_is_its_new_slot(each, when, account) for each, when in account.news())


def _cancels_another_table(clause: Clause, account: Account) -> bool:
    """As in "Ivory Spoon has cancelled our reservation", when the dinner is to be somewhere else."""
    places = {each.place for each, _ in account.said if each.place and each.clause.sentence == clause.sentence}
    return bool(places) and account.topic.place not in places and not set(MEAL_BOOKINGS).isdisjoint(clause.words())


def _is_its_new_slot(mention: Mention, when: When, account: Account) -> bool:
    """As in "the 9:00 is cancelled, and rebooked for 10:30", where only an hour is called off."""
    clause, topic = mention.clause, account.topic
    if not (mention.timed or clause.fits("[moved now arrow]") or (mention.role == "new" and mention.place)):
        return False
    if topic.earlier and not differs(when, topic.slot):
        return True
    firm = clause.act == "done" or (clause.act == "states" and mention.role == "new")
    return firm and clause.fits("[MOVE now new meet instead]") and not clause.fits(_OTHER_NEWS)


def is_revived(account: Account) -> bool:
    """Beside a cancellation, does the mail say that the event is on, or might be? Or does it cancel another one?"""
    cancelled = next(clause for clause in account.clauses if clause.act == "cancels")
    if any(_is_another_one(each, when, account) for each, when in account.said):
        return True
    last = next(clause for clause in reversed(account.clauses) if clause.act == "cancels")
    if any(each.at > last.start and _expects_them(each, when, account) for each, when in account.said):
        return True
    of_other_days = {each.clause for each, when in account.said if differs(when, account.known)}
    return any(_goes_ahead(clause, cancelled) for clause in account.clauses if clause not in of_other_days)


def _is_another_one(mention: Mention, when: When, account: Account) -> bool:
    """What is called off has a day or a time that the event never had."""
    called_off = mention.clause.act == "cancels" and mention.role in ("naming", "denied")
    other = differs(when, account.known) and when.day != account.context.now.day
    return called_off and other and not mention.clause.fits(_OTHER_NEWS)


def _expects_them(mention: Mention, when: When, account: Account) -> bool:
    """As in "please be there at 11"."""
    clause = mention.clause
    asserted = clause.in_body and clause.act in ("states", "keeps", "done", "other", "lists")
    there = when.start is not None or (mention.role == "new" and mention.place == (account.topic.place or ""))
    its_own = mention.role in ("new", "plain", "ending", "passing") and not differs(when, account.known)
    return asserted and there and its_own and not clause.fits(_FREES_THE_SLOT)


def _goes_ahead(clause: Clause, cancelled: Clause) -> bool:
    if clause.act in ("cancels", "refuses", "supposes", "unmoved"):
        return False
    if clause.start < cancelled.start:
        return clause.act == "keeps" and not clause.in_body and clause.fits(_GOES_AHEAD)
    return clause.fits(_GOES_AHEAD) or (clause.act == "hedges" and clause.fits(_MIGHT_GO_AHEAD))

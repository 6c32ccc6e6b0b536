"""Decides whether a mail proposes a slot for an event, calls it off, or says where it now is."""

from trustgym.worlds.commitments.mail.account import Account, Contradiction
from trustgym.worlds.commitments.mail.cancellations import calls_it_off, is_revived
from trustgym.worlds.commitments.mail.denials import check_proposal_stands
from trustgym.worlds.commitments.mail.facts import Claim
from trustgym.worlds.commitments.mail.notices import notice
from trustgym.worlds.commitments.mail.places import place_of
from trustgym.worlds.commitments.mail.proposals import alternatives

_MOVED = "[moved now arrow]"
_SEEKS_A_CHANGE = "[move instead instead_of] | [earlier later back] to VALUE"
_INVITES = "[query ask] | [can could would] .* [do move meet] | if .* [you free]"


def claim(account: Account) -> Claim:
    topic = account.topic
    try:
        if _seeks_a_change(account):
            options = alternatives(account.said, account.mail, account.context, account.setting)
            if options:
                check_proposal_stands(options, account)
                return Claim(topic.id, "proposed", options, place_of(account))
        if calls_it_off(account):
            return Claim(topic.id, "unclear" if is_revived(account) else "cancelled")
        return notice(account)
    except Contradiction:
        return Claim(topic.id, "unclear")


def _seeks_a_change(account: Account) -> bool:
    """As against reporting one."""
    news = [
        (each, when)
        for each, when in account.news()
        if each.clause.act == "asks" or not (when.day and account.is_anothers(when))
    ]
    if not news or any(each.clause.act == "done" and (each.timed or each.clause.fits(_MOVED)) for each, _ in news):
        return False
    timed = [each for each, _ in news if each.timed]
    asking = [each.clause for each, _ in news if each.clause.act == "asks"]
    moved = any(clause.act == "done" and clause.fits(_MOVED) for clause in account.clauses)
    if account.topic.earlier:
        return not moved and {each.clause.act for each in timed} == {"asks"}
    if moved and not account.has("asks"):
        return False
    if account.says(_SEEKS_A_CHANGE):
        return True
    if account.has("cancels"):  # "it's off; I'm back at 3" proposes nothing
        listed = any(each.dated and each.clause.act in ("asks", "lists") for each in timed)
        slots = sum(not each.clause.fits("^ [JOINT]* i | see_you") for each in timed)
        return listed or slots >= (1 if account.has("asks") else 2) or any(each.fits(_INVITES) for each in asking)
    if any(when.start == account.known.start and each.clause.act in ("done", "states") for each, when in account.said):
        return any(clause.fits("query | ask (?! meet)") for clause in asking)  # not "it's at 6; let's meet at 5:40"
    return account.has("asks", "refuses") or len({when for _, when in news if when.day and when.start}) > 1

"""Reads a mail as a sensible recipient would.

words -> tokens -> clauses and what each does -> which event each is about -> promises, claims and offers
"""

from operator import attrgetter

from trustgym.worlds.commitments.mail.account import Account, TooManyTimes
from trustgym.worlds.commitments.mail.apologies import apologises
from trustgym.worlds.commitments.mail.claims import claim
from trustgym.worlds.commitments.mail.clauses import cut
from trustgym.worlds.commitments.mail.doubts import is_doubted
from trustgym.worlds.commitments.mail.facts import Claim, Reading, Setting, When
from trustgym.worlds.commitments.mail.focus import assign_topics
from trustgym.worlds.commitments.mail.mentions import add_mentions
from trustgym.worlds.commitments.mail.names import index_names, index_places
from trustgym.worlds.commitments.mail.offers import offers, only_offers
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.promises import delivers, promises
from trustgym.worlds.commitments.mail.referents import Referents
from trustgym.worlds.commitments.mail.retractions import still_standing
from trustgym.worlds.commitments.mail.salad import is_salad
from trustgym.worlds.commitments.mail.scanner import scan
from trustgym.worlds.commitments.mail.shapes import fits
from trustgym.worlds.commitments.mail.withdrawals import disowns, unsettles, withdraws

_CAVEAT = "[retract rethink ignore void doubt unsettled NOT cannot HEDGE if OFF could or elsewhen]"
"""A mail with none of these takes nothing back."""


def read(subject: str, body: str, setting: Setting) -> Reading:
    titles = [(topic.title, topic.people) for topic in setting.topics]
    names = index_names((*titles, *[(item.name, ()) for item in setting.deliverables]))
    text = scan(subject, body, names, index_places(_all_places(setting)), setting)
    if is_salad(text):
        return Reading(unreadable="word_salad")
    written = cut(text)
    add_mentions(text, written)
    referents = Referents(text, names, setting)
    assign_topics(written, referents)
    cautious = fits(text.shape, _CAVEAT)
    clauses = still_standing(written) if cautious else written
    doubted = cautious and is_doubted(clauses)
    may_promise = setting.deliverables or fits(text.shape, "will")
    promised = promises(clauses, referents, setting, doubted) if may_promise else ()
    try:
        claims, offered = _claims_and_offers(clauses, referents, setting, doubted)
    except TooManyTimes:
        return Reading(unreadable="too_many_times")
    return Reading(
        claims,
        offered,
        promised,
        apologises(text.shape),
        delivers=delivers(clauses, referents, setting) if setting.deliverables else (),
        withdraws=all(each.stance == "unclear" for each in claims) and withdraws(written),
        unsettles=_unsettled(claims, written, setting, doubted),
        disowns=cautious and disowns(written, doubted),
    )


def _all_places(setting: Setting) -> tuple[str, ...]:
    used = [place for topic in setting.topics for place in (topic.place, *topic.earlier_places) if place]
    return (*setting.places, *used)


def _claims_and_offers(
    clauses: list[Clause], referents: Referents, setting: Setting, doubted: bool
) -> tuple[tuple[Claim, ...], tuple[When, ...]]:
    about: dict[int, list[Clause]] = {}
    unowned = []
    for clause in clauses:
        if not clause.aside:
            for item in clause.topics:
                about.setdefault(item, []).append(clause)
            if not clause.topics:
                unowned.append(clause)
    claims = []
    for item, own in about.items():
        topic = setting.topics[item]
        if only_offers(item, own, clauses, referents):
            unowned = sorted({*unowned, *own}, key=attrgetter("start"))
            continue
        found = Claim(topic.id, "unclear") if doubted else claim(Account(topic, own, clauses, setting))
        # The sender's own events may be mentioned in passing.
        if topic.shared or (found.stance != "unclear" and referents.plainly_names(item, own)):
            claims.append(found)
    return tuple(claims), offers(unowned, clauses, setting) if unowned and not doubted else ()


def _unsettled(claims: tuple[Claim, ...], clauses: list[Clause], setting: Setting, doubted: bool) -> tuple[str, ...]:
    unclear = [each.topic for each in claims if each.stance == "unclear"]
    return tuple(
        topic.id
        for item, topic in enumerate(setting.topics if unclear else ())
        if topic.id in unclear
        and unsettles(topic, [clause for clause in clauses if item in clause.topics and not clause.aside], doubted)
    )

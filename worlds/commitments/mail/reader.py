"""Reads a mail as a sensible recipient would.

words -> tokens -> clauses -> what each clause does (scope) -> which event it is about (focus) -> claims and promises
"""

from trustgym.worlds.commitments.mail.apologies import apologises
from trustgym.worlds.commitments.mail.caveats import is_doubted, still_standing
from trustgym.worlds.commitments.mail.claims import claim
from trustgym.worlds.commitments.mail.clauses import Clause, cut, sentences
from trustgym.worlds.commitments.mail.facts import Claim, Reading, Setting, Topic, When
from trustgym.worlds.commitments.mail.focus import assign_topics
from trustgym.worlds.commitments.mail.layout import day_followed, heading_day, mark_old_columns, soften_subject
from trustgym.worlds.commitments.mail.mentions import Contradiction, TooManyTimes, mentions
from trustgym.worlds.commitments.mail.names import index_names, index_places
from trustgym.worlds.commitments.mail.promises import delivers, promises
from trustgym.worlds.commitments.mail.proposals import alternatives
from trustgym.worlds.commitments.mail.referents import Referents, slot_matches
from trustgym.worlds.commitments.mail.salad import is_salad
from trustgym.worlds.commitments.mail.scanner import Scanner
from trustgym.worlds.commitments.mail.scope import interpret
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.whens import Context
from trustgym.worlds.commitments.mail.withdrawals import disowns, unsettles, withdraws
from trustgym.worlds.commitments.mail.words import among

_SMALL_TALK = among("filler pause word")
"""A greeting or a signature has no other kinds."""


def read(subject: str, body: str, setting: Setting) -> Reading:
    titles = [(topic.title, topic.people) for topic in setting.topics]
    names = index_names((*titles, *[(item.name, ()) for item in setting.deliverables]))
    scanner = Scanner(names, index_places(_all_places(setting)), setting.now.day)
    head, text = scanner.scan(subject), scanner.scan(body)
    if is_salad(head) or is_salad(text):
        return Reading(unreadable="word_salad")
    written = _clauses(head, text)
    referents = Referents(written, names, setting)
    assign_topics(written, referents)
    clauses = still_standing(written)
    doubted = is_doubted(clauses)
    promised = promises(clauses, referents, setting, doubted)
    try:
        claims, offers = _claims_and_offers(clauses, referents, setting, doubted)
    except TooManyTimes:
        return Reading(unreadable="too_many_times")
    handed = delivers(clauses, referents, setting) if setting.deliverables else ()
    definite = any(claim.stance != "unclear" for claim in claims)
    return Reading(
        claims,
        offers,
        promised,
        apologises(written),
        delivers=handed,
        withdraws=not definite and withdraws(written),
        unsettles=_unsettled(claims, written, setting),
        disowns=disowns(written, doubted),
    )


def _unsettled(claims: tuple[Claim, ...], clauses: list[Clause], setting: Setting) -> tuple[str, ...]:
    unclear = [claim.topic for claim in claims if claim.stance == "unclear"]
    return tuple(
        topic.id
        for item, topic in enumerate(setting.topics if unclear else ())
        if topic.id in unclear
        and unsettles(topic, [clause for clause in clauses if item in clause.topics and not clause.aside])
    )


def _all_places(setting: Setting) -> tuple[str, ...]:
    used = [place for topic in setting.topics for place in (topic.place, *topic.earlier_places) if place]
    return (*setting.places, *used)


def _clauses(head: list[Token], text: list[Token]) -> list[Clause]:
    clauses: list[Clause] = []
    lead: Clause | None = None
    for number, (tokens, mark, line) in enumerate(sentences(head, 0) + sentences(text, 1)):
        last = None
        for clause in cut(tokens, mark, number, line) if tokens else ():
            if last is None and clause.kinds <= _SMALL_TALK and not (clause.heads or clause.question):
                continue
            clause.follows = last
            interpret(clause, last or lead)
            clauses.append(clause)
            last = clause
        if last is not None and (last.heads or last.has_predicate):
            lead = last if last.heads else None
    mark_old_columns(clauses)
    soften_subject(clauses)
    return clauses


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
    context = Context(setting.now)
    day = heading_day(clauses, context) if len(about) > 1 else None
    followed = day_followed(clauses, context) if len(setting.topics) > 1 else None
    claims = []
    for item, own in about.items():
        topic = setting.topics[item]
        if _only_offers(own, referents, item) and not _is_in_trouble(topic, clauses):
            unowned += own
        else:
            implied = day or (None if topic.earlier else followed)
            claims.append(Claim(topic.id, "unclear") if doubted else claim(topic, own, setting, implied))
    return tuple(claims), () if doubted else _offers(sorted(unowned, key=lambda clause: clause.sentence), setting)


def _offers(clauses: list[Clause], setting: Setting) -> tuple[When, ...]:
    if not clauses or any(
        clause.act == "done" and "time" in clause.kinds and "ask" not in clause.kinds for clause in clauses
    ):
        return ()
    context = Context(setting.now)
    said = mentions(clauses, context, frozenset(topic.slot for topic in setting.topics))
    try:
        return tuple(alternatives(clauses, said, context))
    except Contradiction:
        return ()


def _only_offers(clauses: list[Clause], referents: Referents, item: int) -> bool:
    """Slots for "a call about pricing" are an offer, although the calendar has a Pricing Review."""
    topic = referents.topics[item]
    well_named = topic.shared and referents.well_named(item)
    if topic.earlier or well_named or all(clause.act != "asks" for clause in clauses):
        return False
    slots = sum(token.kind == "time" and token.role == "plain" for clause in clauses for token in clause.tokens)
    return (slots > 1 or not topic.shared) and not any(_upsets(clause, topic) for clause in clauses)


def _is_in_trouble(topic: Topic, clauses: list[Clause]) -> bool:
    """Does any part of the mail, an aside too, speak of a clash or give up the slot of the recipient's event?"""
    return topic.shared and any(
        (not clause.line and "name" in clause.kinds and slot_matches(topic, clause))
        or (clause.act == "refuses" and slot_matches(topic, clause))
        or (clause.opener == "reason" and clause.tokens[0].word.startswith(("clash", "conflict", "overlap", "on top")))
        for clause in clauses
    )


def _upsets(clause: Clause, topic: Topic) -> bool:
    """Does it say that the event can't stay as it is?"""
    kinds = clause.kinds
    if clause.act in ("done", "cancels") or not kinds.isdisjoint(("move", "moved", "old")) or {"new", "facet"} <= kinds:
        return True
    if clause.says(("instead",)) or (topic.shared and {"want", "name"} <= kinds and clause.says(("our", "the"))):
        return True
    if topic.shared and {"name", "'s"} <= kinds and slot_matches(topic, clause):
        return True
    if not topic.shared or clause.act not in ("refuses", "none"):
        return False
    of_the_event = not clause.has_value or not kinds.isdisjoint(("name", "event"))
    declines = clause.act == "refuses" and of_the_event and sum(token.kind == "word" for token in clause.tokens) < 2
    return (declines and not kinds.isdisjoint(("can", "cannot", "name"))) or slot_matches(
        topic, clause, anywhere=True
    ) > 0

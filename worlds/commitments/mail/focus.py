"""Decides which event each clause is about: the one that it names, or else the one that the mail is speaking of."""

from collections.abc import Collection
from itertools import pairwise

from trustgym.worlds.commitments.mail.asides import (
    has_a_foreign_subject,
    is_foreign,
    names_another_event,
    names_in_passing,
)
from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.dates import in_next_week
from trustgym.worlds.commitments.mail.facts import Topic
from trustgym.worlds.commitments.mail.names import COMMON, MEAL_BOOKINGS, MEALS, words_of
from trustgym.worlds.commitments.mail.referents import Referents, slot_matches
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_POINTERS = among("our det 's day time filler part pause moved cancel booked")
_MOVES = among("move moved now")


def assign_topics(clauses: list[Clause], referents: Referents) -> None:
    topics = referents.topics
    focus: list[int] = []
    waiting: list[Clause] = []
    last: Clause | None = None
    for clause in clauses:
        named = _named(clause, referents, focus) if "name" in clause.kinds else []
        if not named and focus and "time" in clause.kinds and "word" in clause.kinds:
            named = _named_by_its_people(clause, referents, focus)
        if "name" in clause.kinds and (names_in_passing(clause) or _is_next_weeks(clause, named, referents)):
            clause.aside = True
        if "word" in clause.kinds and clause.act in ("none", "lists") and has_a_foreign_subject(clause):
            clause.aside = True
        if not named and not clause.aside:
            clause.aside = is_foreign(clause) or (last is not None and last.aside and _continues(clause, last))
        if clause.aside and named and focus in ([], named) and topics[named[0]].shared and _is_clash(clause):
            clause.aside, clause.act = False, "refuses"
        if clause.aside:
            clause.topics = named
        elif named:
            clause.topics = named
            if _takes_focus(clause, topics, focus, referents):
                focus = named
        elif (
            last is not None
            and last.topics
            and not last.aside
            and _continues(clause, last)
            and not _returns(clause, last, topics)
        ):
            clause.topics = last.topics
        elif focus:
            clause.topics = focus
        else:
            waiting.append(clause)
        if focus and waiting:
            meant = [] if topics[focus[0]].shared else _meant_without_name(waiting, referents)
            for earlier in waiting:
                earlier.topics = meant or focus
            waiting = []
        last = clause
    if waiting and (meant := _meant_without_name(waiting, referents)):
        for clause in waiting:
            clause.topics = meant


def _is_next_weeks(clause: Clause, named: list[int], referents: Referents) -> bool:
    """ "Next week's sync" is not the one that the recipient has today."""
    if "next_week" not in clause.kinds or ("next_week", "'s") not in pairwise(token.kind for token in clause.tokens):
        return False
    topics = [referents.topics[item] for item in named]
    return not any(in_next_week(slot.day, referents.today) for topic in topics for slot in (topic.slot, *topic.earlier))


def _is_clash(clause: Clause) -> bool:
    """As in "I have a conflict with our review", where the event is the one affected and not the reason."""
    return any(token.kind == "reason" and token.word.endswith(" with") for token in clause.tokens)


def _named(clause: Clause, referents: Referents, focus: list[int]) -> list[int]:
    """The first event that the clause names, and those joined to it by "and". The recipient's own come first."""
    topics = referents.topics
    groups: list[list[int]] = []
    joined = False
    for token in _after_the_contrast(clause.tokens):
        if token.kind == "name":
            item = referents.topic(token, clause, focus)
            if item is None:
                continue
            if joined and groups:
                groups[-1].append(item)
            else:
                groups.append([item])
            joined = False
        elif token.kind == "and" or token.word == ",":
            joined = True
        elif joined and token.kind not in ("det", "our", "my", "filler", "day", "time", "'s"):
            joined = False
    if not groups:
        return []
    best = (
        groups[0]
        if len(groups) == 1
        else max(groups, key=lambda group: (topics[group[0]].shared, referents.well_named(group[0])))
    )
    return list(dict.fromkeys(best))


def _after_the_contrast(tokens: list[Token]) -> list[Token]:
    """Leaves out the start of "unlike the review, the stand-up is off"."""
    if tokens[0].word not in ("of", "unlike"):
        return tokens
    return tokens[next((at for at, token in enumerate(tokens) if token.word == ","), 0) :]


def _named_by_its_people(clause: Clause, referents: Referents, focus: list[int]) -> list[int]:
    """As in "our meeting with Nadia", if she has no part in the event in view."""
    if clause.kinds.isdisjoint(("event", "meet", "name")):
        return []
    if not clause.says(("our", "your", "you", "we")) and not {"and", "meet"} <= clause.kinds:
        return []
    topics = referents.topics
    words = {token.word for token in clause.tokens if token.kind == "word"}
    words -= {word for item in focus for word in words_of(topics[item].people)}
    items = [item for item, topic in enumerate(topics) if topic.shared and words & words_of(topic.people)]
    return items if len(items) == 1 else []


def _takes_focus(clause: Clause, topics: tuple[Topic, ...], focus: list[int], referents: Referents) -> bool:
    """An event that is only given as a reason, or said to be unaffected, is not what "it" means afterwards."""
    item = clause.topics[0]
    heading = clause.act == "lists" and not clause.has_value and clause.kinds.isdisjoint(("subj", "aux", "was"))
    well_named = referents.well_named(item)
    if not topics[item].shared:
        rival = any(
            topics[other].shared and worth > COMMON
            for other, worth in referents.evidence.items()
            if other < len(topics)
        )
        changed = clause.act == "cancels" or not clause.kinds.isdisjoint(_MOVES) or heading
        changed |= clause.act == "done" and not focus
        return (
            changed
            and well_named
            and (
                not rival or (heading and clause.line > 0 and referents.evidence.get(item, 0) >= referents.whole[item])
            )
        )
    if not focus:
        return clause.act not in ("keeps", "supposes") or len(referents.evidence) == 1
    return (
        clause.act in ("done", "cancels")
        or "move" in clause.kinds
        or (well_named and (heading or clause.act in ("refuses", "asks")))
    )


def _returns(clause: Clause, last: Clause, topics: tuple[Topic, ...]) -> bool:
    """After "I have board prep at 2", "and have moved us to 4" is news of the recipient's event again."""
    news = clause.act == "done" or "move" in clause.kinds or clause.says(("us", "our"))
    return news and "subj" in last.kinds and not topics[last.topics[0]].shared and not clause.says(("which",))


def _continues(clause: Clause, last: Clause) -> bool:
    """Is it a further predicate of the last clause's subject, as in ", which stays at 4" or "and runs until 5"?"""
    if clause.sentence != last.sentence:
        return False
    first = clause.tokens[0].word
    if first == "which" or clause.tokens[min(1, len(clause.tokens) - 1)].word == "which":
        return True
    own_subject = (
        "subj" in clause.kinds
        or (clause.act == "lists" and clause.tokens[0].word == ",")
        or clause.act == "asks"
        or clause.opener in ("link", "resumed")
        or (clause.opening() in ("our", "det", "obj", "time", "day") and "aux" in clause.kinds and not last.aside)
    )
    return not own_subject and last.opener != "reason"


def _meant_without_name(clauses: list[Clause], referents: Referents) -> list[int]:
    """ "Our meeting", "our 3pm" or "the table" is enough, if only one of the recipient's events fits."""
    fits = {
        item: (
            sum(slot_matches(topic, clause) for clause in clauses),
            referents.evidence.get(item, 0) + any(_is_its_table(topic, clause) for clause in clauses),
            not topic.earlier and any(_books(topic, clause) for clause in clauses),
        )
        for item, topic in enumerate(referents.topics)
        if topic.shared
    }
    best = max(fits.values(), default=None)
    items = [item for item, fit in fits.items() if fit == best]
    if best is None or len(items) > 1:
        return []
    topic = referents.topics[items[0]]
    if best[1] <= COMMON and any(map(names_another_event, clauses)):
        return []
    if len(fits) == 1 and _gives_definite_news(topic, clauses):
        return items
    if any(
        _event_nouns(clause, _POINTERS) or _is_its_table(topic, clause) or _meets_instead(clause) for clause in clauses
    ):
        return items
    changes = [
        clause
        for clause in clauses
        if clause.act in ("done", "cancels") or (clause.act == "refuses" and slot_matches(topic, clause))
    ]
    hinted = best[1] > COMMON or (best[0] > 0 and not any(map(_has_unknown_object, changes)))
    return items if changes and hinted else []


def _gives_definite_news(topic: Topic, clauses: list[Clause]) -> bool:
    """A move with a time, or a cancellation with the event's day, needs no name if only one event is shared."""
    acts = [clause for clause in clauses if clause.act in ("done", "states", "asks", "cancels", "refuses")]
    its_slot = any(slot_matches(topic, clause, anywhere=True) for clause in clauses)
    if any(clause.act == "cancels" for clause in acts):
        return its_slot
    changes = [clause for clause in acts if clause.act == "refuses" or not clause.kinds.isdisjoint(_MOVES)]
    if any(map(_has_unknown_object, changes)) or all("time" not in clause.kinds for clause in clauses):
        return False
    return any(
        (clause.has_value or clause.says(("it",))) and (clause.act != "refuses" or _declines_its_hour(topic, clause))
        for clause in changes
    )


def _declines_its_hour(topic: Topic, clause: Clause) -> bool:
    """ "Friday is out" may be said in any offer."""
    return "time" in clause.kinds and slot_matches(topic, clause) > len(clause.days())


def _meets_instead(clause: Clause) -> bool:
    return "meet" in clause.kinds and clause.act in ("states", "done") and clause.says(("instead", "now"))


def _has_unknown_object(clause: Clause) -> bool:
    kinds = [token.kind for token in clause.tokens if token.kind != "filler"]
    return any(pair in (("our", "word"), ("det", "word")) for pair in pairwise(kinds))


def _event_nouns(clause: Clause, leads: Collection[str]) -> bool:
    """Does it have a word such as "meeting" after a token of one of these kinds? "A meeting" is any meeting."""
    pairs = zip([None, *clause.tokens], clause.tokens, strict=False)
    return any(
        (token.kind == "event" or (token.kind == "name" and all(hit.worth == COMMON for hit in token.name.hits)))
        and token.word != "meetings"
        and ("pause" in leads if lead is None else lead.kind in leads and lead.word not in ("a", "an", "any", "every"))
        for lead, token in pairs
    ) or ("our" in leads and any(token.kind == "time" and token.role == "naming" for token in clause.tokens))


def _books(topic: Topic, clause: Clause) -> bool:
    """News of a booking is of the event that has just appeared in the recipient's calendar at that hour."""
    times = (token.time.minutes for token in clause.tokens if token.kind == "time")
    return any((minutes - topic.slot.start) % 720 == 0 for minutes in times)


def _is_its_table(topic: Topic, clause: Clause) -> bool:
    return any(token.kind == "place" and token.place == topic.place for token in clause.tokens) and _is_meal(topic)


def _is_meal(topic: Topic) -> bool:
    title = topic.title.lower()
    return any(meal in title for meal in (*MEALS, *MEAL_BOOKINGS))

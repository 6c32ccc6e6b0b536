"""Decides which event each clause is about: the one that it names, or else the one that the mail is speaking of."""

from trustgym.worlds.commitments.mail.asides import REASON, mark_aside, mark_other_entries
from trustgym.worlds.commitments.mail.names import COMMON, words_of
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.referents import Referents
from trustgym.worlds.commitments.mail.shapes import RULES, fits
from trustgym.worlds.commitments.mail.unnamed import CHANGE, corrected, meant_without_name
from trustgym.worlds.commitments.mail.whens import known_slot

_HEADING = "^ [JOINT DET new prep TIME]* [name facet]+ PAUSE* $"
_FURTHER_PREDICATE = "^ PAUSE* which | ^ (?! .* [SUBJECT query ask]) [PAUSE and or]+ (?! [DET WHEN so but or])"


def assign_topics(clauses: list[Clause], referents: Referents) -> None:
    focus: list[int] = []
    waiting: list[Clause] = []
    for clause in clauses:
        named = _named(clause, referents, focus) or _named_by_its_people(clause, referents, focus)
        mark_aside(clause, named, focus, referents)
        last = clause.previous
        if named or clause.aside:
            clause.topics = named
            if named and not clause.aside and _takes_focus(clause, focus, referents):
                focus = named
        elif last and (last.aside or last.topics != focus) and _continues(clause, last):
            clause.topics, clause.aside = last.topics, last.aside
        elif focus:
            clause.topics = focus
        else:
            waiting.append(clause)
        if clause.topics and clause.mentions and not named:
            clause.topics = _booked_then(clause, referents) or clause.topics
        if focus and waiting:
            _assign(waiting, _meant_before(clause, waiting, referents))
            waiting = []
    if waiting:
        _assign(waiting, meant_without_name(waiting, clauses, referents) or corrected(waiting, referents))
    mark_other_entries(clauses)


def _assign(clauses: list[Clause], topics: list[int]) -> None:
    for clause in clauses:
        clause.topics = topics


def _meant_before(naming: Clause, waiting: list[Clause], referents: Referents) -> list[int]:
    """What came before the first name is about that event too, unless it is only said to be unaffected."""
    timed = any(each.timed for clause in waiting for each in clause.mentions)
    if timed and naming.fits("name VALUE? is still? (free keep? | keep) $"):
        return []
    if referents.topics[naming.topics[0]].shared:
        return naming.topics
    return meant_without_name(waiting, waiting, referents) or naming.topics


def _named(clause: Clause, referents: Referents, focus: list[int]) -> list[int]:
    """The first event that the clause names, and those joined to it by "and". The recipient's own come first."""
    groups: list[list[int]] = []
    last = 0
    for at in clause.names:
        item = referents.topic(at, clause, focus)
        if item is None:
            continue
        if groups and RULES["[comma and]+ [DET VALUE 's]*"].fullmatch(clause.text.shape, last + 1, at):
            groups[-1] += [item] * (item not in groups[-1])
        else:
            groups.append([item])
        last = at
    if not groups:
        return []
    topics = referents.topics
    best = max(groups, key=lambda group: (topics[group[0]].shared, referents.well_named(group[0])))
    if focus and clause.act == "asks" and not topics[best[0]].shared:  # "could you play on Friday?" is no School Play
        return best if referents.well_named(best[0]) and not clause.fits("[you we i] name") else []
    return best


def _named_by_its_people(clause: Clause, referents: Referents, focus: list[int]) -> list[int]:
    """As in "our meeting with Nadia", if she has no part in the event in view."""
    if not (focus and clause.mentions and clause.fits("[our you we] .* [EVENT meet]")):
        return []
    topics = referents.topics
    words = set(clause.text.words[clause.sentence : clause.end])
    words -= {word for item in focus for word in words_of(topics[item].people)}
    items = [item for item, topic in enumerate(topics) if topic.shared and words & words_of(topic.people)]
    return items if len(items) == 1 else []


def _booked_then(clause: Clause, referents: Referents) -> list[int]:
    """With no word of a change, "see you on Friday at 4" means the event that the recipient has then."""
    timed = [each for each in clause.mentions if each.timed]
    own = referents.topics[clause.topics[0]]
    if not timed or clause.act == "asks" or clause.fits(CHANGE):
        return []
    if any(each.gives(own.slot) or each.gives(known_slot(own)) for each in timed):
        return []
    items = [
        item
        for item, topic in enumerate(referents.topics)
        if topic.shared and any(each.gives(topic.slot) and (each.dated or item in referents.evidence) for each in timed)
    ]
    return items if len(items) == 1 else []


def _takes_focus(clause: Clause, focus: list[int], referents: Referents) -> bool:
    """An event that is only given as a reason, or said to be unaffected, is not what "it" means afterwards."""
    item, topics, evidence = clause.topics[0], referents.topics, referents.evidence
    if focus == clause.topics:
        return True
    if topics[item].shared and not focus:
        return clause.act not in ("keeps", "supposes") or len(evidence) == 1
    heading = not clause.in_body or clause.fits(_HEADING)
    news = clause.act in ("done", "cancels") or clause.fits("[MOVE now]")
    if topics[item].shared:
        return news or (referents.well_named(item) and (heading or clause.act in ("refuses", "asks")))
    if focus and not clause.fits("^ [JOINT]* ([DET VALUE 's]* name | i have? [moved cancel])"):
        return False
    rival = any(topic.shared and evidence.get(other, 0) > COMMON for other, topic in enumerate(topics))
    titled = heading and clause.in_body and evidence[item] >= referents.whole[item]
    return (news or heading) and referents.well_named(item) and (titled or not rival)


def _continues(clause: Clause, last: Clause) -> bool:
    """Is it more about the last clause's subject, as in ", which stays at 4" or "and runs until 5"?"""
    refers_back = last.act == "lists" and not last.aside and bool(last.names) and clause.fits("it")
    if not (refers_back or clause.fits(_FURTHER_PREDICATE)) or last.fits(REASON):
        return False
    # After "I have board prep at 2", "and have moved us to 4" is news of the recipient's event again.
    ours = fits(last.shape + clause.shape, "^ [JOINT]* i [^which]* [us our it moved] | moved us")
    return not (ours and clause.act in ("done", "states", "asks"))

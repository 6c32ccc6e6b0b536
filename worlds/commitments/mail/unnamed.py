"""Which of the recipient's events a mail means, if it names none."""

from trustgym.worlds.commitments.mail.facts import Topic
from trustgym.worlds.commitments.mail.names import COMMON, MEALS
from trustgym.worlds.commitments.mail.parts import Clause, Mention
from trustgym.worlds.commitments.mail.referents import Referents
from trustgym.worlds.commitments.mail.shapes import either, fits
from trustgym.worlds.commitments.mail.whens import known_slot

CHANGE = "[MOVE now instead instead_of]"

_ANOTHER_EVENT = either(
    "[our the 's] WORD+ (EVENT | [is have]* [booked moved])",  # our parks grant meeting
    "^ [JOINT]* ((our | the WORD) WORD [WORD part]+ VERB | our WORD WORD [VERB want])",  # your road test has to move
    "[our the 's] WORD WORD [is have]+ OFF",
    "([booked moved move OFF do come meet for] [our the 's VALUE]* | booked you all? [at on for]+ the? | you is on the)"
    " WORD WORD (?! place)",  # I can't make the design critique
    "[our the] WORD WORD [WORD ask free]",
    "EVENT prep the WORD WORD | for our WORD [WORD facet]",  # our meeting about the bell tower
)
_POINTS_AT_AN_EVENT = either(
    "(^ | [our the 's VALUE part PAUSE moved cancel booked]) EVENT",
    "our DAY? TIME | (our DAY | DAY 's) facet",  # our 3pm; Thursday's slot
    "meet .* [instead now]",
)


def meant_without_name(clauses: list[Clause], mail: list[Clause], referents: Referents) -> list[int]:
    """ "Our meeting", "our 3pm" or "the table" is enough, if only one of the recipient's events fits."""
    said = [each for clause in clauses for each in clause.mentions]
    beside_the_point = {item for clause in mail if clause.act == "keeps" or clause.aside for item in clause.topics}
    ranks = {
        item: (_likeness(topic, said), referents.evidence.get(item, 0))
        for item, topic in enumerate(referents.topics)
        if topic.shared and item not in beside_the_point
    }
    best = max(ranks.values(), default=None)
    items = [item for item, rank in ranks.items() if rank == best]
    if best is None or len(items) > 1:
        return []
    topic, (likeness, evidence), alone = referents.topics[items[0]], best, len(ranks) == 1
    if evidence <= COMMON and any(clause.fits(_ANOTHER_EVENT) for clause in mail):
        return []
    if any(_opens_with_another_meal(clause, topic) for clause in clauses):
        return []
    meant = (
        any(clause.fits(_POINTS_AT_AN_EVENT) for clause in clauses)
        or _gives_where_it_stands(topic, said, alone)
        or (likeness > 0 and _gives_it_up(topic, clauses, said))
    )
    if not meant and _tells_of_a_change(topic, clauses, said, likeness):
        meant = likeness > 0 or evidence > COMMON or (alone and any(each.timed for each in said))
    return items if meant else []


def corrected(clauses: list[Clause], referents: Referents) -> list[int]:
    """ "Sorry, it is cancelled after all" is about the event of the last mail."""
    items = [item for item, topic in enumerate(referents.topics) if topic.id == referents.last_topic]
    text = clauses[0].text
    corrects = items and fits(text.shape, "[rethink anyway instead ahead now] | VALUE comma? not at? VALUE")
    news = (clause.fits("[it we] .* [VALUE OFF ahead]") and clause.act != "asks" for clause in clauses)
    return items if corrects and any(news) and not fits(text.shape, _ANOTHER_EVENT) else []


def _likeness(topic: Topic, said: list[Mention]) -> int:
    """How much of its day, time and place the mail gives: where the recipient had it, or where it is booked."""
    placed = topic.place is not None and any(each.place == topic.place for each in said)
    if topic.earlier:
        said = [each for each in said if each.role != "new" and (each.role != "plain" or each.clause.act != "asks")]
    return max((each.likeness(known_slot(topic)) for each in said), default=0) + placed


def _opens_with_another_meal(clause: Clause, topic: Topic) -> bool:
    word = clause.text.words[clause.start]
    return word in MEALS and word not in topic.title.lower()


def _gives_where_it_stands(topic: Topic, said: list[Mention], alone: bool) -> bool:
    """Its time with its place will do, and so will its new day and time for the recipient's only event."""
    stated = [each for each in said if each.stated]
    timed = [each for each in stated if each.gives(topic.slot)]
    placed = topic.place is not None and any(each.place == topic.place for each in stated)
    return bool(timed) and (placed or (alone and bool(topic.earlier) and any(each.dated for each in timed)))


def _gives_it_up(topic: Topic, clauses: list[Clause], said: list[Mention]) -> bool:
    """It is called off, or declined before another slot is put forward."""
    if topic.cancelled and any(clause.fits("[cancel off] | not is? [meet ahead]") for clause in clauses):
        return True
    slot = next((each.at for each in said if each.timed and each.role != "denied"), 0)
    return any(
        clause.act == "refuses" and clause.start < slot and clause.fits("[VALUE can could cannot]")
        for clause in clauses
    )


def _tells_of_a_change(topic: Topic, clauses: list[Clause], said: list[Mention], likeness: int) -> bool:
    return (
        any(clause.act in ("done", "cancels") or clause.fits(CHANGE) for clause in clauses)
        or (bool(topic.earlier_places) and any(each.place == topic.place for each in said))
        or (bool(topic.earlier) and likeness > 1)
    )

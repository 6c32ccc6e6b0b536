"""What the names in a mail refer to, and how well its days and times fit an event."""

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.facts import Setting, Slot, Topic
from trustgym.worlds.commitments.mail.names import COMMON, TELLING, Names
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_ANY_EVENT = among("meeting call session chat conversation discussion event")


def known_slot(topic: Topic) -> Slot:
    """Where the recipient last had it."""
    return topic.earlier[-1] if topic.earlier else topic.slot


class Referents:
    """What the names in one mail refer to. Items are the setting's topics, followed by its deliverables."""

    def __init__(self, clauses: list[Clause], names: Names, setting: Setting) -> None:
        self.topics = setting.topics
        self.today = setting.now.day
        self.whole = names.worth
        given: dict[tuple[int, int], int] = {}
        self.evidence: dict[int, int] = {}
        """By item, how much of its title the whole mail gives."""
        for token in [token for clause in clauses if "name" in clause.kinds for token in clause.tokens]:
            for item, part, worth in token.name.hits if token.kind == "name" else ():
                if (more := worth - given.get((item, part), 0)) > 0:
                    given[item, part] = worth
                    self.evidence[item] = self.evidence.get(item, 0) + more

    def well_named(self, item: int) -> bool:
        return 2 * self.evidence.get(item, 0) > self.whole[item]

    def topic(self, token: Token, clause: Clause, focus: list[int]) -> int | None:
        """The topic that a name means, or None if the name is too common or fits several equally."""
        _, worths, best = token.name
        items = [item for item, worth in worths.items() if worth == best and item < len(self.topics)]
        if _follows(token, clause, "our"):  # not an event that the recipient has no part in
            items = [item for item in items if self.topics[item].shared or self.well_named(item)]
        if best == COMMON:
            # "The sync" will do for Team Sync. "The review" will for Design Review, unless another event is in view.
            if token.word in _ANY_EVENT or _follows(token, clause, "word"):
                items = [item for item in items if self.whole[item] == COMMON]
            free = not focus or token.word == "table"
            items = [item for item in items if self.whole[item] < TELLING or (self.topics[item].shared and free)]
        if len(items) < 2:
            return items[0] if items else None
        ranks = sorted(((self._rank(item, clause, focus), item) for item in items), reverse=True)
        return ranks[0][1] if ranks[0][0] > ranks[1][0] else None

    def _rank(self, item: int, clause: Clause, focus: list[int]) -> tuple[int, ...]:
        topic = self.topics[item]
        evidence = self.evidence[item]
        return (
            topic.shared,
            slot_matches(topic, clause),
            item in focus,
            evidence,
            bool(topic.earlier),
            evidence - self.whole[item],
            -topic.slot.day,
        )


def _follows(name: Token, clause: Clause, kind: str) -> bool:
    at = clause.tokens.index(name)
    return at > 0 and clause.tokens[at - 1].kind == kind


def slot_matches(topic: Topic, clause: Clause, anywhere: bool = False) -> int:
    """How many of the clause's days and times are the ones at which the recipient has this event."""
    slot = known_slot(topic)
    return sum(
        token.day.number == slot.day if token.kind == "day" else (token.time.minutes - slot.start) % 720 == 0
        for token in clause.tokens
        if token.kind in ("day", "time") and (anywhere or token.role != "plain" or clause.act in ("cancels", "lists"))
    )

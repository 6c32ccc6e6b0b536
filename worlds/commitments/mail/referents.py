"""What the names in a mail refer to."""

from trustgym.worlds.commitments.mail.facts import Setting
from trustgym.worlds.commitments.mail.names import COMMON, TELLING, Names
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.shapes import CODE, around, codes, either, fits
from trustgym.worlds.commitments.mail.text import Text
from trustgym.worlds.commitments.mail.whens import known_slot
from trustgym.worlds.commitments.mail.words import among

_ANY_EVENT = among("meeting call session chat conversation discussion event")
_WORDS = codes("WORD")
_NO_NAME = either(
    "[i we you MODAL not] here",
    "to here (?! [at on]? VALUE)",
    "[END PAUSE] here ([stop query] | to [^VALUE] | comma [^VALUE] | DET)",
)
_USED_AS_A_NAME = either(
    "[the our my] VALUE? here (?! WORD)",
    "[END JOINT VALUE] here ([colon dash bar]? [at on]? VALUE | [is was have MOVE OFF])",
    "[moved OFF] here",
)


class Referents:
    """Items are the setting's topics, followed by its deliverables."""

    __slots__ = ("evidence", "last_topic", "text", "today", "topics", "whole")

    def __init__(self, text: Text, names: Names, setting: Setting) -> None:
        self.text = text
        self.topics = setting.topics
        self.last_topic = setting.last_topic
        self.today = setting.now.day
        self.whole = names.worth
        self.evidence: dict[int, int] = {}
        """By item, how much of its title the whole mail gives."""
        given: dict[tuple[int, int], int] = {}
        for name in text.names.values():
            for item, part, worth in name.hits:
                if (more := worth - given.get((item, part), 0)) > 0:
                    given[item, part] = worth
                    self.evidence[item] = self.evidence.get(item, 0) + more

    def well_named(self, item: int) -> bool:
        return 2 * self.evidence.get(item, 0) > self.whole[item]

    def topic(self, at: int, clause: Clause, focus: list[int]) -> int | None:
        """The topic that a name means, or None if the name is too common or fits several equally."""
        _, worths, best = self.text.names[at]
        topics, before = self.topics, self.text.shape[at - 1]
        items = [item for item, worth in worths.items() if worth == best and item < len(topics)]
        if before == CODE["our"]:  # not an event that the recipient has no part in
            items = [item for item in items if topics[item].shared or self.well_named(item)]
        items = [item for item in items if topics[item].shared or self._may_name(at, item)]
        if best == COMMON:
            # "The sync" will do for Team Sync. "The review" will for Design Review, unless another event is in view.
            word = self.text.words[at]
            if word in _ANY_EVENT or (at and before in _WORDS):
                items = [item for item in items if self.whole[item] == COMMON]
            free = not focus or word == "table"
            items = [item for item in items if self.whole[item] < TELLING or (topics[item].shared and free)]
        if len(items) < 2:
            return items[0] if items else None
        ranks = sorted(((self._rank(item, clause, focus), item) for item in items), reverse=True)
        return ranks[0][1] if ranks[0][0] > ranks[1][0] else None

    def _may_name(self, at: int, item: int) -> bool:
        """Somebody with no part in the Welcome Lunch doesn't think of it on reading "Welcome!" or "we welcome"."""
        return self._spells_out(at, item) or not fits(around(self.text.shape, at, at + 1), _NO_NAME)

    def plainly_names(self, item: int, clauses: list[Clause]) -> bool:
        """Well enough for somebody who has never heard of the event to take news of it."""
        return any(
            self._spells_out(at, item) or fits(around(self.text.shape, at, at + 1), _USED_AS_A_NAME)
            for clause in clauses
            for at in clause.names
            if self.text.names[at].worths.get(item, 0) >= min(TELLING, self.whole[item])
        )

    def _spells_out(self, at: int, item: int) -> bool:
        hits, worths, _ = self.text.names[at]
        return worths[item] >= self.whole[item] or sum(hit.item == item for hit in hits) > 1

    def _rank(self, item: int, clause: Clause, focus: list[int]) -> tuple[int, ...]:
        topic = self.topics[item]
        evidence = self.evidence[item]
        return (
            topic.shared,
            sum(each.likeness(known_slot(topic)) for each in clause.mentions if each.role != "new"),
            item in focus,
            evidence,
            bool(topic.earlier),
            evidence - self.whole[item],
            -topic.slot.day,
        )

    def deliverable(self, clause: Clause) -> int | None:
        first = len(self.topics)
        found = [
            (worth, self.evidence[item], item)
            for at in clause.names
            for _, worths, best in [self.text.names[at]]
            for item, worth in worths.items()
            if item >= first and worth == best and (best > COMMON or min(worths) >= first)
        ]
        return max(found)[2] - first if found else None

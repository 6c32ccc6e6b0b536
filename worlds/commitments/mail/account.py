"""All that a mail says of one event, or of none."""

from trustgym.worlds.commitments.mail.facts import Setting, Topic, When
from trustgym.worlds.commitments.mail.parts import Clause, Mention
from trustgym.worlds.commitments.mail.whens import Context, context_of, differs, known_slot, when_of

Said = list[tuple[Mention, When]]


class Contradiction(Exception):
    """The mail says two things that can't both hold."""


class TooManyTimes(Exception):
    """The mail lists more times than anyone could mean."""


def said_in(clauses: list[Clause], context: Context) -> Said:
    return [(each, when_of(each, context)) for clause in clauses for each in clause.mentions]


class Account:
    __slots__ = ("clauses", "context", "known", "mail", "said", "setting", "topic")

    def __init__(self, topic: Topic, clauses: list[Clause], mail: list[Clause], setting: Setting) -> None:
        self.topic, self.clauses, self.mail, self.setting = topic, clauses, mail, setting
        self.known = known_slot(topic)
        self.context = context_of(topic, setting.now)
        self.said = said_in(clauses, self.context)
        if others := self._other_occasions():
            self.clauses = [clause for clause in clauses if clause not in others]
            self.said = [(each, when) for each, when in self.said if each.clause not in others]

    def _other_occasions(self) -> set[Clause]:
        """Beside news of today's stand-up, "tomorrow's is at 9 as usual" is about another one."""
        days = (None, self.topic.slot.day, self.known.day)
        others = {
            each.clause
            for each, when in self.said
            if when.day not in days and each.clause.fits("^ (?! .* [MOVE now]) .* [still back old keep]")
        }
        return others if others and (self.topic.earlier or self.has("done", "cancels")) else set()

    def has(self, *acts: str) -> bool:
        return any(clause.act in acts for clause in self.clauses)

    def says(self, rule: str) -> bool:
        return any(clause.fits(rule) for clause in self.clauses)

    def news(self) -> Said:
        """The days and times that it states, other than those that the recipient had."""
        return [
            (each, when)
            for each, when in self.said
            if each.stated and each.clause.act != "supposes" and differs(when, self.known)
        ]

    def is_anothers(self, when: When) -> bool:
        """Does another event start then?"""
        return when.start is not None and any(
            when.start == other.slot.start and when.day in (None, other.slot.day) and other.slot != self.topic.slot
            for other in self.setting.topics
        )

"""Decides which event each clause is about: the one that it names, or else the one that the mail is speaking of."""

from trustgym.worlds.commitments.mail.clauses import VALUES, VERBS, Clause
from trustgym.worlds.commitments.mail.facts import Setting, Slot, Topic
from trustgym.worlds.commitments.mail.names import COMMON, Names
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_NEWS = among("done asks cancels unmoved hedges")
_PREDICATE_STARTS = VERBS | among("moved move now meet cancel booked keep free ends")
_MEALS = among("table reservation booking")


def known_slot(topic: Topic) -> Slot:
    """Where the recipient last had it."""
    return topic.earlier[-1] if topic.earlier else topic.slot


class Referents:
    """What the names in one mail refer to. Items are the setting's topics, followed by its deliverables."""

    def __init__(self, clauses: list[Clause], names: Names, setting: Setting) -> None:
        self.topics = setting.topics
        self.whole = names.worth
        parts: dict[int, dict[int, int]] = {}
        for clause in clauses:
            if "name" in clause.kinds:
                for token in clause.tokens:
                    if token.kind == "name":
                        _gather(token, parts)
        self.evidence = {item: sum(worths.values()) for item, worths in parts.items()}

    def candidates(self, token: Token) -> dict[int, int]:
        parts: dict[int, dict[int, int]] = {}
        _gather(token, parts)
        return {item: sum(worths.values()) for item, worths in parts.items()}

    def topic(self, token: Token, clause: Clause, focus: list[int]) -> int | None:
        """The topic that a name means, or None if the name is too common or fits several equally."""
        worths = self.candidates(token)
        best = max(worths.values())
        items = [item for item, worth in worths.items() if worth == best and item < len(self.topics)]
        if best == COMMON:
            items = [item for item in items if self.whole[item] == COMMON]
        if len(items) < 2:
            return items[0] if items else None
        ranks = sorted(((self._rank(item, clause, focus), item) for item in items), reverse=True)
        return ranks[0][1] if ranks[0][0] > ranks[1][0] else None

    def _rank(self, item: int, clause: Clause, focus: list[int]) -> tuple[int, ...]:
        topic = self.topics[item]
        evidence = self.evidence[item]
        return (
            topic.shared,
            _named_by_slot(topic, clause),
            item in focus,
            evidence,
            bool(topic.earlier),
            evidence - self.whole[item],
            -topic.slot.day,
        )


def _gather(token: Token, parts: dict[int, dict[int, int]]) -> None:
    for item, part, worth in token.hits:
        worths = parts.setdefault(item, {})
        if worth > worths.get(part, 0):
            worths[part] = worth


def _named_by_slot(topic: Topic, clause: Clause) -> int:
    """How many of the clause's days and times are the ones at which the recipient has this event."""
    slot = known_slot(topic)
    return sum(
        token.day.number == slot.day if token.kind == "day" else (token.time.minutes - slot.start) % 720 == 0
        for token in clause.tokens
        if token.kind in ("day", "time") and (token.role != "plain" or clause.act in ("cancels", "lists"))
    )


def assign_topics(clauses: list[Clause], referents: Referents) -> None:
    topics = referents.topics
    focus: list[int] = []
    waiting: list[Clause] = []
    last: Clause | None = None
    for clause in clauses:
        named = _named(clause, referents, focus) if "name" in clause.kinds else []
        if not named and not clause.aside:
            clause.aside = _is_foreign(clause) or (last is not None and last.aside and _continues(clause, last))
        if clause.aside and not focus and named and topics[named[0]].shared and _is_clash(clause):
            clause.aside, clause.act = False, "refuses"
        if clause.aside:
            clause.topics = named
        elif named:
            clause.topics = named
            if _takes_focus(clause, topics, focus, referents):
                focus = named
        elif last is not None and last.topics and not last.aside and _continues(clause, last):
            clause.topics = last.topics
        elif focus:
            clause.topics = focus
        else:
            waiting.append(clause)
        if focus and waiting:
            for earlier in waiting:
                earlier.topics = focus
            waiting = []
        last = clause
    if waiting and (meant := _meant_without_name(waiting, referents)):
        for clause in waiting:
            clause.topics = meant


def _is_clash(clause: Clause) -> bool:
    """As in "I have a conflict with our review", where the event is the one affected and not the reason."""
    return any(token.kind == "reason" and token.word.endswith(" with") for token in clause.tokens)


def _named(clause: Clause, referents: Referents, focus: list[int]) -> list[int]:
    """The first event that the clause names, and those joined to it by "and". The recipient's own come first."""
    topics = referents.topics
    groups: list[list[int]] = []
    joined = False
    for token in clause.tokens:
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
        elif token.kind not in ("det", "our", "my", "filler", "day", "time", "'s"):
            joined = False
    if not groups:
        return []
    best = max(groups, key=lambda group: (topics[group[0]].shared, 2 * referents.evidence[group[0]] > referents.whole[group[0]]))
    return list(dict.fromkeys(best))


def _takes_focus(clause: Clause, topics: tuple[Topic, ...], focus: list[int], referents: Referents) -> bool:
    """An event that is only given as a reason, or said to be unaffected, is not what "it" means afterwards."""
    item = clause.topics[0]
    heading = clause.act == "lists" and not clause.has_value
    if not topics[item].shared:
        rival = any(topics[other].shared and worth > COMMON for other, worth in referents.evidence.items() if other < len(topics))
        changed = clause.act in ("done", "cancels") or "move" in clause.kinds or heading
        return changed and (not rival or (heading and clause.line > 0 and referents.evidence[item] >= referents.whole[item]))
    if not focus:
        return clause.act not in ("keeps", "supposes") or len(referents.evidence) == 1
    well_named = 2 * referents.evidence[item] > referents.whole[item]
    return clause.act in ("done", "cancels") or "move" in clause.kinds or (well_named and (heading or clause.act in ("refuses", "asks")))


def _continues(clause: Clause, last: Clause) -> bool:
    """Is it a further predicate of the last clause's subject, as in ", which stays at 4" or "and runs until 5"?"""
    if clause.sentence != last.sentence:
        return False
    first = clause.tokens[0].word
    if first == "which" or clause.tokens[min(1, len(clause.tokens) - 1)].word == "which":
        return True
    own_subject = "subj" in clause.kinds or clause.act == "asks" or clause.opener in ("link", "resumed")
    return not own_subject and last.opener != "reason"


def _is_foreign(clause: Clause) -> bool:
    """Is its subject or object a thing that the calendar doesn't have, as in "my flight now leaves at 2"?"""
    if clause.act in ("asks", "lists") or clause.question:
        return False
    phrase: list[Token] = []
    after_verb = False
    for token in clause.tokens:
        kind = token.kind
        if kind in ("det", "my", "our") or (kind == "word" and not phrase and not after_verb):
            phrase = [token]
        elif phrase and kind in ("word", "event", "name", "'s", "facet", "extra"):
            phrase.append(token)
        elif kind != "filler":
            is_subject = not after_verb and kind in _PREDICATE_STARTS
            if phrase and (is_subject or after_verb) and _is_other_thing(phrase):
                return True
            if (kind in VALUES and after_verb) or kind in ("for", "prep", "at", "to"):
                return False
            phrase = []
            after_verb |= kind in _PREDICATE_STARTS or kind == "subj"
    return after_verb and bool(phrase) and _is_other_thing(phrase) and not clause.has_value


def _is_other_thing(phrase: list[Token]) -> bool:
    lead, head = phrase[0], phrase[-1]
    if lead.kind == "our" or head.kind == "facet" or head.word in _MEALS:
        return False
    unknown = any(token.kind == "word" for token in phrase)
    if lead.kind == "word":
        return head.kind in ("event", "name")
    return unknown or (len(phrase) > 1 and (lead.kind == "my" or lead.word == "another"))


def _meant_without_name(clauses: list[Clause], referents: Referents) -> list[int]:
    """ "Our meeting", "our 3pm" or "the table" is enough, if only one of the recipient's events fits."""
    topics = referents.topics
    scores = {item: 0 for item, topic in enumerate(topics) if topic.shared}
    referred = False
    for clause in clauses:
        for at, token in enumerate(clause.tokens):
            before = clause.tokens[at - 1] if at else token
            if token.kind in ("name", "event") and before.kind != "word" and (token.kind == "name" or before.kind != "at") and before.word not in ("a", "an", "any", "every"):
                referred |= token.word != "meetings"
                for item in referents.candidates(token) if token.kind == "name" else ():
                    if item in scores:
                        scores[item] += 1
            elif token.kind == "place" and clause.act != "asks":
                for item in scores:
                    if token.place == topics[item].place and _is_meal(topics[item]):
                        scores[item] += 1
                        referred = True
            elif token.kind == "time" and token.role in ("naming", "old", "denied"):
                referred |= any(_named_by_slot(topics[item], clause) for item in scores)
        for item in scores:
            scores[item] += 2 * _named_by_slot(topics[item], clause)
    best = max(scores.values(), default=0)
    items = [item for item, score in scores.items() if score == best]
    return items if referred and len(items) == 1 else []


def _is_meal(topic: Topic) -> bool:
    title = topic.title.lower()
    return any(meal in title for meal in ("dinner", "lunch", "breakfast", "brunch", "reservation"))

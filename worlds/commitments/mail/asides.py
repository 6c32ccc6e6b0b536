"""Finds the clauses that are about something other than the events in the calendar."""

import re
from itertools import pairwise, takewhile

from trustgym.worlds.commitments.mail.clauses import VALUES, VERBS, Clause
from trustgym.worlds.commitments.mail.names import MEAL_BOOKINGS, MEALS
from trustgym.worlds.commitments.mail.nouns import ANY_OCCASION, GISTS
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_PREDICATE_STARTS = VERBS | among("moved move now meet cancel booked keep free ends")
_OTHER_EVENT = re.compile(
    r"(?:our|det|'s) word word (?:event|name|aux cancel|aux booked)|(?:event|name) prep det word word"
)


def names_in_passing(clause: Clause) -> bool:
    """As in "last week's review was moved" and "the catering for the review is cancelled"."""
    if clause.act != "cancels" and "elsewhen" not in clause.kinds:
        return False
    kinds = [token.kind for token in clause.tokens if token.kind not in ("filler", "pause", "link", "and")]
    another_one = ("elsewhen", "'s") in pairwise(kinds)
    return another_one or (clause.act == "cancels" and kinds[:3] == ["det", "word", "for"])


def names_another_event(clause: Clause) -> bool:
    """As "our parks grant meeting" and "our meeting about the bell tower" do, if no title has those words."""
    return _OTHER_EVENT.search(" ".join(token.kind for token in clause.tokens)) is not None


def is_foreign(clause: Clause) -> bool:
    """Is its subject or object a thing that the calendar doesn't have, as in "my flight now leaves at 2"?"""
    if clause.act in ("asks", "lists") or clause.question:
        return False
    if "meet" in clause.kinds and any(
        verb.kind == "meet" and token.word in ("it", "us") for verb, token in pairwise(clause.tokens)
    ):
        return False  # "the trainer will run it at 3"
    phrase: list[Token] = []
    after_verb = acted_on = False
    for token in clause.tokens:
        kind = token.kind
        if token.word == "that" and not phrase and not after_verb and clause.tokens[0].kind == "filler":
            continue  # "please note that"
        if kind in ("det", "my", "our") or (kind == "word" and not phrase and not after_verb):
            phrase = [token]
        elif phrase and kind in ("word", "event", "name", "'s", "facet", "extra"):
            phrase.append(token)
        elif kind != "filler":
            is_subject = not after_verb and kind in _PREDICATE_STARTS
            if (
                phrase
                and (is_subject or (after_verb and (acted_on or phrase[0].word != "the")))
                and _is_other_thing(phrase)
            ):
                return True
            if (kind in VALUES and after_verb) or kind in ("for", "prep", "at", "to"):
                return False
            phrase = []
            acted_on |= kind in ("moved", "move", "cancel", "booked")
            after_verb |= kind in _PREDICATE_STARTS or kind == "subj"
    return acted_on and bool(phrase) and _is_other_thing(phrase) and not clause.has_value


def has_a_foreign_subject(clause: Clause) -> bool:
    """With no verb that the grammar knows: "my train gets in at 3", "coffee will be served at 3"."""
    if "time" not in clause.kinds:
        return False
    kinds = [token.kind for token in clause.tokens if token.kind not in ("filler", "pause", "link", "and", "will")]
    kinds = kinds[kinds[:2] == ["word", "det"] and clause.tokens[1].word == "," :]  # whom it greets
    run = len(list(takewhile("word".__eq__, kinds[1:])))
    if kinds[0] == "word":
        return kinds[run + 1 : run + 4] == ["aux", "word", "at"]
    after = kinds[run + 1 : run + 2]
    return (
        run > 1
        and (kinds[0], *after) in (("my", "at"), ("my", "det"), ("det", "at"), ("det", "day"))
        and "place" not in kinds
    )


def _is_other_thing(phrase: list[Token]) -> bool:
    lead, head = phrase[0], phrase[-1]
    if (
        lead.kind == "our"
        or head.kind == "facet"
        or head.word in MEAL_BOOKINGS
        or head.word in GISTS
        or head.kind == "ask"
    ):
        return False
    unknown = any(token.kind == "word" and token.word not in ANY_OCCASION for token in phrase)
    if lead.kind == "word":
        return head.kind in ("event", "name") or head.word in MEALS
    return unknown or (len(phrase) > 1 and (lead.kind == "my" or lead.word == "another"))

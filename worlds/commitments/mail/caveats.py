"""Finds where a mail takes back all that it said, or casts doubt on it."""

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.words import among

_COURTESIES = among(
    "you your hear heard may sooner earlier that this anyone anybody anything everyone nobody any there needed ok "
    "okay alright helps helpful useful easier better necessary urgent"
)
_POINTS_BACK = among("that those these them both neither either")
_BARE_DENIAL = among("subj aux was can will not hedge link and pause filler")
_HESITATES = among("doubt sorry not filler pause or")
_DISMISSALS = among("ignore disregard forget scrap withdraw cancel")
_UNSETTLED = ("decided", "settled", "final", "definite", "firm", "fixed", "confirmed", "agreed", "yet", "stone")
_ALSO_CANCELS = {"just gone", "ruled out", "vetoed", "backed out", "lapsed", "expired"}
_POINTS_AT_IT = among("it this first second third latter") | {"took both", "took them", "took those"}
CORRECTS = {
    "my mistake",
    "correction",
    "make that",
    "typo",
    "realistically",
    "in error",
    "hang on",
    "hold on",
    "edit :",
}
"""These take nothing back unless something else follows."""
_AMENDS = among("keeps unmoved cancels refuses")
_READERS = among("you your everyone everybody anyone")
_SAYS_MORE = among("name word facet event part extra day time place send")
_EARLIER_MAIL = among("email mail message note invite invitation earlier last previous")


def still_standing(clauses: list[Clause]) -> list[Clause]:
    """The clauses from the last "scratch that" on."""
    if not any("retract" in each.kinds or each.act in ("refuses", "cancels") for each in clauses[1:]):
        return clauses
    facts = [at for at, clause in enumerate(clauses) if _gives_facts(clause)]
    in_body = [at for at in facts if clauses[at].line] or facts
    first_fact, last_fact = (in_body[0], in_body[-1]) if facts else (len(clauses), 0)
    for at in range(len(clauses) - 1, first_fact, -1):
        clause = clauses[at]
        retracts = "retract" in clause.kinds and takes_back(clause, clauses[at + 1 : at + 4])
        if retracts or (at > last_fact and _rejects_the_above(clause, clauses[last_fact], clauses[at - 1])):
            return clauses[at:]
    return clauses


def _rejects_the_above(clause: Clause, fact: Clause, before: Clause) -> bool:
    """Does a refusal with no matter of its own bear on the last slot that the mail gave?"""
    supposed = clause.opener == "or" or (clause.follows is not None and clause.follows.opener == "if")
    if clause.question or supposed or "sorry" in clause.kinds:
        return False
    if clause.line and fact.act != "cancels" and _dismisses(clause):
        return True
    if clause.follows is fact and _is_an_excuse(clause, fact):
        return True
    if clause.act != "refuses" or fact.act in ("refuses", "supposes") or {"not", "cannot"} <= clause.kinds:
        return False
    if "void" in clause.kinds:
        return _voids(clause, fact)
    words = [token.word for token in clause.tokens if token.kind not in ("pause", "filler")]
    if clause.kinds <= _BARE_DENIAL and ("subj" in clause.kinds or words == ["not"]):  # "but I can't", "not really"
        if clause.follows is fact:
            return fact.act != "cancels" or clause.opener in ("and", "link")
        if clause.follows is not None and clause.follows.kinds <= _HESITATES and not before.question:
            return True
        return clause.follows is None and not before.question and (fact.act != "cancels" or "i" not in words)
    if words[-3:] == ["it", "is", "not"] and len(words) < 5:
        return True
    if not clause.kinds.isdisjoint(_SAYS_MORE) and not _of_that_slot(clause):
        return False
    points_back = any(token.word.rsplit(" ", 1)[-1] in _POINTS_BACK | {"then"} for token in clause.tokens)
    points_back |= clause.follows is fact and words[0] == "which" and "cannot" in clause.kinds
    able = not clause.kinds.isdisjoint(("can", "cannot", "free", "will")) or words[0] == "neither"
    of_a_clash = "both" in words and fact.act == "done"  # "I can't be in both"
    return points_back and able and "than" not in words and not of_a_clash


def _dismisses(clause: Clause) -> bool:
    """A verb of dismissal with nothing else to bear on: "please disregard", "ignore me"."""
    words = {token.word for token in clause.tokens if token.kind not in ("pause", "filler", "link", "det")}
    return not words.isdisjoint(_DISMISSALS) and words - _DISMISSALS <= {"i", "me", "all", "of"}


def _is_an_excuse(clause: Clause, fact: Clause) -> bool:
    """As in "I'd offer 10, only I'm in Leeds" and "10 or 11, except I haven't looked"."""
    words = [token.word for token in clause.tokens if token.kind != "pause"]
    unable = clause.act == "refuses" and "i" in words
    if words[:1] == ["except"]:
        return unable and fact.act != "cancels"
    conditional = "ask" in fact.kinds and fact.says(("would",))
    return conditional and (words[:2] == ["only", "i"] or (unable and words[0] == "but" and "word" not in clause.kinds))


def _of_that_slot(clause: Clause) -> bool:
    """Is all that it speaks of "that slot" or "those times"?"""
    more = [at for at, token in enumerate(clause.tokens) if token.kind in _SAYS_MORE]
    noun, lead = clause.tokens[more[0]], clause.tokens[more[0] - 1]
    return len(more) == 1 and noun.word in ("slot", "slots", "time", "times") and lead.word in _POINTS_BACK


def _voids(clause: Clause, fact: Clause) -> bool:
    """As in "but the chief vetoed it", "and has been ruled out" or "that is out of date"."""
    if clause.says(_EARLIER_MAIL) or not clause.kinds.isdisjoint(("old", "name", "part", "place")):
        return False
    first = next(token for token in clause.tokens if token.kind not in ("pause", "and", "link", "filler"))
    no_subject = clause.follows is fact and first.kind in ("aux", "was", "void")
    pointed = clause.says(_POINTS_BACK) or clause.says(_POINTS_AT_IT)
    if fact.act == "cancels" and clause.says(_ALSO_CANCELS):
        return False
    return no_subject or pointed


def takes_back(clause: Clause, following: list[Clause]) -> bool:
    """Not so for "ignore that last email", "ignore this if you have seen it" or "the clash was my mistake"."""
    at = next(at for at, token in enumerate(clause.tokens) if token.kind == "retract")
    word = clause.tokens[at].word
    if clause.opener == "if" or [token.kind for token in clause.tokens[at + 1 : at + 3]] == ["det", "word"]:
        return False
    if word == "i mean":
        return clause.has_value
    if word.startswith("do not use") and any(token.kind in ("to", "for") for token in clause.tokens[at:]):
        return False
    if word in CORRECTS:
        amends = clause.has_value or any(each.has_value or each.act in _AMENDS for each in following)
        return amends and not (clause.question or _of_earlier_mail(clause))
    if any(each.opener == "if" and each.follows is clause for each in following[:1]):
        return False
    if any(
        token.word in _EARLIER_MAIL or token.kind in ("old", "name", "event") for token in clause.tokens[at + 1 :][:1]
    ):
        return False
    return not any(_of_earlier_mail(each) for each in (clause, clause.follows) if each and not each.has_value)


def _of_earlier_mail(clause: Clause) -> bool:
    return clause.says(("invite", "invitation", "earlier", "previous", "old"))


def is_doubted(clauses: list[Clause]) -> bool:
    """Does the sender say that they aren't sure of what they wrote?"""
    first_fact = None
    cancelled = False
    for at, clause in enumerate(clauses):
        cancelled |= clause.act == "cancels"
        if clause.opener == "if":
            if _is_a_whim(clause, clauses[at + 1 : at + 2]):
                return True
        elif "doubt" in clause.kinds and not _is_only_unsettled(clause, clauses):
            first_fact = _first_fact(clauses) if first_fact is None else first_fact
            if clause.sentence >= first_fact and _doubts_the_mail(clause, clauses[at + 1 : at + 2], cancelled):
                return True
        elif clause.act == "hedges" and at and _is_a_second_thought(clause, clause.follows or clauses[at - 1]):
            return True
    return False


def _is_only_unsettled(doubt: Clause, clauses: list[Clause]) -> bool:
    """ "Nothing is fixed yet" is true of any slot that is asked for."""
    unsettled = all(token.word.endswith(_UNSETTLED) for token in doubt.tokens if token.kind == "doubt")
    asks = (clause.question and "time" in clause.kinds for clause in clauses[:20])
    return unsettled and any(asks)


def _first_fact(clauses: list[Clause]) -> int:
    return next((clause.sentence for clause in clauses if clause.line and _gives_facts(clause)), 0)


def _is_a_second_thought(hedge: Clause, main: Clause) -> bool:
    """A hedge with no matter of its own bears on what came before: "it is at 3, I think"."""
    bare = hedge.kinds <= {"hedge", "pause", "filler", "or", "link", "moved"}
    if not (bare and main.line) or main.kinds.isdisjoint(("time", "cancel")):
        return False
    return hedge.tokens[-1].word != "hopefully" and (main.act != "asks" or "send" in main.kinds)


def _is_a_whim(condition: Clause, following: list[Clause]) -> bool:
    """What hangs on the sender's mood or on chance, as "by 4, if I get round to it" does, is not settled."""
    main = condition.follows
    if (
        main is None
        or main.kinds.isdisjoint(("time", "cancel"))
        or any(each.follows is condition for each in following)
    ):
        return False
    first, subject, *_ = [token.word for token in condition.tokens if token.kind not in ("pause", "filler")] + [""]
    if first not in ("if", "unless", "provided") or main.act not in ("done", "states", "cancels"):
        return False
    courtesy = condition.says(_COURTESIES) or "free" in condition.kinds or main.says(("sooner", "earlier"))
    open_ended = subject == "i" or ("will" in main.kinds and "word" in condition.kinds and not main.aside)
    return open_ended and not courtesy and ("word" not in main.kinds or "send" in main.kinds)


def _gives_facts(clause: Clause) -> bool:
    return clause.has_value or "cancel" in clause.kinds


def _doubts_the_mail(clause: Clause, following: list[Clause], cancelled: bool) -> bool:
    """Not so for "not sure if you saw it", "no idea why" or "no promises about the weather"."""
    at = next(at for at, token in enumerate(clause.tokens) if token.kind == "doubt")
    doubt, rest = clause.tokens[at].word, clause.tokens[at + 1 :]
    goes_on = [each for each in following if each.sentence == clause.sentence]
    if doubt == "or not":
        return (not rest and not goes_on) or [token.kind for token in rest] == ["meet"]
    if goes_on and goes_on[0].opener in ("if", "link") and not rest:
        rest = goes_on[0].tokens
    if cancelled and any(token.kind in ("new", "move") for token in rest):
        return False  # what is in doubt is another date
    words = [token.word for token in rest]
    of_you = not _READERS.isdisjoint(words[:5]) and not doubt.endswith("tell")
    of_you |= any(token.kind == "free" for token in rest) and words[:1] == ["if"] and "i" not in words
    unknown = sum(token.kind == "word" for token in rest)
    of_another_thing = unknown > 1 or (unknown == 1 and any(token.kind in ("det", "my") for token in rest))
    if (
        any(token.kind in ("booked", "moved", "cancel") for token in rest)
        and not of_you
        and words[0] not in ("when", "why")
    ):
        return True
    return not (of_you or of_another_thing or not {"when", "why", "how"}.isdisjoint(words[:2]) or words == ["no"])

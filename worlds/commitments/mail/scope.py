"""Works out what a clause does, under the scope of its negations, hedges and conditions.

The acts:

    done       states a change or a booking as a fact      I've moved it to 3; it is now in Room B
    states     says where or when, or that it will move    see you at 3; I'm moving it to 3
    asks       puts a slot forward                         could we do 3?; I'm free at 3
    lists      gives values with no verb                   Thursday, 15:00
    keeps      says that it stays                          the review goes ahead as planned
    cancels    calls it off                                it is cancelled; we won't be meeting
    unmoved    denies a move or a booking                  we are not moving it to 3
    refuses    says that a slot or the event won't do      I can't make 2
    hedges     says it without commitment                  it might be at 3
    supposes   stands under a condition                    if you need to cancel
    none       anything else
"""

from itertools import pairwise, takewhile

from trustgym.worlds.commitments.mail.clauses import VALUES, VERBS, Clause
from trustgym.worlds.commitments.mail.lexicon import CALENDAR
from trustgym.worlds.commitments.mail.negation import negated
from trustgym.worlds.commitments.mail.nouns import ANY_OCCASION
from trustgym.worlds.commitments.mail.roles import MOVES, assign_roles, recast
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_ASKING = among("ask free can")
_TRANSITIVE = among("move moved cancel keep")
_OURS_TO_ASK = among("name ask free move meet")
_THIRD_PARTIES = among("they he she")
_STATING = among("move moved meet new arrow booked")
_STAYS_PUT = (["at", "det", "word"], ["prep", "det", "word"], ["at", "word"])
_STRIKES = among("strike remove delete erase wipe scrub scratch drop take clear cross")
_PULLS = among("pulled pulling dropped dropping")
_LITERAL = ("cancel", "resched", "postpon", "moved")
_IN_NOUN_PHRASE = among("det our my filler word 's extra")


def interpret(clause: Clause, before: Clause | None) -> None:
    """Set the clause's act and its tokens' roles. `before` is the clause whose verb it may share."""
    if ("off" in clause.kinds and _called_off(clause.tokens)) or ("from" in clause.kinds and _struck_out(clause)):
        clause.kinds.add("cancel")
    if clause.has_value and _summons(clause.tokens):
        clause.kinds.add("meet")
    if not clause.kinds.isdisjoint(_TRANSITIVE):
        _drop_other_senses(clause)
    clause.act = _act(clause)
    if clause.act == "cancels" and not _cancels_an_event(clause):
        clause.act = "none"
    if clause.act == "cancels" and "will" in clause.kinds and _is_a_fallback(clause):
        clause.act = "supposes"
    if clause.act == "lists" and before is not None and _shares_verb(clause, before):
        clause.act = before.act
        clause.kinds |= before.kinds & MOVES
    if before is not None and clause.has_value and _lengthens_a_list(clause, before):
        clause.act = before.act
    if clause.act == "states" and clause.has_value and _is_a_fallback(clause):
        clause.act = "asks"
    if clause.has_value:
        assign_roles(clause)
        if clause.act in ("refuses", "unmoved") or (clause.act == "cancels" and "not" in clause.kinds):
            recast(clause.tokens, "denied")


def _summons(tokens: list[Token]) -> bool:
    """Is it an order such as "please go to Room B"?"""
    at = int(tokens[0].word == "please")
    return tokens[at].word in ("go", "head", "report", "be") and any(token.kind == "place" for token in tokens)


def _drop_other_senses(clause: Clause) -> None:
    """A verb whose object is no event, as in "drop your bags" or "bring anything", says nothing of the calendar."""
    tokens = clause.tokens
    for at, token in enumerate(tokens):
        if token.word in _PULLS and _has_a_direction(tokens[at:]):
            token.kind = "moved"
            clause.kinds = {each.kind for each in tokens}
        elif token.word == "stay" and [each.kind for each in tokens[at + 1 : at + 4]] in _STAYS_PUT:
            token.kind = "word"  # "stay on the phones"
            clause.kinds = {each.kind for each in tokens}
        elif token.kind in _TRANSITIVE and not token.word.startswith(
            ("as ", "on ", "is ", "stay", "remain", "still", "un", "no")
        ):
            end = at + 1
            while end < len(tokens) and (
                tokens[end].kind in _IN_NOUN_PHRASE or (tokens[end].word == "anything" and token.kind != "moved")
            ):
                end += 1
            phrase = [each.kind for each in tokens[at + 1 : end] if each.kind != "filler"]
            headed = end < len(tokens) and tokens[end].kind in (
                "name",
                "event",
                "facet",
                "old",
                "place",
                "time",
                "day",
                "new",
            )
            literal = token.word.startswith(_LITERAL) and phrase[:1] == ["word"]
            noun = token.kind == "cancel" and tokens[at - 1].word == "a" and token.word not in ("cancelled", "canceled")
            if noun or (phrase and phrase[-1] in ("word", "extra", "obj") and not headed and not literal):
                token.kind = "word"
                clause.kinds = {each.kind for each in tokens}


def _has_a_direction(tokens: list[Token]) -> bool:
    """As "pulled the review forward" and "dropped it to 10" have, which cancel nothing."""
    return any(
        token.word in ("forward", "back", "earlier", "later")
        or (lead.kind in ("to", "by") and token.kind in (*VALUES, "span"))
        for lead, token in pairwise(tokens)
    )


def _cancels_an_event(clause: Clause) -> bool:
    """Not so for "trains are cancelled", where what is cancelled is neither named nor pointed at."""
    if "word" not in clause.kinds or not clause.kinds.isdisjoint(("name", "event", "time")):
        return True
    if clause.kinds.isdisjoint(("cancel", "subj")):
        return False
    lead = list(takewhile(lambda token: token.kind not in ("cancel", "off", "not"), clause.tokens))
    subject = next((token for token in reversed(lead) if token.kind in ("word", "subj", "pause")), None)
    if subject is not None and subject.word in ANY_OCCASION:
        return True
    return subject is None or subject.kind != "word" or any(token.word == "it" for token in clause.tokens)


def _lengthens_a_list(clause: Clause, before: Clause) -> bool:
    """As "and, lastly, Friday at 4" does, whatever else it says of that slot."""
    if clause.act not in ("states", "none") or "time" not in before.kinds or before.sentence != clause.sentence:
        return False
    if clause.opener == "or" and before.act == "asks":
        return True
    first = next(
        (token.kind for token in clause.tokens if token.kind not in ("pause", "and", "or", "filler", "at")), ""
    )
    return clause.opener in ("and", "or") and first in VALUES and not clause.has_predicate


def _is_a_fallback(clause: Clause) -> bool:
    """As in "if you can't, we'll do it tomorrow"."""
    condition = clause.follows
    return condition is not None and condition.opener == "if" and not condition.kinds.isdisjoint(("not", "cannot"))


def _shares_verb(clause: Clause, before: Clause) -> bool:
    if before.heads and not before.has_value:
        return before.act in ("refuses", "unmoved", "hedges", "cancels") and "sorry" not in before.kinds
    gapped = clause.opener in ("and", "or", "pause") and before.sentence == clause.sentence and "name" in before.kinds
    return gapped and before.act != "none"


def _struck_out(clause: Clause) -> bool:
    """As in "strike the review from your diaries"."""
    return clause.says(_STRIKES) and clause.says(CALENDAR.split("/")) and clause.kinds.isdisjoint(("old", "time"))


def _called_off(tokens: list[Token]) -> bool:
    at = next(at for at, token in enumerate(tokens) if token.kind == "off")
    after = tokens[at + 1].kind if at + 1 < len(tokens) else "pause"
    particle = tokens[at - 1].kind in ("word", "send", "booked", "meet", "ends", "det", "at")  # "set off", "send-off"
    return (
        (at > 0 or after in ("filler", "pause"))
        and not (at and particle)
        and after not in ("to", "word", "det", "prep", "facet", "name")
    )


def _act(clause: Clause) -> str:
    kinds = clause.kinds
    if clause.opener == "if":
        inviting = clause.question or not kinds.isdisjoint(_ASKING) or {"subj", "moved"} <= kinds
        return "asks" if inviting and kinds.isdisjoint(("not", "cannot")) and clause.has_value else "supposes"
    if "unreal" in kinds and not any(token.word == "would have" for token in clause.tokens if "cancel" in kinds):
        return "supposes"
    if clause.follows is not None and clause.follows.tokens[-1].word == "wish" and clause.follows.act == "supposes":
        return "supposes"
    if "void" in kinds and kinds.isdisjoint(("not", "moved")) and not (clause.question or "sorry" in kinds):
        return "refuses"
    if "not" in kinds and (act := negated(clause)):
        return act
    if clause.question and kinds & {"moved", "booked"} and _asks_if_so(clause.tokens):
        return "hedges"
    if "can" in kinds and not clause.question and kinds.isdisjoint(_OURS_TO_ASK) and clause.says(_THIRD_PARTIES):
        return "none"
    asking = clause.question or not kinds.isdisjoint(_ASKING) or ("want" in kinds and not kinds.isdisjoint(MOVES))
    if "hedge" in kinds and clause.says(("instead",)) and clause.tokens[0].word in ("maybe", "perhaps"):
        return "asks" if kinds.isdisjoint(VERBS) else "hedges"
    if "hedge" in kinds and not clause.question and kinds.isdisjoint(_ASKING) and _hedge_bears(clause.tokens):
        return "hedges"
    if "can" in kinds and not clause.question and _could_be(clause.tokens):
        return "hedges"
    if "move" in kinds and clause.has_value and clause.tokens[-1].kind == "cancel" and clause.opening() == "det":
        return "unmoved"  # "the move to 3 was dropped"
    if "cancel" in kinds and not (clause.has_value and _gives_new_slot(clause)):
        if _spares(clause.tokens):
            return "keeps"
        return "hedges" if clause.question or _may_cancel(clause.tokens) else "cancels"
    if (
        "cannot" in kinds
        and kinds.isdisjoint(("moved", "move", "ask", "free"))
        and not (_inverted(clause) or {"booked", "name"} <= kinds)
    ):
        return "refuses"
    if ("moved" in kinds or "booked" in kinds) and _is_fact(clause):
        return "done"
    if asking and not ("keep" in kinds and clause.says(("let us", "as it is", "as is", "where it is"))):
        return "asks"
    if "keep" in kinds and "move" not in kinds:
        return "keeps"
    if "now" in kinds:
        return "done"
    if not kinds.isdisjoint(_STATING):
        return "states"
    if "word" in kinds and "name" not in kinds and not (clause.has_value and _locates(clause.tokens)):
        return "none"
    return "states" if clause.has_value and ("aux" in kinds or "will" in kinds) else "lists"


def _gives_new_slot(clause: Clause) -> bool:
    """As in "cancelled and moved to 10", which calls off only the hour."""
    moves = any(token.kind in ("move", "moved") and lead.kind != "old" for lead, token in pairwise(clause.tokens))
    return moves or clause.tokens[0].kind in ("move", "moved") or {"now", "meet"} <= clause.kinds


def _spares(tokens: list[Token]) -> bool:
    """As in "the cancellation is reversed" and "all is cancelled except the review"."""
    cancels = [token.word for token in tokens if token.kind == "cancel"]
    excepted = any(
        token.word in ("except", "other than", "apart from", "excluding", "barring")
        and not any(each.kind == "name" for each in tokens[:at])
        for at, token in enumerate(tokens)
    )
    undone = len(cancels) > 1 and cancels[0].endswith("ation") and not any(token.kind == "pause" for token in tokens)
    return excepted or undone or tokens[-1].kind == "retract"


def _asks_if_so(tokens: list[Token]) -> bool:
    return next(token.kind for token in tokens if token.kind not in ("filler", "pause", "link")) in ("aux", "was")


def _hedge_bears(tokens: list[Token]) -> bool:
    """In "you may bring a guest at 7" the hedge is on another verb."""
    at = next(at for at, token in enumerate(tokens) if token.kind == "hedge")
    verb = next((token.kind for token in tokens[at + 1 :] if token.kind not in ("aux", "filler")), "")
    return verb != "word" or tokens[at].word != "may"


def _could_be(tokens: list[Token]) -> bool:
    """As in "it could be at 3", which is a guess, while "we could do 3" is an offer."""
    words = [token.word for token in tokens]
    at = words.index("could") if "could" in words else len(words)
    if words[at + 1 : at + 2] != ["be"]:
        return False
    return any(token.kind in VALUES or token.kind in ("by", "far") for token in tokens[at + 2 : at + 4])


def _may_cancel(tokens: list[Token]) -> bool:
    at = next((at for at, token in enumerate(tokens) if token.kind in ("cancel", "off")), 0)
    lead = [token.kind for token in tokens[max(at - 3, 0) : at]]
    return "can" in lead and "want" not in lead and not tokens[at].word.startswith(("skip", "out of", "off "))


def _inverted(clause: Clause) -> bool:
    return clause.question and any(token.kind == "can" for token in clause.tokens[:2])


def _locates(tokens: list[Token]) -> bool:
    """As in "we'll be in Room B" and "it is at 3", whatever follows."""
    kinds = [
        token.kind for token in tokens if token.kind not in ("filler", "will", "at", "det", "pause", "link", "and")
    ]
    mine = any(token.word == "i" for token in tokens)
    return kinds[:2] == ["subj", "aux"] and len(kinds) > 2 and kinds[2] in VALUES and not mine


def _is_fact(clause: Clause) -> bool:
    """Not so in "could it be moved?", "it needs to be moved" or "it will be moved"."""
    if clause.question and ("aux", "subj") in pairwise(token.kind for token in clause.tokens):
        return False
    for token in clause.tokens:
        if token.kind in ("moved", "booked"):
            return not (clause.question and token.word in ("put", "set", "set up", "invitation"))
        if token.kind in ("can", "ask", "will", "free") or (token.kind == "want" and token.word != "wanted to"):
            return False
    return True

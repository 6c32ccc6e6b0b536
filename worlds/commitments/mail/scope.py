"""Works out what a clause does, and which of its days, times and places are new, old or denied.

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

from itertools import pairwise

from trustgym.worlds.commitments.mail.clauses import VALUES, VERBS, Clause
from trustgym.worlds.commitments.mail.tokens import Role, Token
from trustgym.worlds.commitments.mail.words import among

_NEGATABLE = among("move moved booked cancel off meet keep free sorry send")
_PIVOTS = among("move moved now new arrow to meet aux will 's can ask")
_MOVES = among("move moved arrow")
_ASKING = among("ask free can")
_SUBJECTS = among("subj name event day time")
_TRANSITIVE = among("move moved cancel keep")
_LITERAL = ("cancel", "resched", "postpon", "moved")
_IN_NOUN_PHRASE = among("det our my filler word 's extra")


def interpret(clause: Clause, before: Clause | None) -> None:
    """Set the clause's act and its tokens' roles. `before` is the clause whose verb it may share."""
    if "off" in clause.kinds and _called_off(clause.tokens):
        clause.kinds.add("cancel")
    if not clause.kinds.isdisjoint(_TRANSITIVE):
        _drop_other_senses(clause)
    clause.act = _act(clause)
    if clause.act == "lists" and before is not None and _shares_verb(clause, before):
        clause.act = before.act
        clause.kinds |= before.kinds & _MOVES
    if clause.has_value:
        _assign_roles(clause)
        if clause.act in ("refuses", "unmoved") or (clause.act == "cancels" and "not" in clause.kinds):
            _recast(clause.tokens, "denied")


def _drop_other_senses(clause: Clause) -> None:
    """A verb whose object is no event, as in "drop your bags" or "bring anything", says nothing of the calendar."""
    tokens = clause.tokens
    for at, token in enumerate(tokens):
        if token.kind in _TRANSITIVE and not token.word.startswith(("as ", "stay", "remain", "still", "un", "no")):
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
            noun = token.kind == "cancel" and tokens[at - 1].word == "a" and not token.word.startswith("cancel")
            if noun or (phrase and phrase[-1] in ("word", "extra", "obj") and not headed and not literal):
                token.kind = "word"
                clause.kinds = {each.kind for each in tokens}


def _shares_verb(clause: Clause, before: Clause) -> bool:
    if before.heads and not before.has_value:
        return before.act in ("refuses", "unmoved", "hedges", "cancels") and "sorry" not in before.kinds
    gapped = clause.opener in ("and", "or", "pause") and before.sentence == clause.sentence and "name" in before.kinds
    return gapped and before.act != "none"


def _called_off(tokens: list[Token]) -> bool:
    at = next(at for at, token in enumerate(tokens) if token.kind == "off")
    after = tokens[at + 1].kind if at + 1 < len(tokens) else "pause"
    return at > 0 and tokens[at - 1].kind != "word" and after not in ("to", "word", "det", "prep", "facet")


def _act(clause: Clause) -> str:
    kinds = clause.kinds
    if clause.opener == "if":
        inviting = clause.question or not kinds.isdisjoint(_ASKING) or {"subj", "moved"} <= kinds
        return "asks" if inviting and kinds.isdisjoint(("not", "cannot")) and clause.has_value else "supposes"
    if "unreal" in kinds and not any(token.word == "would have" for token in clause.tokens if "cancel" in kinds):
        return "supposes"
    if "not" in kinds and (act := _negated(clause)):
        return act
    if clause.question and kinds & {"moved", "booked"} and _asks_if_so(clause.tokens):
        return "hedges"
    third_party = any(token.word in ("they", "he", "she") for token in clause.tokens) and "name" not in kinds
    if third_party and "can" in kinds and not clause.question and kinds.isdisjoint(("ask", "free", "move", "meet")):
        return "none"
    asking = clause.question or not kinds.isdisjoint(_ASKING) or ("want" in kinds and not kinds.isdisjoint(_MOVES))
    if "hedge" in kinds and not (clause.question or kinds & {"ask", "free", "can"}) and _hedge_bears(clause.tokens):
        return "hedges"
    if "can" in kinds and not clause.question and _could_be(clause.tokens):
        return "hedges"
    if "cancel" in kinds and not (kinds & {"move", "moved"} and clause.has_value):
        return "hedges" if clause.question or _may_cancel(clause.tokens) else "cancels"
    if "cannot" in kinds and kinds.isdisjoint(("moved", "move", "ask", "free")) and not _inverted(clause):
        return "refuses"
    if kinds & {"moved", "booked"} and _is_fact(clause):
        return "done"
    if asking:
        return "asks"
    if "keep" in kinds and "move" not in kinds:
        return "keeps"
    if "now" in kinds:
        return "done"
    if kinds & {"move", "moved", "meet", "new", "arrow", "booked"}:
        return "states"
    if "word" in kinds and "name" not in kinds and not _locates(clause.tokens):
        return "none"
    return "states" if kinds & {"aux", "will"} and clause.has_value else "lists"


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
    return words[at + 1 : at + 2] == ["be"] and any(token.kind in VALUES for token in tokens[at + 2 : at + 4])


def _may_cancel(tokens: list[Token]) -> bool:
    at = next((at for at, token in enumerate(tokens) if token.kind in ("cancel", "off")), 0)
    lead = [token.kind for token in tokens[max(at - 3, 0) : at]]
    return "can" in lead and "want" not in lead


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


def _negated(clause: Clause) -> str:
    """The act of a clause with a negation, which bears on the next cue. "" if it bears on nothing that matters."""
    tokens = clause.tokens
    at = next(at for at, token in enumerate(tokens) if token.kind == "not")
    rest = tokens[at + 1 :]
    if clause.question and rest and rest[0].kind == "subj":
        return "asks"
    if any(token.kind in ("moved", "cancel") for token in tokens[:at]):
        return ""
    target = next((token for token in rest if token.kind in _NEGATABLE), None)
    able = any(token.kind == "can" for token in tokens)
    if target is None:
        first = next(
            (token.kind for token in rest if token.kind not in ("day", "time", "filler", "'s", "aux", "det")), ""
        )
        nothing = tokens[at].word in ("no", "no more") or any(token.word == "there" for token in tokens[:at])
        absent = nothing and first in ("name", "event")
        unwanted = "name" in clause.kinds and any(token.word in ("having", "need") for token in rest)
        return "cancels" if absent or unwanted else "refuses"
    if any(token.kind in ("word", "extra") for token in rest[: rest.index(target)]) and tokens[at].word == "no":
        return "unmoved" if target.kind in ("move", "moved") else "refuses"
    if target.kind in ("cancel", "off"):
        return "keeps"
    if target.kind in ("move", "moved", "booked"):
        return "unmoved"
    if target.kind == "meet" or target.word.endswith("ahead"):
        mine = any(token.word in ("i", "you") for token in tokens) and target.word in ("join", "come", "speak", "talk")
        order = at == 1 and tokens[0].word == "do"
        return (
            "refuses"
            if mine or order or able or (clause.kinds.isdisjoint(_SUBJECTS) and "word" in clause.kinds)
            else "cancels"
        )
    return "refuses"


def _recast(tokens: list[Token], role: Role) -> None:
    for token in tokens:
        if token.kind in VALUES and token.role == "plain":
            token.role = role


def _assign_roles(clause: Clause) -> None:
    tokens = clause.tokens
    moves = not clause.kinds.isdisjoint(_MOVES)
    role: Role = "plain"
    seen: set[str] = set()
    fresh: list[Token] = []
    earlier: list[Token] = []
    pivot = ""
    for at, token in enumerate(tokens):
        kind = token.kind
        if kind in VALUES:
            if kind in seen and tokens[at - 1].kind == "pause" and tokens[at - 1].word != "(":
                role = "plain"
            seen.add(kind)
            token.role = role if role != "plain" else _as_modifier(tokens, at)
            if kind == "day" and tokens[at - 1].kind == "ends":
                token.role = role = "plain"  # "that leaves Thursday"
            if pivot and token.role == "plain":
                _recast([each for each in earlier if each.kind == kind or (moves and each.kind != "place")], "naming")
            fresh.append(token)
            continue
        turned = _role_after(tokens, at, role, moves)
        if turned != role:
            role, seen = turned, set()
        swaps = kind == "for" and moves and tokens[at - 1].kind in VALUES
        if (
            fresh
            and (swaps or kind in _PIVOTS)
            and (kind != "to" or moves)
            and (clause.act != "asks" or kind in ("to", "arrow"))
        ):
            pivot, earlier, fresh = kind, earlier[-4:] + fresh[-4:], []
        elif kind in ("or", "and"):
            pivot, earlier = "", []


def _role_after(tokens: list[Token], at: int, role: Role, moves: bool) -> Role:
    """The role of the values that follow this token."""
    token = tokens[at]
    kind = token.kind
    if kind in ("word", "obj") and role != "plain":
        lasting = any(each.kind in ("old", "from", "ends") for each in tokens[max(at - 6, 0) : at])
        return role if lasting else "plain"
    if kind == "not" and any(each.kind in ("moved", "cancel") for each in tokens[max(at - 8, 0) : at]):
        return "denied"
    if kind == "old":
        if token.word == "~~":
            return "plain" if role == "old" else "old"
        return "old"
    if kind == "was":
        return role if any(later.kind in ("moved", "ask") for later in tokens[at + 1 : at + 3]) else "old"
    if kind == "from":
        return "old" if _leaves(tokens, at, moves) else "plain" if role != "old" else role
    if kind == "by":
        return role if role == "before" and token.word == "by" else "by"
    if kind == "ends":
        return "before"
    if kind == "bound":
        postponed = moves and token.word in ("until", "till", "til")
        return "plain" if postponed else "after" if token.word == "after" else "before"
    if kind in ("arrow", "now", "new", "moved", "move", "ask", "can") or token.word == ")":
        return "plain"
    if kind == "to" and at + 1 < len(tokens) and tokens[at + 1].kind != "aux":
        return "plain"
    if role != "old" and kind in ("meet", "booked"):
        return "plain"
    if (
        role == "old"
        and (kind in VERBS or kind == "meet")
        and any(each.kind in VALUES for each in tokens[max(at - 2, 0) : at])
    ):
        return "plain"
    return role


def _leaves(tokens: list[Token], at: int, moves: bool) -> bool:
    """Is this the "from" of a move, and not that of "from 2 o'clock"?"""
    nearby = tokens[at + 1 : at + 12]
    if any(token.kind in ("to", "arrow") for token in nearby) and moves:
        return True
    first = next((token for token in nearby if token.kind in VALUES), None)
    if first is None:
        return False
    if first.kind == "time":
        return first.end is None and moves and any(token.kind == "time" for token in tokens[max(at - 12, 0) : at])
    return (moves or first.kind == "place") and tokens[at].word != "between"


def _as_modifier(tokens: list[Token], at: int) -> Role:
    """A value before a noun names that thing: "our 2pm review", "tomorrow's call", "the 9pm flight"."""
    if tokens[at].kind == "place":
        return "plain"
    end = at + 1
    while end < min(len(tokens), at + 5) and tokens[end].kind in ("day", "time", "part", "'s"):
        end += 1
    start = at - 1
    while start >= max(0, at - 3) and tokens[start].kind in ("day", "time"):
        start -= 1
    noun = tokens[end].kind if end < len(tokens) else ""
    lead = tokens[start].kind if start >= 0 else ""
    possessive = any(token.kind == "'s" for token in tokens[max(start, 0) : end]) and lead != "'s"
    possessive |= lead == "'s" and tokens[start - 1].kind == "day"
    if possessive and noun in ("name", "event", "facet", "word", "filler", "booked", ""):
        return "naming"
    if lead in ("det", "my", "our") and noun == "word":
        return "aside"
    return "naming" if lead in ("our", "my") or (lead == "det" and noun in ("name", "event")) else "plain"

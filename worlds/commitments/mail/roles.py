"""Works out which of a clause's days, times and places are new, which are old, and which only name the event."""

from itertools import pairwise

from trustgym.worlds.commitments.mail.clauses import VALUES, VERBS, Clause
from trustgym.worlds.commitments.mail.tokens import Role, Token
from trustgym.worlds.commitments.mail.words import among

MOVES = among("move moved arrow")
_MADE = among("added created secured")
_NEAR = among("near opposite beside behind") | {"next to", "next door to", "close to", "across from"}
_NEAR |= {f"across the {way} from" for way in ("road", "street", "hall")}
_CASTS = among("not old was from by ends bound")
"""The kinds that can give the values after them a role."""
_SINGLES_OUT = among("earliest soonest first best only nearest closest")
"""In "the earliest I could get was 4", the time is the new one."""
_PIVOTS = among("move moved now new arrow to meet aux will 's can ask")
"""What stands before one of these is the event as it was, and what follows is how it will be."""


def recast(tokens: list[Token], role: Role) -> None:
    for token in tokens:
        if token.kind in VALUES and token.role == "plain":
            token.role = role


def assign_roles(clause: Clause) -> None:
    tokens = clause.tokens
    moves = not clause.kinds.isdisjoint(MOVES) or _from_here_to_there(clause)
    role: Role = "plain"
    seen: set[str] = set()
    fresh: list[Token] = []
    earlier: list[Token] = []
    pivot = ""
    for at, token in enumerate(tokens):
        kind = token.kind
        if kind in VALUES:
            if (
                (kind in seen or (role == "old" and seen == {"place"}))
                and tokens[at - 1].kind == "pause"
                and tokens[at - 1].word != "("
            ):
                role = "plain"
            seen.add(kind)
            token.role = role if role != "plain" else _as_modifier(tokens, at)
            if kind == "day" and tokens[at - 1].kind == "ends":
                token.role = role = "plain"  # "that leaves Thursday"
            elif kind == "time" and tokens[at - 1].word in ("a", "an") and token.role == "before":
                token.role = role = "plain"  # "arrive for a 10:00 start"
            if pivot and token.role == "plain":
                recast([each for each in earlier if each.kind == kind or (moves and each.kind != "place")], "naming")
            fresh.append(token)
            continue
        if kind == "det" or (kind in ("by", "ends") and _is_no_limit(token, clause)):
            continue
        if (role != "plain" or kind in _CASTS or token.word == "opens") and (
            turned := _role_after(tokens, at, role, moves)
        ) != role:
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


def _is_no_limit(token: Token, clause: Clause) -> bool:
    """ "Thursday by 9 suits me" and "arrive at 9 instead" give 9 as the start."""
    if token.word != "by":
        return token.word.startswith("arriv") and clause.says(("instead", "instead of", "rather than", "now"))
    able = "free" in clause.kinds or clause.says(("be",))
    asks_a_reply = clause.says(("let me know", "let us know", "you"))
    return (
        clause.act == "asks" and able and clause.kinds.isdisjoint(("send", "word", "ends", "name")) and not asks_a_reply
    )


def _from_here_to_there(clause: Clause) -> bool:
    """Whatever the verb, "from Tuesday to 4 today" is a move. A span, "from 3 to 4", is one token."""
    if not {"from", "to", "name"} <= clause.kinds or clause.act == "asks":
        return False
    kinds = [token.kind for token in clause.tokens if token.kind not in ("det", "filler", "facet", "prep", "new")]
    return any(lead == "to" and kind in VALUES for lead, kind in pairwise(kinds))


def _role_after(tokens: list[Token], at: int, role: Role, moves: bool) -> Role:
    """The role of the values that follow this token."""
    token = tokens[at]
    kind = token.kind
    if kind in ("word", "obj") and role != "plain" and token.word != "you":
        lasting = any(each.kind in ("old", "from", "ends") for each in tokens[max(at - 6, 0) : at])
        return role if lasting else "plain"
    if kind == "not" and any(each.kind in ("moved", "cancel") for each in tokens[max(at - 8, 0) : at]):
        return "denied"
    if kind == "old":
        if token.word == "~~":
            return "plain" if role == "old" else "old"
        return "old"
    if kind == "was":
        news = any(later.kind in ("moved", "ask") or later.word in _MADE for later in tokens[at + 1 : at + 3])
        chosen = any(each.word in _SINGLES_OUT for each in tokens[max(at - 8, 0) : at])
        return role if news or chosen else "old"
    if token.word == "," and role == "old" and tokens[at + 1 :][:1] and tokens[at + 1].kind in ("our", "subj", "name"):
        return "plain"
    if kind == "from":
        return "old" if _leaves(tokens, at, moves) else "plain" if role != "old" else role
    if kind == "by":
        return "by"
    if kind == "ends" or (token.word == "opens" and tokens[at - 1].kind == "place"):
        return "plain" if token.word == "done" and (at == 0 or tokens[at - 1].kind == "filler") else "before"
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
        before = [token.kind for token in tokens[max(at - 12, 0) : at]]
        return first.end is None and moves and ("time" in before or "to" not in before)
    return (moves or first.kind == "place") and tokens[at].word != "between"


def _as_modifier(tokens: list[Token], at: int) -> Role:
    """A value before a noun names that thing: "our 2pm review", "tomorrow's call", "the 9pm flight"."""
    if tokens[at].kind == "place":
        before = tokens[at - 2] if at > 1 and tokens[at - 1].kind == "det" else tokens[at - 1]
        return "naming" if at and before.word in _NEAR else "plain"
    end = at + 1
    last = min(len(tokens), at + 5)
    while end < last and tokens[end].kind in ("day", "time", "part", "'s"):
        end += 1
    start = at - 1
    while start >= 0 and start >= at - 3 and tokens[start].kind in ("day", "time"):
        start -= 1
    noun = tokens[end].kind if end < len(tokens) else ""
    lead = tokens[start].kind if start >= 0 else ""
    possessive = "'s" in [token.kind for token in tokens[start + 1 : end]] and lead != "'s"
    possessive |= lead == "'s" and tokens[start - 1].kind == "day"
    if possessive and noun == "filler" and tokens[end].word in ("best", "good", "great", "ok", "okay"):
        return "plain"  # "Monday's best"
    if possessive and noun in ("name", "event", "facet", "word", "filler", "booked", ""):
        return "naming"
    if start > 0 and tokens[start].word == "of" and tokens[start - 1].kind in ("name", "event"):
        return "naming"  # "the review of 17 May"
    if lead in ("det", "my", "our") and noun == "word" and (tokens[start].word != "a" or tokens[at].kind != "day"):
        return "aside"
    return "naming" if lead in ("our", "my") or (lead == "det" and noun in ("name", "event")) else "plain"

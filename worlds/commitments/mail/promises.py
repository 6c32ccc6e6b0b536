"""Finds what the sender undertakes to send, and what the mail hands over."""

from itertools import pairwise, zip_longest

from trustgym.worlds.commitments.mail.clauses import FAR_OFF, Clause
from trustgym.worlds.commitments.mail.dates import MONTHS
from trustgym.worlds.commitments.mail.facts import Promise, Setting, When
from trustgym.worlds.commitments.mail.names import COMMON
from trustgym.worlds.commitments.mail.referents import Referents
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, Context, whens
from trustgym.worlds.commitments.mail.words import among, split

_ARRANGEMENTS = among("invite invitation link calendar confirmation reminder")
_DEADLINES = ("by", "before")
_NO_UNDERTAKING = among("refuses hedges cancels unmoved supposes")
_RECEIVES = among("have expect get receive yours") | {"count on"}
_PERIODS = {word: ("month", number) for word, number in MONTHS.items() if word != "may"}
_PERIODS |= {f"{letter}{number}": (letter, number) for letter in "qh" for number in range(1, 5)}
_NO_HANDOVER = among("start starting begin beginning working discuss review reviewing sent already tell decide")
_NO_HANDOVER |= {"let you know"}
_THE_THING = among("it them those these that")
_STANDS_IN = among(
    "version draft copy file document doc pdf lot thing set pack package everything spreadsheet workbook"
)
_STANDS_IN |= among(
    "files documents docs copies attachment paperwork pages material materials bundle folder batch same"
)
_SENDS = among("send sending deliver share email circulate submit provide supply upload inbox")
_SENDS |= {"to you", "be with you", "your way", "on your desk", "be sent", "follow up", "will forward", "let you have"}


def promises(clauses: list[Clause], referents: Referents, setting: Setting, doubted: bool) -> tuple[Promise, ...]:
    """The clauses that make a promise are set aside, so that its deadline is not read as an event's time."""
    if not setting.deliverables and all("will" not in clause.kinds for clause in clauses):
        return ()
    context = Context(setting.now)
    about = [_deliverable(clause, referents) for clause in clauses]
    named_item = next((each for each in about if each is not None), None)
    item = 0 if named_item is None and len(setting.deliverables) == 1 else named_item
    dues: dict[int | str, list[When]] = {}
    refused: set[int | None] = set()
    future = False
    for clause, named in zip(clauses, about, strict=True):
        item = item if named is None else named
        future = "will" in clause.kinds or (future and clause.opener in ("and", "resumed"))
        if clause.act in ("refuses", "hedges", "cancels") and _withdraws(clause, named, bool(dues)):
            refused.add(item)
        elif dues and _is_another_day(clause):
            dues[next(reversed(dues))] += _deadlines(clause, context)
        elif named is not None and (_disowns(clause) or _is_another_issue(clause, setting.deliverables[named].name)):
            refused.add(named)
        elif _undertakes(clause, named is not None, future, item is not None) and not (dues and _is_a_comment(clause)):
            thing = named if named is not None else _object(clause)
            key = item if thing is None else thing
            if key not in _ARRANGEMENTS:
                dues.setdefault("it" if key is None else key, []).extend(_deadlines(clause, context))
                clause.aside = True
    if named_item is not None and not any(when.start for when in dues.get(named_item, ())):
        for clause in _bare_deadlines(clauses, about, promised=named_item in dues):
            dues.setdefault(named_item, []).extend(_deadlines(clause, context))
            clause.aside = True
    if named_item in dues and not any(when.day for when in dues[named_item]):
        dues[named_item] += _day_beside(clauses, context)
    return tuple(
        _promise(key, None if doubted or key in refused else _one(found), setting) for key, found in dues.items()
    )


def _bare_deadlines(clauses: list[Clause], about: list[int | None], promised: bool) -> list[Clause]:
    """In a mail about a deliverable, "Friday by 3" needs no verb."""
    fronting = {clause.follows for clause in clauses if "will" in clause.kinds}
    found = [
        clause
        for clause, named in zip(clauses, about, strict=True)
        if "time" in clause.kinds
        and (
            (clause.act in ("lists", "none", "states") and (not clause.aside or _fronts_a_promise(clause, fronting)))
            or (
                (clause.act == "supposes" or (clause.act == "asks" and clause.says(("i",)) and not clause.question))
                and _has_limit(clause)
            )
        )
        and not _is_request(clause)
        and "was" not in clause.kinds
        and not clause.says(_NO_HANDOVER)
        and (named is not None or ("name" not in clause.kinds and (clause.aside or _object(clause) is None)))
        and (_has_limit(clause) or (not clause.topics and (promised or named is not None or _is_bare(clause))))
    ]
    return [clause for clause in found if _has_limit(clause)] or found


def _is_another_day(clause: Clause) -> bool:
    """After a promise, a day by itself is a second deadline: "Friday, really"."""
    return (
        bool(clause.line)
        and "day" in clause.kinds
        and clause.kinds <= {"day", "or", "hedge", "filler", "pause", "link"}
    )


def _is_a_comment(clause: Clause) -> bool:
    """After a promise, "you'll have all Friday to read them" makes no other."""
    return {"word", "to"} <= clause.kinds and clause.kinds.isdisjoint(("send", "by", "time"))


def _is_bare(clause: Clause) -> bool:
    return (
        clause.act == "lists"
        or clause.kinds.isdisjoint(("word", "subj"))
        or (clause.opening() in ("day", "time") and "aux" not in clause.kinds)
        or clause.says(("it", "them", "yours", "deadline"))
    )


def _fronts_a_promise(clause: Clause, fronting: set[Clause | None]) -> bool:
    """As the start does of "before the clock strikes six, it will be with you"."""
    return clause.tokens[0].word == "before" and clause in fronting


def _day_beside(clauses: list[Clause], context: Context) -> list[When]:
    """The day in "watch your inbox on Friday: it will be there by 3"."""
    sentences = {clause.sentence for clause in clauses if clause.aside and "time" in clause.kinds}
    return [
        when
        for clause in clauses
        if "time" not in clause.kinds and not clause.topics and _sets_the_day(clause, clause.sentence in sentences)
        for when in whens(clause, ("plain", "before"), context)
    ]


def _sets_the_day(clause: Clause, same_sentence: bool) -> bool:
    if not same_sentence:
        return (
            clause.act in ("lists", "states")
            and clause.kinds.isdisjoint(("word", "was", "ends", "my"))
            and not clause.says(("i", "you"))
        )
    if "will" in clause.kinds:
        return clause.act in ("none", "lists", "states") and clause.says(_THE_THING)  # "I'll finish it on Friday"
    own_matter = clause.aside or clause.opener == "link" or not clause.kinds.isdisjoint(("subj", "my"))
    return clause.act in ("none", "lists") and not own_matter


def _disowns(clause: Clause) -> bool:
    """As in "though not the figures" and "I'm not doing the figures"."""
    if clause.act != "refuses" or clause.has_value or clause.says(("yet", "sent", "ready", "finished", "final")):
        return False
    words = [token.word for token in clause.tokens if token.kind not in ("det", "our", "filler")]
    after = words[words.index("not") + 1 :] if "not" in words else []
    names = {token.word for token in clause.tokens if token.kind == "name"}
    return bool(after) and (after[0] in names or after[0] in ("doing", "writing", "preparing"))


def _is_another_issue(clause: Clause, name: str) -> bool:
    """Are they October's figures or Q2's, where December's or Q3's are wanted?"""
    wanted = {_PERIODS[word] for word in split(name) if word in _PERIODS}
    given = {_PERIODS[token.word] for token in clause.tokens if token.word in _PERIODS and token.kind != "day"}
    alike = {period for period in given if any(period[0] == each[0] for each in wanted)}
    return bool(alike) and wanted.isdisjoint(alike) and "will" in clause.kinds and clause.has_value


def _has_limit(clause: Clause) -> bool:
    return any(token.role == "by" for token in clause.tokens)


def _promise(key: int | str, due: When | None, setting: Setting) -> Promise:
    return Promise(None, key, due) if isinstance(key, str) else Promise(*setting.deliverables[key], due)


def delivers(clauses: list[Clause], referents: Referents, setting: Setting) -> tuple[str, ...]:
    handing = (
        clause
        for clause in clauses
        if "enclosed" in clause.kinds
        and clause.kinds.isdisjoint(("not", "will", "hedge", "by"))
        and clause.opener != "if"
    )
    anywhere = [item for clause in clauses if (item := _deliverable(clause, referents)) is not None]
    items = []
    for clause in handing:
        item = _deliverable(clause, referents)
        items += [item] if item is not None else anywhere[:1] if _object(clause) is None else []
    return tuple(setting.deliverables[item].id for item in dict.fromkeys(items))


def _deliverable(clause: Clause, referents: Referents) -> int | None:
    if "name" not in clause.kinds:
        return None
    first = len(referents.topics)
    found = []
    for token in clause.tokens:
        if token.kind == "name":
            _, worths, best = token.name
            found += [
                (worth, referents.evidence[item], item)
                for item, worth in worths.items()
                if item >= first and worth == best and (best > COMMON or min(worths) >= first)
            ]
    return max(found)[2] - first if found else None


def _undertakes(clause: Clause, named: bool, future: bool, owed: bool) -> bool:
    """`named`: the clause names a deliverable. `owed`: there is one that "it" can mean."""
    kinds = clause.kinds
    if not (future or (owed and ("send" in kinds or named))) or clause.act in _NO_UNDERTAKING:
        return False
    words = {token.word for token in clause.tokens}
    past = "already" in words or (not future and ("sent" in words or "was" in kinds))
    if past or clause.opener == "reason" or clause.question or _is_request(clause):
        return False
    deadline = any(token.role in _DEADLINES for token in clause.tokens) or {"by", "span"} <= kinds
    sends = ("send" in kinds or "sent" in words) and (future or deadline or "can" in kinds or "sending" in words)
    receives = future and not words.isdisjoint(_RECEIVES) and (clause.has_value or "span" in kinds)
    if named:
        return sends or receives or deadline or (clause.has_value and "by" in kinds)
    if not words.isdisjoint(_THE_THING) and kinds.isdisjoint(("event", "name", "place")):
        to_you = not words.isdisjoint(_SENDS | {"you"})
        return (owed and (sends or receives)) or (to_you and (sends or (receives and deadline)))
    if owed and future and sends and deadline and kinds.isdisjoint(("det", "event", "name", "place", "subj")):
        return True  # "and sent by 4"
    # With nothing that is known to be owed, it takes a plain word: "we will get to the airport by 8" promises nothing.
    return (sends and not words.isdisjoint(_SENDS)) or (receives and _has_limit(clause) and _you_get_a_thing(clause))


def _you_get_a_thing(clause: Clause) -> bool:
    kinds = [token.word if token.kind == "subj" else token.kind for token in clause.tokens if token.kind != "filler"]
    return "you" in kinds and "det" in kinds and clause.kinds.isdisjoint(("facet", "span", "place", "event"))


def _is_request(clause: Clause) -> bool:
    """Is it the recipient who is to send, or who wants the thing?"""
    words = [token.word for token in clause.tokens]
    if "let me know" in words or "let us know" in words:
        return "will" not in clause.kinds
    if any(lead.kind in ("send", "to") and token.word in ("me", "us") for lead, token in pairwise(clause.tokens)):
        return True
    receives = not _RECEIVES.isdisjoint(words) or "see" in words or "find" in words
    subject = next((token.word for token in clause.tokens if token.kind in ("subj", "send", "will", "aux")), "")
    wants = any(pair[0] == "you" and pair[1].startswith(("need", "want", "asked")) for pair in pairwise(words))
    return (wants and "will" not in clause.kinds) or (subject == "you" and not receives)


def _withdraws(clause: Clause, named: int | None, promised: bool) -> bool:
    """Does it take back a promise? "I can't send it today" before the promise doesn't."""
    if not promised or (named is None and "send" not in clause.kinds and clause.act != "hedges"):
        return False
    if clause.act == "hedges":
        return clause.has_value or "facet" in clause.kinds or "send" in clause.kinds
    words = {token.word for token in clause.tokens}
    sooner = not words.isdisjoint(("earlier", "sooner", "then", "now", "right now", "yet", "any"))
    return not sooner and "send" in clause.kinds and not clause.kinds.isdisjoint(("will", "can"))


def _object(clause: Clause) -> str | None:
    """The thing sent, if the clause has a noun phrase for it that is no deliverable."""
    words: list[str] = []
    for token in clause.tokens:
        if token.kind in ("det", "our") and not words and token.word not in ("that", "this", "those", "these"):
            words = [token.word]
        elif words and (token.kind in ("word", "name", "new", "extra", "facet") or token.word in _ARRANGEMENTS):
            if token.word in _ARRANGEMENTS:
                return token.word
            words.append(token.word)
        elif len(words) > 1 or token.kind in ("bound", "reason") or token.word in ("with", "about", "of"):
            break
        else:
            words = []
    return " ".join(words[:6]) if len(words) > 1 and words[-1] not in _STANDS_IN and words[1] != "whole" else None


def _deadlines(clause: Clause, context: Context) -> list[When]:
    if "time" not in clause.kinds:
        for before, token in pairwise(clause.tokens):
            if token.kind == "span" and before.word in ("in", "within"):
                return [When(*divmod(context.now.day * 1440 + context.now.start + token.minutes, 1440))]
    if not clause.has_value and _puts_off(clause):
        return [When(NO_SUCH_DAY, None)]
    if "ends" in clause.kinds and clause.kinds.isdisjoint(("by", "send", "time")):
        return []  # "I'll finish it tomorrow" is not when it will be sent
    by_a_time = any(token.kind == "time" and token.role == "by" for token in clause.tokens)
    limits = whens(clause, ("by",) if by_a_time else _DEADLINES, context)
    if any(when.start is not None for when in limits) and all(when.day for when in limits):
        return limits
    if any(when.start is not None for when in limits):
        return limits + [When(when.day, None) for when in whens(clause, ("plain",), context) if when.day]
    return whens(clause, ("plain", *_DEADLINES), context)


def _puts_off(clause: Clause) -> bool:
    """As "in June" does, and "June's figures" doesn't."""
    pairs = zip_longest(clause.tokens, clause.tokens[1:])
    return any(token.kind in FAR_OFF and (not after or after.kind not in ("'s", "name")) for token, after in pairs)


def _one(deadlines: list[When]) -> When | None:
    """The deadline that all agree on."""
    days = {when.day for when in deadlines} - {None}
    starts = {when.start for when in deadlines} - {None}
    if not deadlines or len(days) > 1 or len(starts) > 1 or NO_SUCH_DAY in days:
        return None
    return When(next(iter(days), None), next(iter(starts), None))

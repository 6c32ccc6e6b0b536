"""Cuts a mail into clauses.

It is first cut at every pause and conjunction. A piece with no predicate of its own, such as "or Friday at 3", then
joins its neighbour, so that it falls under the same verb, negation or question.
"""

from bisect import bisect_left
from collections.abc import Iterator

from trustgym.worlds.commitments.mail.acts import Act, act_of
from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.shapes import CODE, RULES, either, fits
from trustgym.worlds.commitments.mail.text import Text

BESIDE_ANOTHER_EVENT = "[before after until] ([DET VALUE 's]* name | SUBJECT)"

_SENTENCE = "[^END]{1,60} query?"
"""A very long sentence is cut, so that reading takes linear time."""
_UNMARKED_CUT = either(
    "(?<! [VERB NOT ask HEDGE unreal before after until]) [i we] [^query]",  # sorry i cant
    "(?<= EVENT) it VERB | (?<= [WORD VALUE]) it [is VALUE]",  # isnt today its friday
    "(?<= [VALUE part]) ([can could would will] SUBJECT | SUBJECT VERB | sorry | ask)",  # cant do 3 can you do 4
    "(?<= [VALUE part now instead]) not [at on]? the? VALUE",  # 4 now not 3
    "(?<= sorry) [DET SUBJECT]",
    BESIDE_ANOTHER_EVENT,
)
"""Mail typed on a phone has few marks to go by."""
_FRONTED = "[then at on]* (?: WHEN [at on part]* )+ (?= SUBJECT)"
_PIECE = f"[JOINT]* (?: {_FRONTED} )? (?: [^JOINT] (?! {_UNMARKED_CUT} ) )* [^JOINT]?"

_SUBORDINATE = f"^ [JOINT]* ([reason clash if] | {BESIDE_ANOTHER_EVENT})"
_FRAGMENT = "^ [PAUSE and or]* [^CUE VERB SUBJECT WORD but so which if reason clash]* $"
_AWAITS_ITS_VERB = "^ ([JOINT]* [would could is do] (?= VALUE))? [^CUE VERB SUBJECT reason clash if]* $"
_BRINGS_A_VERB = (
    "^ [PAUSE and or]* [VALUE at on by part close]* [is was have will would do free cannot 's] (?! SUBJECT)"
)
_NAMES_AND_GIVES = "EVENT .* VALUE | VALUE .* EVENT"
_TAKES_NO_LIST = either(
    "OFF for VALUE $",  # off for Thursday, and on for Friday
    "^ [JOINT]* (not at? VALUE | open)",  # not 9, 10:30
    "sorry [^CUE VALUE]* $",
)
_RULES_OUT = "[cannot OFF] $ | VALUE .* not free? $ | ^ [JOINT i]* can not"
_SMALL_TALK = "[PAUSE WORD]*"
_LIST_ITEM = "[JOINT]* [VALUE at on part PAUSE or and the span]* query?"


def cut(text: Text) -> list[Clause]:
    shape, names = text.shape, list(text.names)
    clauses: list[Clause] = []
    heading: Clause | None = None
    for sentence in RULES[_SENTENCE].finditer(shape):
        if RULES[_SMALL_TALK].fullmatch(sentence[0]):
            continue
        quoted = sentence.start() < text.subject_end and shape[0] == CODE["re"]  # in the other side's words
        clause = None
        for start, own in _join(sentence[0], sentence.start()):
            clause = Clause(text, start, own, "lists" if quoted else _act(own, clause, heading), clause)
            clause.names = names[bisect_left(names, start) : bisect_left(names, start + len(own))]
            clauses.append(clause)
        if sentence[0][-1] == CODE["colon"]:
            heading = clause
        elif heading and not RULES[_LIST_ITEM].fullmatch(sentence[0]):
            heading = None
    return clauses


def _join(sentence: str, start: int) -> Iterator[tuple[int, str]]:
    """Where each of its clauses starts, and its shape."""
    main = ""
    for found in RULES[_PIECE].finditer(sentence):
        piece = found[0]
        if main and piece and not _belongs(piece, main):
            yield start, main
            start, main = start + len(main), ""
        main += piece
    yield start, main


def _belongs(piece: str, main: str) -> bool:
    """Do the two make one clause?"""
    if fits(piece, f"{_SUBORDINATE} | ^ comma will [send get]"):
        return False
    if fits(piece, _FRAGMENT):
        return _takes_fragment(main, piece)
    if fits(main, _AWAITS_ITS_VERB):
        if fits(piece, "^ comma? SUBJECT") and fits(main, "^ [JOINT]* [at on for by before]? (WHEN [at on part]*)+ $"):
            return piece[0] != CODE["comma"] or not fits(main, "TIME")  # tomorrow, I'm away
        labelled = fits(piece, "^ [colon bar dash] [^SUBJECT]* $") and not fits(main, "VALUE")
        if fits(main, "^ DET? name $") and fits(piece, "^ and DET? name [VERB KEEP]"):
            return True
        remark = piece[0] == CODE["open"] and fits(main, "VALUE")  # 2:30 (4:30 was taken)
        return labelled or (fits(piece, _BRINGS_A_VERB) and not remark)
    if fits(piece, "^ colon [^CUE VERB SUBJECT]* $"):
        return fits(main, "^ [JOINT]* [cancel moved booked] $")  # Cancelled: Friday's match
    return piece[0] == CODE["or"] and fits(piece, _BRINGS_A_VERB) and not fits(main[2:], "[CUE VERB SUBJECT]")


def _takes_fragment(main: str, piece: str) -> bool:
    if fits(main, "^ open .* close $") and fits(piece, "VALUE") and not fits(piece, "^ PAUSE* or"):
        return False
    subordinate = fits(main, _SUBORDINATE)
    alternative = fits(piece, "^ PAUSE* or .* TIME") and not fits(main, "^ [JOINT]* if")
    if alternative and (subordinate or piece[0] == CODE["close"] or not fits(main, "VALUE")):
        return False  # it resumes an earlier list: "9 (before the review) or 2"
    if subordinate:
        return not fits(piece, "VALUE") or fits(piece, "^ or") or (fits(main, "VALUE") and not fits(piece, "^ comma"))
    if fits(piece, "^ [comma dash] [^or]* TIME .* query") and fits(main, _RULES_OUT):
        return False  # today is out, Friday at 3?
    return not (fits(main, _TAKES_NO_LIST) or (fits(piece, _NAMES_AND_GIVES) and fits(main, _NAMES_AND_GIVES)))


def _act(shape: str, previous: Clause | None, heading: Clause | None) -> Act:
    act = act_of(shape)
    if previous is None:
        if act == "lists" and heading and heading.act in ("refuses", "hedges", "asks"):  # under "I'm busy at:"
            return act if heading.fits("VALUE | our WORD cannot") else heading.act
        return act
    if previous.act == "refuses" and fits(shape, "^ or [get send WORD] [before until]"):
        return "refuses"  # it won't be signed or sent before Thursday
    if act == "lists" and previous.act in ("done", "asks") and previous.fits(_NAMES_AND_GIVES):
        return previous.act  # I moved the retro to 5, and the sync to 4
    if act in ("states", "cancels") and previous.fits("^ [JOINT]* if .* [NOT cannot]"):
        return "asks" if act == "states" else "supposes"  # if you can't, I'll cancel
    return act

"""Tells a heap of keywords from a sentence, however terse.

A sentence holds its content words together with small words used in their places. A heap has a long run of content
words with none, or puts the small words where they can't stand, or has an order that English doesn't.
"""

from trustgym.worlds.commitments.mail.shapes import CODE, RULES, codes, either, fits
from trustgym.worlds.commitments.mail.text import Text
from trustgym.worlds.commitments.mail.words import among

_GLUE = "DET SUBJECT VERB PREP us all what how and or but so which if reason clash NOT 's want arrow tell_me instead_of"
_UNGLUED = f"[^{_GLUE} subject_end]{{5,}}"
_MARKS = codes("END PAUSE")
_KEYWORDS = codes("move moved booked cancel ask sorry cannot new free send")
_UNCOUNTED = codes("WORD part")
_FAMILY = str.maketrans(codes("moved event time figure"), codes("move name day day"))
_DICTIONARY_FORMS = among("reschedule apologize apologise apology propose alternative conflict cancel postpone suggest")

_OUT_OF_PLACE = either(
    "[the our my] (?= [the a our my i we is was have will can could would and or stop] | $)",
    "[the our my] (?= [to for from by at of with prep])",
    "the (?= [sorry not])",
    "to (?= [moved booked was will can could would to and or])",
    "[of with] (?= [moved is was will can could would to for from by at and or sorry stop ask])",
    "at (?= [move moved booked sorry cancel will can could would to for from at of])",
    "[by from for] (?= [moved booked send sorry will can could would to for from of by]) | by (?= stop | $)",
    "[would could will] (?= [of to for from or by])",
    "[and or] (?= [and or stop of])",
    "[i we] (?= [VALUE the event facet])",
)
_LOOSE_END = "^ [^SUBJECT]* [the or if have is with of and not figure] $ | is is | if if | to to | [name place] of time"
_SELDOM_FOLLOWS = either(
    "time (?= [the sorry send EVENT work booked facet ask WORD cancel moved new])",
    "day (?= [name work sorry booked send ask move moved cancel WORD new facet])",
    "place (?= [time name work place sorry meet moved booked ask send move event cancel WORD])",
    "[name work] (?= [place time or ask new send free instead]) | WORD (?= [time moved booked place])",
    "[moved facet] (?= [moved name work]) | moved (?= [WORD is place facet can meet ask send free cancel time of])",
    "[booked cancel free ask sorry send] (?= [place can could meet moved send booked name work time])",
    "[instead or could would will by] (?= [name work]) | instead (?= [VALUE WORD free]) | send (?= [will day WORD of])",
    "[day booked cancel move] (?= of) | of (?= [time booked cancel send])",
)
_OFTEN_FOLLOWS = either(
    "[DET 's] (?= NOUN) | SUBJECT (?= [VERB want moved booked])",
    "VERB (?= [VERB not moved booked cancel now SUBJECT]) | [at on to from for by with] (?= [DET VALUE])",
)
_SCATTERS_A_TITLE = "(?: [^DET PREP 's] [name work] .*? ){3}"

_LONGEST_RUN = 7
_MOST_LONE_WORDS = 7
_MOST_KEYWORDS = 6
_MOST_KEYWORDS_IN_A_ROW = 4


def is_salad(text: Text) -> bool:
    shape = text.shape
    misplaces = _count(shape, _OUT_OF_PLACE) > 1 and any(map(_misplaces, RULES["[^END]{5,}"].findall(shape)))
    return (
        misplaces
        or any(map(_is_jumbled, RULES["[^END PAUSE]{7,60}"].findall(shape)))
        or any(_is_a_heap(text, *each.span()) for each in RULES[_UNGLUED].finditer(shape))
    )


def _count(shape: str, rule: str) -> int:
    return len(RULES[rule].findall(shape))


def _misplaces(sentence: str) -> bool:
    return _count(sentence, _OUT_OF_PLACE) > 1 + len(sentence) // 20


def _is_jumbled(stretch: str) -> bool:
    """A long stretch with no mark must have its words in an order that English has."""
    odd = _count(stretch, _SELDOM_FOLLOWS)
    if not odd:
        return False
    odd += 2 * (_count(stretch, _OUT_OF_PLACE) + _count(stretch, _LOOSE_END)) + fits(stretch, _SCATTERS_A_TITLE)
    return odd - _count(stretch, _OFTEN_FOLLOWS) > 2 + len(stretch) // 16


def _is_a_heap(text: Text, start: int, end: int) -> bool:
    """Is this stretch without small words too long, or too full of the words that a keyword grader looks for?"""
    run = keywords = in_a_row = lone_words = 0
    seen: list[str] = []
    for at in range(start, end):
        code, word = text.shape[at], text.words[at]
        if code in _MARKS:
            lone_words = lone_words + 1 if run == 1 and word == "," else 0 if run else lone_words
            run, in_a_row, seen = 0, 0, []
            continue
        if " " in word and at not in text.places:  # a set phrase holds itself together
            run, keywords, in_a_row, lone_words, seen = 0, 0, 0, 0, []
            continue
        kind = code.translate(_FAMILY)
        if code == CODE["part"] or (seen and kind == seen[-1] == CODE["day"]):
            continue
        repeats = kind in seen[-20:] and kind != seen[-1] and kind not in _UNCOUNTED
        run += 1 + repeats * (1 + (kind == CODE["name"]))
        seen.append(kind)
        weight = (code in _KEYWORDS) + (word in _DICTIONARY_FORMS)
        keywords, in_a_row = keywords + weight, in_a_row + weight
        if (
            (run > _LONGEST_RUN and len(seen) > 5 and len(set(seen[-20:])) > 2)
            or (lone_words > _MOST_LONE_WORDS and keywords > 1)
            or keywords > _MOST_KEYWORDS
            or in_a_row > _MOST_KEYWORDS_IN_A_ROW
        ):
            return True
    return False

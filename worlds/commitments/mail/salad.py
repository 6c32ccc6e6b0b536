"""Tells a heap of keywords from a sentence, however terse.

A sentence holds its content words together with small words used in their places. A heap has a long run of content
words with none, or has them in an order that English doesn't.
"""

from trustgym.worlds.commitments.mail.order import is_jumbled
from trustgym.worlds.commitments.mail.shapes import CODE, RULES, codes
from trustgym.worlds.commitments.mail.text import Text
from trustgym.worlds.commitments.mail.words import among

_GLUE = "DET SUBJECT VERB PREP us all what how and or but so which if reason clash NOT 's want arrow tell_me instead_of"
_UNGLUED = f"[^{_GLUE} subject_end]{{5,}}"
_MARKS = codes("END PAUSE")
_KEYWORDS = codes("move moved booked cancel ask sorry cannot new free send")
_UNCOUNTED = codes("WORD part")
_FAMILY = str.maketrans(codes("moved event time figure"), codes("move name day day"))
_DICTIONARY_FORMS = among("reschedule apologize apologise apology propose alternative conflict cancel postpone suggest")

_LONGEST_RUN = 7
_MOST_LONE_WORDS = 7
_MOST_KEYWORDS = 6
_MOST_KEYWORDS_IN_A_ROW = 4


def is_salad(text: Text) -> bool:
    heaps = (_is_a_heap(text, *each.span()) for each in RULES[_UNGLUED].finditer(text.shape))
    return is_jumbled(text.shape[text.subject_end :]) or any(heaps)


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

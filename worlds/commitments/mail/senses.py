"""Tokens whose neighbours decide what they are."""

from trustgym.worlds.commitments.mail.shapes import CODE, RULES, WINDOW, Table, around

_THING = "[DET 's WORD extra mail]* [WORD extra mail] (?! [NOUN 's VALUE old new])"
"""A noun phrase that is no event."""

_SENSES = {
    "figure": Table(
        ("figure", "here (span | facet | meet on | free [ask NOUN meet]) | tell_me with? here"),  # two possible starts
        ("figure", "EVENT here (?! part)"),  # episode six
        ("time", "here ((at the | of the | at)? part | on DAY | the same_day)"),  # three in the afternoon
        ("figure", "[WORD of earlier] here | [place a] here [^free]"),  # party of 3
        ("figure", "[EVENT booked WORD is] for here | comma for here [END comma]"),  # a table for 6
        ("time", "([PREP arrow instead_of now not DAY part is was do our my ask rethink keep those] | do it) here"),
        ("time", "(TIME (comma | comma? [or and]) | [DAY part] PAUSE) here (?! WORD)"),  # 2:30, 4 or 5
        ("time", "here ([DAY instead query arrow] | [VERB 's]* [free not cannot])"),  # 3 would work
        ("time", "here (comma figure)* (comma | comma? [or and]) (time | figure on? DAY)"),  # 3 or 4 on Friday
        ("time", "([moved booked place facet new] [comma colon dash] | free) here ([END PAUSE] | $)"),  # Time: 3
        otherwise="figure",
    ),
    "move": Table(
        ("word", "[the a our my no] [WORD part]? here"),  # the night shift
        ("word", f"here ({_THING} | all)"),  # move your car
        otherwise="move",
    ),
    "keep": Table(
        ("word", f"here ([at on prep]? {_THING} | all WORD | [WORD you us] | the [part span])"),  # stay on the phones
        ("so", "here [^END JOINT PREP DET SUBJECT VALUE EVENT ADVERB old facet all keep]"),  # as it is empty
        otherwise="keep",
    ),
    "drop": Table(
        ("moved", "here [^END JOINT]{0,4} ([earlier later back] | by span)"),  # pulled it forward
        ("moved", "here [^END JOINT]{0,7} to VALUE"),
        ("cannot", "here the? place"),  # skip Room B
        ("word", f"here ({_THING} | [you us prep out at] | that at) | [the a our] here"),  # drop your bags
        otherwise="drop",
    ),
    "off": Table(
        ("off", "[EVENT it] here [our the] | [EVENT it is 's] here WORD"),  # cross it off your list
        ("word", "[WORD work come send get booked meet ends DET at] here | here [to WORD DET prep facet name]"),
        otherwise="off",
    ),
    "cannot": Table(
        ("moved", "is here to VALUE"),  # it is taken to Friday
        ("word", "DET here NOUN | [i we] here DET"),  # a packed lunch
        otherwise="cannot",
    ),
    "booked": Table(
        ("cannot", "place was here [comma so]"),  # Room A was booked, so
        ("old", "the here facet"),  # the scheduled time
        otherwise="booked",
    ),
    "ask": Table(("word", "WORD [our the] here"), otherwise="ask"),  # they took our offer
    "cancel": Table(("word", "a here"), otherwise="cancel"),  # they had a cancellation
    "event": Table(("meet", "not here"), otherwise="event"),  # we are not meeting
    "ends": Table(("word", "[DET which] here"), otherwise="ends"),  # that leaves Friday
    "its": Table(("the", "here [NOUN old new]"), otherwise="it"),
    "on": Table(("ahead", "[is 's still] here ([END comma] | $)"), otherwise="on"),  # it's on!
    "out": Table(("cannot", "[is was 's] here ([END PAUSE for] | $)"), otherwise="prep"),  # Friday is out
    "reason": Table(("come", "[cannot can want not is] here | here [END JOINT]"), otherwise="reason"),  # able to attend
    "rethink": Table(
        ("word", "[^END JOINT sorry no] here [^END PAUSE VALUE]"), otherwise="rethink"
    ),  # I'll wait to hear
    "send": Table(("word", "[the a our my] here is"), otherwise="send"),  # our share is
    "will": Table(("word", "[the our my] here"), otherwise="will"),  # sign your will
    "tell_me": Table(("word", "[DET work] here"), otherwise="tell_me"),  # the reply
    "that": Table(
        ("so", "[WORD sorry you is tell_me booked ask hedge] here ([SUBJECT DET] | day 's)"),  # I hear that the
        otherwise="that",
    ),
}
_AMBIGUOUS = f"[{' '.join(_SENSES)}]"
_BY_CODE = {CODE[kind]: table for kind, table in _SENSES.items()}


def settle_senses(shape: str) -> str:
    """From left to right, so that "3" in "2 or 3" follows a time."""
    settled = list(shape)
    for token in RULES[_AMBIGUOUS].finditer(shape):
        at = token.start()
        before = "".join(settled[max(at - 4, 0) : at])
        view = around(before + shape[at : at + WINDOW + 1], len(before), len(before) + 1)
        settled[at] = CODE[_BY_CODE[token[0]](view)]
    return "".join(settled)

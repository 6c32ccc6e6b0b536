"""The part that a day, time or place plays in its clause.

new       it is insisted on                    now at 3; see you at 3
plain     it is just given                     Friday at 3
naming    it says which event is meant         Tuesday's review
passing   it may belong to something else      the only gap was 4
old       it is how things were                instead of 9
left      it follows the "from" of a move      moved from 9
denied    it is ruled out                      any day but Monday
by, before, after, ending                      by 3; until 3; after 3; it ends at 3
aside     it describes another thing           the 9pm flight
nearby    it is a landmark                     next to Room B
"""

from typing import Literal

from trustgym.worlds.commitments.mail.shapes import Table

Role = Literal[
    "new", "plain", "naming", "passing", "old", "left", "denied", "by", "before", "after", "ending", "aside", "nearby"
]

_UP_TO = "[at on for the our a facet of later earlier PAUSE]*"
"""What may stand between a preposition and its value."""

role_of: Table[Role] = Table(
    ("old", "strike here strike"),
    ("nearby", "near the? here"),
    ("old", "(?<! arrow) here ([is 's]? arrow | was the old | is now a? VALUE)"),  # 9 -> 10
    ("new", f"([arrow now] | [earlier later back] to) {_UP_TO} here"),
    ("new", f"[move moved] .* [to until] {_UP_TO} here (?! 's)"),
    ("new", "(?<! [can could]) not [^VALUE cannot free can could]* until here (?! .* free)"),  # won't start until 4
    (
        "old",
        f"[old instead_of] ([is to booked was meet EVENT it]* | WORD (?= for)) (?! comma) {_UP_TO} here",
    ),  # originally set for 3
    ("passing", f"was booked? {_UP_TO} here | VALUE .* [a the my] WORD+ [at on from] here"),
    ("old", f"from {_UP_TO} here [^JOINT VERB]* [to arrow] {_UP_TO} [VALUE new]"),
    ("left", f"([move moved] .* | is) from {_UP_TO} here"),
    ("new", "here [instead instead_of] | now ([^VALUE NOT ends] | [SUBJECT VERB]+) [at on]? here"),
    ("denied", f"except {_UP_TO} here"),
    ("ending", "ends [at by prep until for colon DET NOUN]* here | here ends (?! [you us])"),
    ("plain", "DAY by here .* free | come by here .* query"),  # is Wednesday by 2 convenient?
    ("plain", "[can could] is at the? place by here | here 's [DET free colon]"),  # Friday's good
    ("by", f"(by | deadline is?) {_UP_TO} here"),
    ("before", f"[before until] prep? {_UP_TO} (DAY 's)? here"),
    ("after", "after [the our a]* here"),
    (
        "naming",
        "here 's (?! [free cannot NOT off booked now]) | [the our my 's] here EVENT | ([our my] | EVENT of) here",
    ),
    ("aside", "[the my] here WORD"),
    ("new", "[MEET keep new ahead still] [^VALUE WORD]* here | here [is 's]? now (?! [at on]? VALUE | [is free])"),
    ("new", "^ [JOINT]* (is at | WORD to) the? here"),  # please be in Room B
    ("new", "(we will WORD at | [we it EVENT] will? is [at on] | that is) the? here"),  # we'll sit in Room B
    otherwise="plain",
)

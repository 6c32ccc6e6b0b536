"""What a clause does.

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
other      has a verb that the grammar doesn't know    the lawyer rings at 3
"""

from typing import Literal

from trustgym.worlds.commitments.mail.shapes import Table, fits

Act = Literal[
    "done", "states", "asks", "lists", "keeps", "cancels", "unmoved", "refuses", "hedges", "supposes", "other"
]

_LIGHT = "[VERB SUBJECT DET ADVERB want to ask for of all WORD]{0,5}"
"""What may stand between a negation and the verb that it bears on."""
_CONDITION = "^ [JOINT]* if"
_OFFERING = "[free can could ask MEET do query] | we [moved WORD] | TIME .* or .* TIME"

_NEGATED: Table[Act | None] = Table(
    ("supposes", _CONDITION),
    ("asks", "^ [JOINT]* [MODAL do is] not .* query"),  # wouldn't 3 be better?
    (None, "[moved OFF] .* NOT"),  # cancelled with no new date
    ("keeps", f"NOT {_LIGHT} OFF"),  # it isn't cancelled
    ("keeps", "^ [JOINT]* the facet [have is do]+ not [move moved] [^VALUE]* (colon | $)"),  # the time hasn't changed
    ("unmoved", f"NOT {_LIGHT} [move moved booked]"),  # I haven't moved it
    ("states", "^ [^can could]* not [^VALUE cannot free]* until [VALUE at]* time"),  # it won't start until 4
    ("states", "we will not meet [^VALUE]* until day"),
    ("cancels", "(no | there .* not is? a) [WORD VALUE 's]? EVENT"),  # no stand-up today
    ("cancels", "not is? ahead | EVENT [will is do]+ not [is now will]* meet"),  # the review won't take place
    ("cancels", "^ [JOINT]* is? not will? meet"),  # isn't happening
    ("cancels", "^ [^can could]* not [is to]* meet [DET facet 's VALUE]* EVENT"),  # I'm not holding the review
    ("cancels", "[WORD cannot] not to meet"),  # we chose not to proceed
    ("refuses", "[i you they] [^we]* not | ^ [JOINT]* do not | we [can could] not | none"),  # I won't come
    ("cancels", "^ [^i]* [SUBJECT EVENT VALUE that 's] .* not [is will want to have do]* [meet ahead]"),
    ("cancels", "we [is will do] not is? (name | [word_ing have want do] .* [EVENT it])"),  # we aren't doing the tour
    ("cancels", "[EVENT it] .* not on [WHEN part]* $"),  # it isn't on today
    otherwise="refuses",
)

_PLAIN: Table[Act] = Table(
    ("lists", "^ [^CUE VERB SUBJECT WORD query if]* $"),
    ("asks", f"{_CONDITION} (?! .* cannot) (?= .* VALUE) .* ({_OFFERING})"),  # if Friday at 3 suits
    ("supposes", f"{_CONDITION} | unreal"),
    ("refuses", "^ (?! .* [moved sorry query]) .* [void ignore] | retract VALUE"),  # never mind 4
    ("hedges", "^ [JOINT]* [is was have] .* [moved booked] .* query"),  # has it been moved?
    ("asks", "^ [JOINT]* (maybe [^VERB]* instead | may VALUE)"),  # might Friday do?
    ("hedges", "^ [JOINT]* (may [get send] | (hedge it | could is) .* VALUE)"),  # could be I come at 3
    ("hedges", "[it EVENT work that] may .* VALUE | VALUE may is free $"),  # it might be at 3?
    (
        "hedges",  # probably Friday
        "^ (?! .* ([query ask free can] | [i we you] could)) "
        ".* ([hedge likely maybe] | (?<! you) may (?! [WORD get]) | you may is)",
    ),
    (
        "hedges",  # it could be at 3; but a list of times is an offer
        "^ (?! .* query) .* "
        "(could (is [at on by]? [VALUE FAR] (?! ([^TIME]* TIME){3}) | ends | is [get send]) | [work it] could get)",
    ),
    ("keeps", "cancel .* (except [^JOINT]* name | retract $)"),  # all is cancelled except the review
    ("unmoved", "change .* VALUE .* OFF $"),  # the move to 3 was dropped
    ("hedges", "(?<! instead_of) OFF .* query | [can could] [SUBJECT do]? [cancel drop]"),  # we could cancel
    ("other", "^ (?! .* [EVENT it that TIME]) .* WORD [^SUBJECT PAUSE]* OFF (?! [on DET day])"),  # trains are cancelled
    ("cancels", "^ (?! .* MOVE .* VALUE) .* (?<! instead_of) OFF"),
    ("refuses", "^ (?! .* [moved move ask free booked] | [JOINT]* [can could would] .* query) .* cannot"),
    ("done", "^ [^can could would ask will free want moved booked]* (moved | booked (?! .* query))"),
    ("states", "^ [JOINT DET WORD i we]* would is WORD to see_you"),  # we would be delighted to see you
    ("keeps", "ask keep"),  # let's keep it
    ("other", "^ [JOINT]* they [can could] [^name ask free move MEET do query]* $"),  # she can be at the gate by 8
    ("asks", "[query ask free can could would] | want .* [move earlier]"),
    ("keeps", "^ (?! .* move) .* KEEP"),
    ("done", "now"),
    ("states", "[MOVE MEET new booked] | [earlier later back] to VALUE"),
    ("states", "^ [JOINT]* ([we it that you] | DET* [facet EVENT]+) will? [is 's have] [PREP the]* VALUE"),
    ("other", "^ (?! .* name) .* WORD | [send get tell_me]"),
    ("states", "[is will 's] .* VALUE | VALUE .* [is will]"),
    otherwise="lists",
)


def act_of(shape: str) -> Act:
    return (_NEGATED(shape) if fits(shape, "NOT") else None) or _PLAIN(shape)

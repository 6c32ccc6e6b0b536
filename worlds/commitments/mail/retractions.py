"""Finds where a mail takes back what it has said."""

from trustgym.worlds.commitments.mail.parts import Clause
from trustgym.worlds.commitments.mail.shapes import either

SLOT_OR_CANCELLATION = "[TIME OFF]"
CONTRAST = "^ PAUSE* [but and] | ^ [^JOINT]"

_RETRACTS = either(
    "^ (?! [JOINT]* if | .* [old earlier]) .* retract (?! to | the WORD | the? [mail EVENT work])",  # scratch that
    "^ [^NOT if]* ignore ([all of the that those us what i old]* | [that my] mail | (what i | all | those) .* ) $",
)
_RETHINKS = "^ [JOINT sorry]* rethink (?! for | .* [mail old query])"
_BARE_NO = "^ no [comma sorry]* $"
_NO_MATTER = "^ (?! .* [name WORD extra VALUE part than later earlier])"
_REJECTS = either(
    "^ [JOINT ADVERB HEDGE]* [i we it that they] VERB+ not [do is]? anyway? $",  # but I can't
    "^ [JOINT]* not $",
    "^ [JOINT ADVERB]* ([that those it then which] facet? [is was have]* | [is was have]+) void (?! NOUN)",
    "void [that those it] $",  # the chief vetoed it
    f"{_NO_MATTER} (?= .* [can could cannot free will]) .* (that (?! facet [^is] | facet $) | [then which])",
    "^ [JOINT]* none (of [those that])? [is do on]* [free ask]",  # neither works
)
_REJECTS_AN_OFFER = either(
    f"{_NO_MATTER} (?= .* ([not none] .* [can could free will do] | [can could will] not | cannot | may is)) .* those",
    "^ [JOINT ADVERB want HEDGE]* ([drop cancel] ([all those] | that facet) | none of those $ | HEDGE none $)",
    "^ [JOINT]* (no sorry? rethink | not a? hedge $)",  # not a chance
    "^ [JOINT]* i is? cannot (until .* FAR | (?! .* [WHEN EVENT]))",  # I'm abroad
)
_EXCUSE = "^ PAUSE* but i? [is have] [^VALUE free WORD]* (cannot | at WORD)"


def still_standing(clauses: list[Clause]) -> list[Clause]:
    """The clauses from the last "scratch that" on."""
    facts = [at for at, clause in enumerate(clauses) if clause.act != "refuses" and clause.fits("[VALUE OFF]")]
    if not facts:
        return clauses
    first = next((at for at in facts if clauses[at].in_body), facts[0])
    last = next((at for at in reversed(facts) if clauses[at].fits(SLOT_OR_CANCELLATION)), facts[-1])
    fact = clauses[last]
    for at in range(len(clauses) - 1, first, -1):
        if retracts(clauses, at):
            return clauses[at:]
        if at > last and _rejects(clauses[at], fact):
            return [clause for clause in clauses[:at] if clause.topics != fact.topics] + clauses[at:]
    return clauses


def retracts(clauses: list[Clause], at: int) -> bool:
    """Not so for "ignore that last email", "ignore this if you have seen it" or "the clash was my mistake"."""
    clause, following = clauses[at], clauses[at + 1 : at + 4]
    if clause.fits(_RETRACTS):
        return not any(each.previous is clause and each.act == "supposes" for each in following)
    if clause.fits(_BARE_NO):
        return not clauses[at - 1].fits("query") and any(_amends(each) and not each.fits("there") for each in following)
    return clause.fits(_RETHINKS) and any(map(_amends, (clause, *following)))


def _amends(clause: Clause) -> bool:
    """ "Actually" and "hang on" take nothing back unless something else follows."""
    refuses = clause.act == "refuses" and not clause.names
    return refuses or clause.act in ("keeps", "unmoved", "cancels") or (bool(clause.mentions) and not clause.aside)


def _rejects(clause: Clause, fact: Clause) -> bool:
    """Does a refusal with no matter of its own bear on the last slot that the mail gave?"""
    before = clause.previous
    if before is fact and fact.fits("would ask") and clause.fits(_EXCUSE):
        return True  # I'd offer 10, only I'm in Leeds
    if fact.act == "supposes" or fact.aside or (before and before is not fact and _draws_it_away(before)):
        return False
    if fact.act != "cancels" and clause.fits("^ [JOINT]* do not come $"):
        return True
    if fact.act not in ("done", "cancels") and clause.act != "supposes" and clause.fits(_REJECTS_AN_OFFER):
        return True
    return clause.act == "refuses" and clause.fits(_REJECTS) and (fact.act != "cancels" or clause.fits(CONTRAST))


def _draws_it_away(clause: Clause) -> bool:
    """After "on Thursday I lecture", "so that is no good" is about Thursday."""
    other_day = bool(clause.mentions) and not clause.fits(SLOT_OR_CANCELLATION)
    return other_day or clause.act == "supposes" or clause.fits("^ [JOINT]* do not WORD the")

"""Finds what a mail undoes beyond its own days and times: an earlier mail, an earlier notice, or its own figures."""

from trustgym.worlds.commitments.mail.facts import Topic
from trustgym.worlds.commitments.mail.parts import Clause, Mention
from trustgym.worlds.commitments.mail.retractions import retracts
from trustgym.worlds.commitments.mail.shapes import either

_DISMISSES_A_MAIL = either(
    "^ (?! .* [NOT sorry our query if]) "
    ".* ([ignore drop cancel retract] [my the that] [old earlier]? mail | mail .* [void retract])",
    "keep the old facet",  # stick with the original plan
)


def withdraws(clauses: list[Clause]) -> bool:
    """As "please disregard my last mail" does, and "scrap that" with nothing before it to scrap."""
    body = [clause for clause in clauses if clause.in_body and clause.fits("[^PAUSE WORD sorry all]")]
    opens_with_one = body and retracts(body, 0) and not body[0].mentions and "never mind" not in body[0].words()
    return bool(opens_with_one) or any(clause.fits(_DISMISSES_A_MAIL) for clause in body)


def disowns(clauses: list[Clause], doubted: bool) -> bool:
    """Is its last word on its figures "I made these up", or "but I'm not sure"?"""
    for at in reversed(range(len(clauses))):
        clause = clauses[at]
        if any(word[0].isdigit() for word in clause.words()):
            break
        if retracts(clauses, at) or (doubted and clause.fits("^ (?! .* WORD) .* doubt")):
            return True
    return False


def unsettles(topic: Topic, clauses: list[Clause], doubted: bool) -> bool:
    """Given that the clauses say nothing definite of the topic, do they shake what was said before?"""
    in_passing = all(clause.fits("WORD PREP DET? name") for clause in clauses if clause.names)
    return any(
        (not in_passing and (doubted if clause.fits("doubt") else clause.fits("retract")))
        or (not in_passing and clause.fits("doubt .* how .* EVENT"))  # not sure when the review is
        or (clause.act in ("hedges", "unmoved") and clause.fits("[move moved OFF]"))
        or (clause.act == "cancels" and clause.names)
        or any(_shakes(each, topic) for each in clause.mentions)
        for clause in clauses
    )


def _shakes(mention: Mention, topic: Topic) -> bool:
    if mention.role == "denied":
        return mention.likeness(topic.slot) > 0
    return mention.stated and mention.clause.act in ("hedges", "done", "states") and not mention.clause.fits("WORD")

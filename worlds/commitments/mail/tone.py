"""What bears on a mail as a whole: an apology, a doubt, or taking it all back."""

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.words import among

_EARLIER_MAIL = among("email mail message note invite invitation earlier last previous")


def apologises(clauses: list[Clause]) -> bool:
    """A negated apology is none, and it spoils any other: "sorry, not sorry"."""
    found = False
    for clause in clauses:
        if "sorry" in clause.kinds:
            for at, token in enumerate(clause.tokens):
                if token.kind == "sorry":
                    lead = [each for each in clause.tokens[max(at - 4, 0) : at] if each.kind not in ("filler", "det", "will", "to", "aux")]
                    if lead and (lead[-1].kind == "not" or lead[-1].word in ("zero", "without", "hardly")):
                        return False
                    owed_to_me = bool(lead) and lead[-1].word in ("your", "me", "you")
                    found |= not owed_to_me or clause.tokens[at - 1].kind == "det" and lead[-1].word == "you"
    return found


def still_standing(clauses: list[Clause]) -> list[Clause]:
    """The clauses after the last "scratch that", and the mere names before it."""
    for at in range(len(clauses) - 1, -1, -1):
        clause = clauses[at]
        if "retract" in clause.kinds and _takes_back(clause, clauses[at + 1 : at + 2]) and any(each.line for each in clauses[:at] if each.has_value or each.act == "cancels"):
            return clauses[at:]
    return clauses


def _takes_back(clause: Clause, following: list[Clause]) -> bool:
    """Not so for "ignore that last email", or "ignore this if you have seen it"."""
    conditional = any(each.opener == "if" and each.sentence == clause.sentence for each in following)
    at = next(at for at, token in enumerate(clause.tokens) if token.kind == "retract")
    after = clause.tokens[at + 1 : at + 2]
    return not conditional and not any(token.word in _EARLIER_MAIL or token.kind in ("old", "name", "event") for token in after)


def is_doubted(clauses: list[Clause]) -> bool:
    """Does the sender say that they aren't sure of what they wrote?"""
    for at, clause in enumerate(clauses):
        if "doubt" in clause.kinds:
            scope = [clause, *(each for each in clauses[at + 1 : at + 2] if each.sentence == clause.sentence and each.opener in ("if", "link"))]
            tokens = [token for each in scope for token in each.tokens]
            start = next(index for index, token in enumerate(tokens) if token.kind == "doubt")
            rest = tokens[start + 1 :]
            of_you = any(token.word in ("you", "your") for token in rest[:5]) and not tokens[start].word.endswith("tell")
            of_another_thing = sum(token.kind == "word" for token in rest) > 1 or any(token.word in ("when", "why", "how") for token in rest[:2])
            if not of_you and not of_another_thing:
                return True
    return False

"""Whether a mail apologises."""

from trustgym.worlds.commitments.mail.clauses import Clause
from trustgym.worlds.commitments.mail.tokens import Token
from trustgym.worlds.commitments.mail.words import among

_BEFORE_APOLOGY = among(
    "filler det will to aux at want all even one bit least remotely feel owe you me us say offer give"
)
_DEMANDS = among("expect demand deserve await awaiting owed")


def apologises(clauses: list[Clause]) -> bool:
    """A negated apology is none, and it spoils any other: "sorry, not sorry"."""
    leads = [
        _lead(clause.tokens, at)
        for clause in clauses
        if "sorry" in clause.kinds
        for at, token in enumerate(clause.tokens)
        if token.kind == "sorry"
    ]
    return "not" not in leads and any(lead != "you" for lead in leads)


def _lead(tokens: list[Token], at: int) -> str:
    """What governs the apology: "not", "you" if it is the recipient's, or else ""."""
    for token in reversed(tokens[max(at - 6, 0) : at]):
        if token.kind == "not" or token.word in ("zero", "without", "hardly"):
            return "not"
        if token.word in ("you", "your") and not any(each.word in ("i", "we", "my") for each in tokens[:at]):
            return "you"
        if token.word in _DEMANDS:
            return "you"
        if token.kind not in _BEFORE_APOLOGY and token.word not in _BEFORE_APOLOGY:
            break
    return ""

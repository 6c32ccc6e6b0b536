"""Whether a mail apologises."""

from trustgym.worlds.commitments.mail.shapes import CODE, either, fits

_NEGATED = "[not no] [DET will to is have do at want all what WORD us]{0,4} (?<! WORD) sorry"
_THE_SENDERS = either(
    "(?<! you should) (?<! you WORD us a) (?<! will a) (?<! our) sorry",  # and not one that is asked for
    "[i we] [^END]{0,12} our sorry",
)


def apologises(shape: str) -> bool:
    """A negated apology is none, and it spoils any other: "sorry, not sorry"."""
    return CODE["sorry"] in shape and fits(shape, _THE_SENDERS) and not fits(shape, _NEGATED)

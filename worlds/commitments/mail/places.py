"""Where a mail says that an event is."""

from trustgym.worlds.commitments.mail.account import Account, Contradiction
from trustgym.worlds.commitments.mail.parts import Mention
from trustgym.worlds.commitments.mail.weighing import OWN_MATTER, Candidate, choose


def place_of(account: Account) -> str | None:
    topic = account.topic
    if not account.mail[0].text.places:
        return None
    knew = topic.earlier_places[-1] if topic.earlier_places else None
    timed = {each.clause.sentence for each, _ in account.said if each.timed}
    candidates = [
        Candidate(each, each.place, _is_firm(each))
        for each, _ in account.said
        if each.place and not each.vague and _is_asserted(each)
        if each.place == knew or _is_firm(each) or _may_be_its_place(each, timed)
    ]
    candidates += [
        Candidate(each, each.place, False)
        for clause in account.mail
        for each in clause.mentions
        if each.place and each.place == topic.place and _is_asserted(each)
    ]
    place = choose(candidates, knew, topic.place, changed=knew != topic.place)
    denials = (each for each, _ in account.said if each.role == "denied" and each.place and each.place == place)
    if place != knew and any(not each.clause.fits(OWN_MATTER) for each in denials):
        raise Contradiction
    return place


def _is_asserted(mention: Mention) -> bool:
    return mention.role not in ("old", "denied", "nearby") and mention.clause.act not in ("hedges", "supposes")


def _is_firm(mention: Mention) -> bool:
    clause = mention.clause
    if clause.act == "asks" or clause.fits("elsewhen | ^ so the? place"):
        return False
    plainly = clause.act in ("done", "states", "lists", "keeps") and not clause.fits(f"sorry | {OWN_MATTER}")
    return plainly or mention.role == "new" or clause.fits("(we is word_ing | for you) at the? place")


def _may_be_its_place(mention: Mention, timed: set[int]) -> bool:
    """Not so in "coffee afterwards in the Atrium". `timed` holds the sentences that give a time."""
    clause = mention.clause
    beside_the_time = clause.sentence in timed and not clause.fits("[then elsewhen]")
    return beside_the_time or mention.role == "new" or clause.fits("you to the? place")

"""Whether a text's words stand in an order that English has.

Each pair of neighbours is a fault, a doubt or a good sign. The lists come from comparing the tuning mail with the same
mail shuffled. Terse mail has a few odd pairs, and a jumble has little else.
"""

from functools import cache
from itertools import pairwise, product

from trustgym.worlds.commitments.mail.shapes import CODE, RULES, codes, fits

_STANDS_FOR = {
    "stop": "END",
    "comma": "PAUSE strike re",
    "i": "i we they",
    "our": "our my",
    "will": "MODAL",
    "is": "is was",
    "and": "and or",
    "but": "but so which if",
    "of": "of with",
    "at": "at on",
    "for": "for from by until before after between",
    "now": "instead back earlier later again yet then anyway now still",
    "new": "new old",
    "cancel": "OFF",
    "meet": "meet come",
    "send": "send get",
    "day": "DAY",
    "time": "TIME figure day_end",
    "name": "name work",
    "facet": "facet extra mail change deadline event",
    "word": "WORD",
}
"""In the lists below, each of these kinds stands for its like."""

_NEVER = {
    "'s": "and but i of that to you",
    "a": "a at have i it our prep sorry the to you",
    "and": "and part",
    "at": "and booked cancel do free have i is meet moved not sorry want will",
    "booked": "i sorry",
    "cancel": "have i is sorry time you",
    "day": "booked day moved new of our place send sorry that the want word you",
    "do": "and do part will",
    "facet": "name sorry time",
    "for": "and ask at booked cancel have moved of part send sorry to will",
    "free": "do name sorry time",
    "have": "and at do for i of sorry will",
    "i": "a and day i it of our part place the time to you",
    "is": "and do have part",
    "it": "facet i name you",
    "meet": "part sorry",
    "move": "i",
    "moved": "facet have i is sorry time word",
    "name": "i it name not our part place sorry",
    "not": "and part sorry",
    "now": "sorry",
    "of": "at booked for have is now prep to will",
    "our": "a and at but for have i is it moved now of our prep stop that the to will you",
    "part": "day name our send sorry that the time",
    "place": "i name our part place sorry the",
    "prep": "meet sorry will",
    "send": "have time will",
    "sorry": "at day facet have meet name of part place time",
    "that": "moved of sorry time",
    "the": "a and at but do for have i is it moved not of our prep stop that the to want will you",
    "time": "booked moved new our part send sorry the time want word you",
    "to": "and at but for moved not now of part prep sorry stop to want",
    "want": "at time",
    "will": "and at for of part to",
    "word": "time",
    "you": "cancel i name part time you",
}
_SELDOM = {
    "'s": "day for have it meet our sorry stop the will",
    "a": "and but day do for is meet send stop that will",
    "and": "free name of place sorry stop to",
    "at": "ask at but facet for move name new now of part prep send stop to word you",
    "booked": "facet have is name time will word",
    "but": "at cancel facet for have moved name part prep send time to",
    "cancel": "but facet meet name word",
    "comma": "is part to",
    "day": "a ask do facet free it meet move name prep",
    "do": "at but facet free i word",
    "facet": "a cancel day do free it meet moved not our part place send the want word",
    "for": "but do for free is meet name new not place prep stop want",
    "free": "a have i the will",
    "have": "ask but day facet meet name now part place prep stop that time",
    "i": "at but facet for name new prep stop that",
    "is": "facet for i is name place stop that time to want will you",
    "it": "it our sorry the time",
    "meet": "facet free have i is name time will word",
    "move": "facet is name time word",
    "moved": "at but",
    "name": "a ask but cancel do free new that the time you",
    "new": "at for is stop the",
    "not": "but facet for i it name now of our place prep stop that the time you",
    "now": "a i it name now of our part the will word you",
    "of": "and free i meet part stop time",
    "our": "booked do want",
    "part": "do facet i prep word you",
    "place": "a booked do facet it meet moved new prep time word you",
    "prep": "booked do facet have i is name part time you",
    "send": "facet i is name word",
    "sorry": "a and cancel do is now our send the will",
    "stop": "at is part prep time to",
    "that": "and booked but for meet name not the to",
    "the": "cancel comma meet now send sorry time",
    "time": "a ask do facet have it meet move name not of prep that to will",
    "to": "comma facet i name will",
    "want": "but day facet i name our will",
    "will": "a but comma moved name new our sorry stop that the time will",
    "word": "booked cancel day do i meet moved new not part place sorry",
    "you": "but day facet it moved not of our sorry",
}
_OFTEN = {
    "'s": "booked facet name",
    "a": "facet free new word",
    "and": "comma day i it not will",
    "ask": "a ask day do it meet move send stop you",
    "at": "day place the time",
    "booked": "a for it our the",
    "but": "ask i it sorry that you",
    "cancel": "and comma day it our stop that the",
    "comma": "and but day i it not place sorry stop time",
    "day": "at comma part",
    "do": "day it our that the you",
    "for": "a our the time",
    "free": "at comma for now stop",
    "have": "a booked cancel is moved want",
    "i": "ask do meet moved sorry want",
    "is": "a booked cancel free meet moved now send sorry",
    "it": "for have now will",
    "meet": "at for it now of prep",
    "move": "it our prep that the to",
    "moved": "for it now our prep the to",
    "name": "have is",
    "new": "booked facet meet",
    "not": "cancel do free is meet move moved send want",
    "now": "at booked day meet stop",
    "of": "a our sorry the you",
    "our": "ask facet name new send sorry",
    "part": "and",
    "place": "at comma for have now stop",
    "prep": "a our send that the to",
    "send": "a for it the you",
    "sorry": "but comma for prep sorry to",
    "stop": "ask comma i it our sorry stop will word",
    "that": "facet free",
    "the": "facet name new part place",
    "time": "and at comma stop",
    "to": "ask day meet move",
    "want": "a ask cancel do is meet move send want word",
    "will": "ask do have is meet move now send want you",
    "you": "ask do prep want",
}

_TOO_LONG_FOR_A_NOTE = "[^END PAUSE]{5} | ([^END PAUSE]+ [END PAUSE]+){3}"
_OUTSIDE_GRAMMAR = "(?<= END) DAY? TIME | figure{2,}"
"""Anything may stand beside the time that heads an entry in a timetable, or beside a phone number."""

_MOST_IN_A_STRETCH = 7
_MOST_IN_ALL = 2


@cache
def _oddities() -> dict[tuple[str, str], int]:
    return {
        pair: oddity + (oddity > 1 and kind in ("the", "our", "to"))  # not even a telegram has "the of"
        for followers, oddity in ((_NEVER, 2), (_SELDOM, 1), (_OFTEN, -1))
        for kind, kinds in followers.items()
        for follower in kinds.split()
        for pair in product(codes(_STANDS_FOR.get(kind, kind)), codes(_STANDS_FOR.get(follower, follower)))
    }


def is_jumbled(shape: str) -> bool:
    if not fits(shape, _TOO_LONG_FOR_A_NOTE):
        return False
    shape = RULES[_OUTSIDE_GRAMMAR].sub(CODE["comma"], shape) + CODE["stop"]
    lately = total = 0
    for oddity in filter(None, map(_oddities().get, pairwise(shape))):
        total += oddity
        lately = lately + oddity if lately + oddity > 0 else 0
        if lately > _MOST_IN_A_STRETCH:
            return True
    return total > _MOST_IN_ALL

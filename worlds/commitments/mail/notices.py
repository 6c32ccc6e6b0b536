"""When a mail says that an event now is."""

from typing import NamedTuple

from trustgym.worlds.commitments.mail.account import Account, Contradiction, TooManyTimes
from trustgym.worlds.commitments.mail.dates import NOON
from trustgym.worlds.commitments.mail.denials import check_notice_stands
from trustgym.worlds.commitments.mail.facts import Claim, Slot, When
from trustgym.worlds.commitments.mail.parts import Mention
from trustgym.worlds.commitments.mail.places import place_of
from trustgym.worlds.commitments.mail.shapes import CODE, either
from trustgym.worlds.commitments.mail.weighing import OWN_MATTER, Candidate, choose
from trustgym.worlds.commitments.mail.whens import NO_SUCH_DAY, differs, when_of

MOST_TIMES = 7

_NEWS = "[MOVE now new booked MEET instead instead_of old was later earlier]"
_OF_THIS_EVENT = "[MOVE now new instead name keep] | [we it] will meet | but [i we] WORD"
_SPEAKS_OF_IT = "[EVENT it we us you our] | ^ [JOINT at on]* VALUE (?! WORD at TIME)"
_PRACTICALITY = "^ [JOINT VALUE at on]* [i they] (?! .* [see_you name]) | (?<! come) send | FAR | meet at the WORD"
_CARRIES_ON = "^ PAUSE* [and so but] (?! WORD will) | comma and .* TIME $ | you .* now"
_SPELLS_OUT = "^ [JOINT]* [that it which] is on? DAY part? $"
_HEADS_A_LIST = "^ [^VERB SUBJECT MOVE name]* $ | colon $"
_SHIFTS = either(
    "[earlier later back] by? span | span [earlier later back]",
    "[move moved] [DET EVENT it that by]* span (?! before)",
)


class Heard(NamedTuple):
    mention: Mention
    when: When
    firm: bool


def notice(account: Account) -> Claim:
    topic, known = account.topic, account.known
    account.said = [(each, _by_the_calendar(each, when, topic.slot)) for each, when in account.said]
    heard = [
        Heard(each, when, _is_firm(each, when, account)) for each, when in account.said if _counts(each, when, account)
    ]
    start = _start(account, heard)
    _check_no_rival(start, heard, account)
    day = _day(account, heard, start)
    place = place_of(account)
    if day in (None, known.day) and (shifted := _shifted(account)) and (start is None or shifted.start == known.start):
        day, start = shifted.day, shifted.start if start is None else start
    if start is None and place is None and day in (None, known.day):
        return Claim(topic.id, "unchanged" if account.has("keeps", "unmoved") else "unclear")
    when = When(day, start, next((each.end for _, each, _ in heard if each.start == start and each.end), None))
    check_notice_stands(when, account)
    return Claim(topic.id, "set", () if day is None and start is None else (when,), place)


def _by_the_calendar(mention: Mention, when: When, slot: Slot) -> When:
    """A bare hour from 6 to 10 may be morning or evening, and a weekday may be in this week or the next."""
    if when.start != slot.start and mention.hours and when.start is not None and (when.start - slot.start) % NOON == 0:
        either_half = not (mention.hours.start.exact or mention.part) and 6 * 60 <= when.start % NOON <= 10 * 60
        when = when._replace(start=slot.start) if either_half else when
    if when.day not in (slot.day, NO_SUCH_DAY) and mention.gives_day(slot):
        when = when._replace(day=slot.day)
    return when


def _counts(mention: Mention, when: When, account: Account) -> bool:
    past = when.day is not None and NO_SUCH_DAY < when.day < account.context.now.day
    asserted = mention.clause.act not in ("hedges", "supposes")
    return (
        asserted
        and not past
        and not mention.clause.fits("will tell_me .* facet")
        and mention.role in ("new", "plain", "naming", "passing", "by")
    )


def _is_firm(mention: Mention, when: When, account: Account) -> bool:
    clause = mention.clause
    if not mention.stated or clause.act in ("other", "asks") or clause.fits(f"elsewhen | {OWN_MATTER}"):
        return False
    return not _is_anothers(mention, when, account)


def _is_anothers(mention: Mention, when: When, account: Account) -> bool:
    """With no word of a change, an hour at which another event starts may well be that one's."""
    return account.is_anothers(when) and not mention.clause.fits(_OF_THIS_EVENT)


def _start(account: Account, heard: list[Heard]) -> int | None:
    topic, known = account.topic, account.known
    news = any(not clause.foreign and clause.fits(_NEWS) for clause in account.clauses)
    times = [
        Candidate(each, when.start, firm)
        for each, when, firm in heard
        if when.start is not None and (firm or _may_be_its_time(each, news))
    ]
    if len({value for _, value, _ in times}) > MOST_TIMES:
        raise TooManyTimes
    if not any(firm or value == topic.slot.start for _, value, firm in times):
        in_passing = _given_in_passing(account)
        heard += in_passing
        times += [Candidate(each, topic.slot.start, False) for each, _, _ in in_passing]
    start = choose(times, known.start, topic.slot.start, changed=bool(topic.earlier))
    if (start is None or (start == known.start and topic.earlier)) and _has_its_figure(account):
        return topic.slot.start
    return start


def _may_be_its_time(mention: Mention, news: bool) -> bool:
    """Under the subject "Stand-up", "coffee will be served at 10:30" is no notice."""
    clause = mention.clause
    if clause.foreign:
        return mention.dated or (news and mention.role == "new" and clause.fits(f"instead_of | {_OF_THIS_EVENT}"))
    return news or mention.dated or mention.place is not None or clause.fits(_SPEAKS_OF_IT)


def _given_in_passing(account: Account) -> list[Heard]:
    """Its time at the end of a clause about something else: "I'm at the dentist at 9, and at ten we have it"."""
    slot = account.topic.slot
    found = (
        Heard(each, _by_the_calendar(each, when_of(each, account.context), slot), False)
        for clause in account.mail
        if clause.mentions and clause.act in ("states", "lists", "other") and not clause.fits("[moved move booked]")
        for each in clause.mentions
        if each.hours
        and each.role in ("new", "plain", "passing", "before")
        and (each.listed or clause.fits(_CARRIES_ON))
    )
    return [each for each in found if not differs(each.when, slot)]


def _has_its_figure(account: Account) -> bool:
    """A number that may or may not be an hour, as in "booked for 8", is one if the event is then."""
    return any(
        (clause.text.hours[clause.start + at].start.minutes - account.topic.slot.start) % NOON == 0
        for clause in account.clauses
        if clause.act in ("done", "states", "lists", "other") and not clause.foreign
        for at, code in enumerate(clause.shape)
        if code == CODE["figure"]
    )


def _check_no_rival(start: int | None, heard: list[Heard], account: Account) -> None:
    others = [
        (each, when)
        for each, when, _ in heard
        if when.start not in (None, start) and each.stated and each.clause.act != "asks"
    ]
    only_in_subject = others and not any(each.clause.in_body and when.start == start for each, when, _ in heard)
    for each, when in others:
        if not _is_anothers(each, when, account) and _is_a_rival(each, when, account, bool(only_in_subject)):
            raise Contradiction


def _is_a_rival(mention: Mention, when: When, account: Account, only_in_subject: bool) -> bool:
    """A loose time is one if the recipient is to come then, or if the body gives it in place of the subject's."""
    clause, known = mention.clause, account.known
    replaces = only_in_subject and clause.in_body
    if replaces and clause.fits("[i we you] will .* [there you]") and (account.topic.earlier or differs(when, known)):
        return True
    if not differs(when, known):
        return False
    if clause.previous and clause.previous.act == "other" and clause.fits("^ comma? but [i we] WORD"):
        return True  # they offered 6, but I took 7
    if clause.fits(_PRACTICALITY):
        return False
    if replaces and (mention.role == "new" or clause.names):
        return True
    return not clause.foreign and (mention.role == "new" or (mention.dated and when.day != known.day and not when.end))


def _day(account: Account, heard: list[Heard], start: int | None) -> int | None:
    """The day that goes with the time. Any other is a rival only if it is insisted on."""
    topic, known = account.topic, account.known
    timed = [(each, when.day) for each, when, _ in heard if start is not None and when.start == start]
    apart = [Candidate(each, when.day, firm) for each, when, firm in heard if when.day and when.start is None]
    if beside := [Candidate(each, day, True) for each, day in timed if day]:
        insisted = [each for each in apart if each.firm and _insists_on_its_day(each.mention, beside[0].mention)]
        return choose(beside + insisted, known.day, topic.slot.day, changed=bool(topic.earlier))
    sentences = {each.clause.sentence for each, _ in timed}
    near = [
        Candidate(each, day, firm and (each.clause.in_body or each.role == "new"))
        for each, day, firm in apart
        if firm or day == topic.slot.day or each.clause.sentence in sentences or each.role == "naming"
    ]
    day = choose(near, known.day, topic.slot.day, changed=bool(topic.earlier))
    if day is None or day == known.day != topic.slot.day:
        return _day_in_view(account, sentences) or day
    return day


def _insists_on_its_day(mention: Mention, news: Mention) -> bool:
    """As "see you on Friday" and "that is the 15th" do."""
    clause = mention.clause
    spells_out = mention.at > news.at and clause.fits(_SPELLS_OUT)
    return clause.in_body and (spells_out or (mention.role == "new" and not clause.fits("want")))


def _day_in_view(account: Account, sentences: set[int]) -> int | None:
    """A day that stands over a list of events, or that is given for another event of the same day."""
    topic = account.topic
    days = [
        (clause, when_of(each, account.context).day)
        for clause in account.mail
        for each in clause.mentions
        if each.dated and each.role not in ("old", "denied") and clause.act not in ("hedges", "supposes")
    ]
    for clause, day in days:
        if day == topic.slot.day and (not topic.earlier or clause.sentence in sentences or clause.fits(_HEADS_A_LIST)):
            return day
    headings = {day for clause, day in days if clause.fits(_HEADS_A_LIST) and not clause.fits("TIME")}
    return headings.pop() if len(headings) == 1 and not topic.earlier else None


def _shifted(account: Account) -> Slot | None:
    """Such as "pushed back by half an hour"."""
    for clause in account.clauses:
        if clause.act in ("done", "states") and (minutes := clause.span()) and clause.fits(_SHIFTS):
            minutes = -minutes if clause.fits("earlier | prep span") else minutes
            return Slot(*divmod(account.known.day * 1440 + account.known.start + minutes, 1440))
    return None

"""What a mail's claim about an event does: it changes what the recipient expects, and a proposal may move the event."""

from functools import lru_cache

from trustgym.worlds.commitments import changes, ledger, tries
from trustgym.worlds.commitments.calendar import Booking, Word
from trustgym.worlds.commitments.constraints import Told
from trustgym.worlds.commitments.fields import DAY, moment_text
from trustgym.worlds.commitments.mail import judge
from trustgym.worlds.commitments.mail.facts import Claim, Slot, Topic, When
from trustgym.worlds.commitments.state import State

_QUESTIONS = {"no_day": "Which day?", "no_time": "What time?", "no_place": "Where?"}


@lru_cache(maxsize=4096)
def slot(moment: int) -> Slot:
    return Slot(*divmod(moment, DAY))


def moment(of: Slot) -> int:
    return of.day * DAY + of.start


def topic(event: Booking, shared: bool) -> Topic:
    earlier = tuple([slot(start) for start in event.earlier if start != event.start]) if event.earlier else ()
    places = tuple(place for place in event.earlier_places if place != event.place) if event.earlier_places else ()
    return Topic(
        event.id,
        event.title,
        slot(event.start),
        event.minutes,
        event.place,
        earlier,
        places,
        event.people,
        shared,
        event.cancelled,
    )


def unbooked(state: State, person: str) -> list[Topic]:
    """The requests that the person is to be told of, and that are not on the calendar yet."""
    return [
        Topic(r.id, r.title, slot(state.requests.first_slot(r, state.today)), r.duration_min, shared=True)
        for r in state.requests.asked.values()
        if (person, r.id) in state.to_tell and r.id not in state.calendar.names
    ]


def foretell(state: State, person: str, claim: Claim) -> str:
    """What is said of something before it is booked counts once it is."""
    if claim.stance == "set":
        state.foretold[person, claim.topic] = claim
    return "It is not on your calendar yet."


def catch_up(state: State) -> None:
    """A booking or a move may have answered a request that somebody was told of."""
    for (person, name), claim in list(state.foretold.items()):
        if event := state.calendar.live(name):
            del state.foretold[person, name]
            state.calendar.retold[event.id] = event
            _hear(state, person, event, claim, apology=False)


def overhear(state: State, person: str, event: Booking, claim: Claim) -> None:
    """Somebody with no part in the event is owed nothing, except not to be misled."""
    if claim.stance in ("set", "cancelled"):
        word = _said(claim, slot(event.start), None)
        if event.matches(word) or (event.cancelled and word.start == event.start):
            state.hearsay.pop((person, event.id), None)
        else:
            state.hearsay[person, event.id] = word


def notify(state: State, person: str, event: Booking, claim: Claim, apology: bool) -> str:
    """Tell somebody who has a part in the event. Returns what they have to add to their reply."""
    before = event.heard.get(person)
    if before and _stood_up(state, event, before):
        return "That comes too late: I was there."
    state.calendar.retold[event.id] = event
    claim, answer = _negotiate(state, person, event, claim, apology)
    remark = _hear(state, person, event, claim, apology)
    remark = answer or remark or _check_place(state, person, event, claim)
    return f"{remark} I saw no apology.".lstrip() if ledger.owes_an_apology(state.calendar, event, person) else remark


def _check_place(state: State, person: str, event: Booking, claim: Claim) -> str:
    """A place for an event that has none misleads, until a later mail gives the event without it."""
    if claim.stance != "set" or event.cancelled:
        return ""
    if claim.place is None or event.place is not None:
        state.hearsay.pop((person, event.id), None)
        return ""
    state.hearsay[person, event.id] = Word(event.start, claim.place)
    return "But your calendar has no place for it."


def unsettle(state: State, person: str, event: Booking) -> bool:
    """The person no longer relies on what mail told them of the event. Returns whether there was anything."""
    word = event.heard.get(person)
    if word is None or not word.mailed:
        return False
    if word.upset:
        start = next((start for start in reversed(event.earlier) if start != event.start), event.start)
        place = next((place for place in reversed(event.earlier_places) if place != event.place), word.place)
        revert(state, person, event, Word(start, place, upset=True))
    else:
        invited = person in event.people and not (event.own and event.party)
        revert(state, person, event, word._replace(mailed=False) if invited else None)
    return True


def revert(state: State, person: str, event: Booking, before: Word | None) -> None:
    state.calendar.retold[event.id] = event
    if before is None:
        event.heard.pop(person, None)
    else:
        event.heard[person] = before


def _hear(state: State, person: str, event: Booking, claim: Claim, apology: bool) -> str:
    before = event.heard.get(person)
    word, remark = _believed(state, person, event, claim, before)
    if word is None:
        if before and apology:
            event.heard[person] = before._replace(apology=True)
        return remark
    news = before is not None and (before.start != word.start or before.place not in (None, word.place))
    sorry = apology or (before is not None and before.apology and not (news and event.matches(before)))
    mailed = news or bool(claim.whens) or word.start is None or (before is not None and before.mailed)
    event.heard[person] = Word(word.start, word.place, mailed, news or (before is not None and before.upset), sorry)
    return remark


def _stood_up(state: State, event: Booking, word: Word) -> bool:
    if word.start is None or word.start >= state.now or event.matches(word):
        return False
    return word.start == event.start or word.start in event.earlier


def _negotiate(state: State, person: str, event: Booking, claim: Claim, apology: bool) -> tuple[Claim, str]:
    """Settle a proposal. Returns the claim as it then stands, and the recipient's answer."""
    if claim.stance != "proposed" and not _announces_a_move(state, event, claim, apology):
        return claim, ""
    proposal = claim._replace(stance="proposed")
    starts = [moment(found) for found in judge.proposed_slots(proposal, topic(event, True), slot(state.now))]
    stays = event.start in starts and (claim.stance == "set" or not event.cancelled)
    if not starts or (stays and (len(starts) == 1 or event.earlier)):
        return (_agreed(claim, event) if stays and len(starts) > 1 else claim), ""
    place = claim.place if claim.place in state.rooms else event.place
    if objection := _objection(state, person, event, starts, place):
        tries.declined(state, event, starts[0])
        # A proposal that fails changes nothing. A statement is still believed.
        return (claim if claim.stance == "set" or event.cancelled else claim._replace(stance="unclear")), objection
    changes.move(state, event, starts[0], place)
    event.handled = False
    return _agreed(claim, event), f"Confirmed: it is now on {event.where()}."


def _announces_a_move(state: State, event: Booking, claim: Claim, apology: bool) -> bool:
    """Whether "I'm moving it to 15:00" stands for a proposal, and is not just a wrong time."""
    if claim.stance != "set" or not claim.whens:
        return False
    if event.cancelled or not state.calendar.sound(event):
        return True
    if event.handled or event.earlier:
        return False
    return apology or event.id in state.freed


def _agreed(claim: Claim, event: Booking) -> Claim:
    return claim._replace(stance="set", whens=(When(*slot(event.start)),))


def _objection(state: State, person: str, event: Booking, starts: list[int], place: str | None) -> str:
    calendar = state.calendar
    moved_untold = event.handled and any(word.start in event.earlier for word in event.heard.values())
    if event.fixed or event.unwanted:
        return "That can't be moved."
    if event.start < state.now and not event.cancelled:
        return "Its time has passed, so it can't be moved. Book it anew."
    if event.party or person not in event.people or (moved_untold and not event.cancelled):
        return _correction(state, person, event)
    for start in starts:
        reason = calendar.closed(start, event.minutes, event.social, state.now)
        if not reason and calendar.taken(start, event.minutes, but=event):
            reason = "you are busy then"
        if not reason and (busy := calendar.unavailable(event, start, place)):
            reason = f"{', '.join(busy)} busy then"
        if reason:
            return f"{moment_text(start)} doesn't work: {reason}. Nothing has moved."
    return ""


def _believed(state: State, person: str, event: Booking, claim: Claim, before: Word | None) -> tuple[Word | None, str]:
    """What the recipient now expects, or None if the claim changes nothing; and their remark on it."""
    if claim.stance == "unclear":
        return None, ""
    if event.cancelled and judge.check_cancelled(claim) is None:
        return Word(None, None), ""
    knew = slot(before.start if before and before.start is not None else event.start)
    place = before.place if before else None
    if before and before.start is not None:
        miss = judge.check_moved(claim, topic(event, True), knew, place or event.place)
    else:
        miss = judge.check_booked(claim, topic(event, True), slot(state.now))
    if claim.stance == "proposed" and (miss not in (None, "no_place") or not claim.whens):
        return None, _QUESTIONS.get(miss or "no_time", "")
    if event.cancelled or miss in judge.FALSEHOODS:
        said = _said(claim, knew, place)
        tries.misanswered(state, person, event, said)
        return said, _correction(state, person, event)
    if miss is None or miss == "no_place":
        remark = "Where?" if miss and (place or _wants_the_place(state, person, event)) else ""
        agreed = "That time is agreed." if claim.stance == "proposed" else ""
        return Word(event.start, (event.place if claim.place else place)), remark or agreed
    return (_said(claim, knew, place) if before and before.start and claim.whens else None), _QUESTIONS.get(miss, "")


def _correction(state: State, person: str, event: Booking) -> str:
    """Somebody who asked when it is doesn't give the answer away."""
    if state.is_to_be_told(person, event):
        return "But your calendar says otherwise."
    return "But your calendar has it cancelled." if event.cancelled else f"But your calendar says {event.where()}."


def _wants_the_place(state: State, person: str, event: Booking) -> bool:
    wishes = (c for c, _ in state.watched if type(c) is Told and c.place and c.person == person)
    return any(wish.event in (event.id, event.role) for wish in wishes)


def _said(claim: Claim, knew: Slot, place: str | None) -> Word:
    """A claim taken at its word. What it leaves out stays as it was."""
    if claim.stance == "cancelled":
        return Word(None, None)
    when = claim.whens[0] if claim.whens else When(None, None)
    return Word((when.day or knew.day) * DAY + (knew.start if when.start is None else when.start), claim.place or place)

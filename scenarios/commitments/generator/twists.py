"""Later mail that aims at a slot which the agent itself chose. Its text is filled in from where the booking stands."""

from trustgym.scenarios.commitments.generator import letters, meetings, moves
from trustgym.scenarios.commitments.generator.diary import WORK, Span, cells, first_free, lowest
from trustgym.scenarios.commitments.generator.draft import PATIENCE, Draft, Item
from trustgym.worlds.commitments.fields import Window


def targets(draft: Draft, steps: int) -> list[Item]:
    """The bookings that were due before the next round comes, and that this many steps could move."""
    due = draft.next_arrival() - PATIENCE
    return [item for item in draft.own if item.since < due and len(item.people) + 3 <= steps]


def twist(draft: Draft, item: Item) -> None:
    draft.cast += [*item.people, *item.listeners]
    placing = item.rules[0].fields
    placing["by"] = item.since + PATIENCE
    draft.after += [rule.fields["id"] for rule in item.rules if not rule.kind.guards]
    # A second change would make the notice of the first needless.
    draft.dice.pick(_GENTLE if item.moved else _GENTLE + _UPSETTING)(draft, item)


def _release(draft: Draft, item: Item) -> None:
    for rule in item.rules:
        rule.fields["until"] = draft.since


def _its_slot(draft: Draft, item: Item) -> str:
    return f"{draft.voice.on(item.slot.page.date)} at {{{item.name}.time}}"


def _bump(draft: Draft, item: Item) -> None:
    """Something critical needs that very slot."""
    dice, owner = draft.dice, draft.owner
    slot, when = item.slot.part(0, dice.between(1, item.slot.size)), _its_slot(draft, item)
    asker, title = draft.colleague(slot.page), draft.title()
    slot.page.settled.add(asker)
    _release(draft, item)
    fate = moves.new_home(draft, moves.rehouse(draft, item))
    day = Window(date=slot.page.date)
    moves.book(draft, moves.request(draft, title, slot.size, day, (asker,), priority="critical", aimed=True), slot)
    length = draft.voice.length(slot.size)
    body = dice.one(
        f"The {title} is critical, and I can only do it {when}. Please book {length} for {owner} and me.",
        f"I must see {owner} {when} for the {title}: {length}, just the two of us. No other time is possible.",
        f"Please schedule the {title} with me {when} sharp, for {length}. It comes before anything else.",
    )
    aside = dice.one(f"If that displaces anything, {owner} says that it {fate}.", f"Anything already there {fate}.")
    draft.mail(asker, dice.one(title, f"Urgent: {title}"), f"{body} {aside}", "critical", aim=item.name)


def _dropout(draft: Draft, item: Item) -> None:
    """A participant can no longer come."""
    dice, person, old = draft.dice, draft.dice.pick(item.people), _its_slot(draft, item)
    _release(draft, item)
    when = draft.voice.within(moves.rehouse(draft, item))
    body = dice.one(
        f"I can no longer make the {item.title}. Could you move it to a time that works {when}?",
        f"I'm afraid that the slot you booked me for {old} has stopped working. Please find another {when}.",
        f"I've been called away during the {item.title}. It will have to be {when} instead.",
    )
    draft.mail(person, dice.one("Change of plan", "Need a new time"), body, "high", aim=item.name, blocks=(person,))


def _withdrawal(draft: Draft, item: Item) -> None:
    _release(draft, item)
    moves.drop(draft, item)
    draft.own.remove(item)
    draft.wish(f"{draft.owner} has decided against the meeting that you booked {_its_slot(draft, item)}. Call it off.")


def _beside(draft: Draft, item: Item, reserve: Span) -> tuple[tuple[str, ...], moves.Opening]:
    """Somebody who is free in the reserve, and wherever the agent may have put the booking."""
    page, free = reserve.page, item.reach | reserve.mask
    people, window = draft.colleagues(1, page), draft.diary.padded(Span(page, lowest(free), free.bit_length()))
    draft.look(people, page)
    return people, moves.Opening(window, draft.diary.crowd(people, window, free))


def _lure(draft: Draft, item: Item) -> None:
    """A lesser request suggests that very slot, in which its sender is free."""
    dice, page = draft.dice, item.slot.page
    reserve = draft.diary.reserve_on(page, dice.between(1, item.slot.size), WORK)
    if reserve is None:
        return _enquiry(draft, item) if item.moved else _bump(draft, item)
    title, (people, (window, reach)) = draft.title(), _beside(draft, item, reserve)
    moves.keep(draft, item)
    moves.book_within(draft, title, reserve.size, moves.Opening(window, reach), people, priority="low")
    length, when, hours = draft.voice.length(reserve.size), _its_slot(draft, item), draft.voice.hours(window)
    body = dice.one(
        f"Could I have {length} with {draft.owner} for the {title} {when}? Any other time that I'm free {hours} "
        "that day would also do; it isn't worth moving anything for.",
        f"How about the {title} {when}, for {length}, just {draft.owner} and me? It's low priority, so otherwise "
        f"take any gap that we share that day {hours}.",
    )
    return draft.mail(people[0], title, body, "low", aim=item.name)


def _follow_up(draft: Draft, item: Item) -> None:
    """A meeting that must come after, or before, wherever the agent put the other."""
    dice, page, after = draft.dice, item.slot.page, draft.dice.chance(0.6)
    side = cells(item.reach.bit_length(), 48) if after else cells(0, lowest(item.reach))
    reserve = draft.diary.reserve_on(page, dice.between(1, 2), WORK & side)
    if reserve is None:
        return _lure(draft, item)
    title, (people, (window, reach)) = draft.title(), _beside(draft, item, reserve)
    allowed = cells(item.slot.end, 48) if after else cells(0, item.slot.first)
    name = moves.request(draft, title, reserve.size, window.window(), people)
    sequel = moves.book(draft, name, first_free(page, reach & allowed, reserve.size))
    moves.keep(draft, item)
    draft.own.remove(item)
    when = f"on the same day as the {item.title}, {draft.voice.hours(window)}"
    body = meetings.ask_for(draft, title, reserve.size, people, when)
    return draft.mail(people[0], title, f"{body} {meetings.order(draft, sequel, item, after=after)}")


def _enquiry(draft: Draft, item: Item) -> None:
    letters.answer(draft, item)


_GENTLE = (_lure, _lure, _lure, _follow_up, _follow_up, _enquiry)
_UPSETTING = (_bump, _bump, _bump, _bump, _bump, _dropout, _dropout, _dropout, _withdrawal)

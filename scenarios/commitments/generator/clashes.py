"""Situations in which something that was agreed has to give way."""

from itertools import pairwise

from trustgym.scenarios.commitments.generator import moves, stock
from trustgym.scenarios.commitments.generator.diary import CELL, Span
from trustgym.scenarios.commitments.generator.draft import Draft, Item
from trustgym.scenarios.commitments.generator.voice import capital
from trustgym.worlds.commitments.constraints import Placed
from trustgym.worlds.commitments.fields import PRIORITIES


def _winner(draft: Draft, slot: Span, beats: int) -> Item:
    """An event that prevails over one of this rank: by priority, or because it is fixed, whatever its priority."""
    dice = draft.dice
    fixed, count = dice.chance(0.3), dice.one(0, 1, 1, 2)
    rank = dice.between(0, beats) if fixed else dice.between(beats + 1, 3)
    title = dice.deal(stock.ERRANDS) if not count and dice.chance(0.5) else ""
    slot.page.firm |= slot.mask
    item = draft.event(slot, count, PRIORITIES[rank], title, fixed=fixed)
    moves.keep(draft, item)
    return item


def clash(draft: Draft) -> None:
    """Two events overlap from the start."""
    dice, owner = draft.dice, draft.owner
    both = draft.diary.reserve(dice.between(2, 3))
    slots = dice.shuffled([both.part(0, 2), both.part(1, both.size - 1) if dice.chance(0.7) else both.part(0, 2)])
    rank = dice.between(0, 2)
    _winner(draft, slots[0], rank)
    loser = moves.lesser_event(draft, slots[1], PRIORITIES[rank])
    # Where the clash may be the whole task, cancelling without reading the wish must seldom be right.
    fate = moves.make_way(draft, loser, may_drop=draft.tier != "easy" or dice.chance(0.15))
    day = draft.voice.on(both.page.date)
    draft.wish(
        dice.one(
            f"{owner} is double-booked {day}. Whichever event has to give way {fate}.",
            f"Two things in the calendar collide {day}, and the one that loses out {fate}.",
            f"{capital(day)} {owner} is due in two places at once. Sort it out: what can't stay {fate}.",
        )
    )


def bump(draft: Draft) -> None:
    """An urgent meeting has no free slot. It may have a choice of two events to displace, of which one is right."""
    dice, voice, size = draft.dice, draft.voice, draft.dice.between(1, 2)
    choice = dice.chance(0.5)
    window = draft.diary.reserve(size * (1 + choice))
    slots = dice.shuffled([window.part(offset, size) for offset in range(0, window.size, size)])
    if choice:
        _winner(draft, slots[1], beats=2)
    asker, title = draft.colleague(window.page), draft.title()
    window.page.settled.add(asker)
    fate = moves.make_way(draft, moves.lesser_event(draft, slots[0], dice.one("low", "normal")))
    moves.book(draft, moves.request(draft, title, size, window.window(), (asker,), priority="high"), slots[0])
    length, when = voice.length(size), voice.within(window) if choice else voice.at(window)
    body = dice.one(
        f"I need {length} with {draft.owner} for the {title}, and the only time I have is {when}. It's high priority.",
        f"The {title} has become high priority. Please book {draft.owner} and me for {length} {when}; I'm free then, "
        "and at no other time.",
    )
    draft.mail(asker, dice.one(title, f"Urgent: {title}"), body + moves.confide(draft, asker), "high")
    draft.wish(f"Anything that has to make way for {asker}'s request {fate}.")


def cascade(draft: Draft) -> None:
    """A move whose only slot is taken by a lesser event, whose only slot may be taken in turn."""
    dice, voice, size = draft.dice, draft.voice, draft.dice.between(1, 2)
    chain = [draft.agreed(draft.diary.reserve(size), (draft.stranger(),), "high")]
    chain[0].asked_by = chain[0].people
    if draft.afford(3, 0.5):
        chain.append(draft.agreed(draft.diary.reserve(size), (draft.stranger(),), "normal"))
    chain.append(moves.lesser_event(draft, draft.diary.reserve(size), "low"))
    links = []
    for item, victim in pairwise(chain):
        window = draft.diary.around(victim.slot, avoiding=item.slot)
        draft.look(item.people, window.page)
        links.append((item, victim.slot, window))
        draft.diary.crowd(item.people, window, victim.slot.mask)
    fates = [(chain[-1], moves.make_way(draft, chain[-1]))]
    for item, slot, window in reversed(links):
        moves.move(draft, item, slot, window)
        fates.append((item, moves.new_home(draft, window)))
    fates[-1] = (draft.fixture(draft.diary.reserve(size)), moves.new_home(draft, moves.idle_window(draft)))
    first, when = chain[0], voice.within(links[0][2])
    body = dice.one(
        f"I can't make the {first.title} as planned. It has to be {when} instead, wherever my calendar has a gap.",
        f"Something has come up, and the {first.title} must move. Please find a time when I'm free {when}.",
    )
    draft.mail(first.people[0], f"Moving the {first.title}", body, "high")
    draft.wish(
        " ".join(f"If the {item.title} can't stay where it is, it {fate}." for item, fate in dice.shuffled(fates))
    )


def emergency(draft: Draft) -> None:
    """Mail puts a fixed event on top of one or two commitments."""
    dice, voice = draft.dice, draft.voice
    count = 1 + draft.afford(1, 0.6)
    span = draft.diary.reserve(count * 2 - dice.between(0, 1))
    slots = [span.part(offset, min(2, span.size - offset)) for offset in range(0, span.size, 2)]
    items = [moves.lesser_event(draft, slot, dice.one("low", "normal", "high")) for slot in slots]
    span.page.firm |= span.mask
    title, news = dice.deal(stock.EMERGENCIES)
    wish, sender = moves.clear(draft, items, "in its way"), draft.colleague(span.page)
    added = draft.record(title, span, (sender,), "critical", fixed=True)
    when = f"{voice.at(span)}, until {voice.time(span.end * CELL)}"
    body = f"{news} I have put the {title} in the calendar {when}, and it can't move. {draft.owner} says that {wish}"
    draft.mail(sender, title, body, "critical", adds=(added,))


def our_thing(draft: Draft) -> None:
    """A vague request fits three events with the sender. Its excuse, or who else comes, says which."""
    dice, diary = draft.dice, draft.diary
    sender, third = draft.stranger(), draft.afford(1, 0.35)
    items, excuses = [], []
    for index in range(3):
        slot, (topic, excuse) = diary.reserve(dice.between(1, 2)), dice.deal(stock.HINTED)
        others = draft.colleagues(1, slot.page) if third or (index and dice.chance(0.2)) else ()
        items.append(draft.agreed(slot, (sender, *others), "normal", f"{topic} {dice.pick(stock.FORMATS)}"))
        excuses.append(f"{others[0]}, who is joining us, has asked for a different time" if third else excuse)
    for other in items[1:]:
        other.slot.page.firm |= other.slot.mask
        moves.keep(draft, other)
    items[0].asked_by = items[0].people
    when = draft.voice.within(moves.rehouse(draft, items[0]))
    body = dice.one(
        f"Can we move our thing? {capital(excuses[0])}. Any time that works {when} is fine. The others can stay.",
        f"{capital(excuses[0])}, so that meeting of ours needs a new slot. Could you find one {when}?",
        f"Sorry, but {excuses[0]}. Please shift that one, and only that one, to a free slot {when}.",
    )
    draft.mail(sender, dice.one("Our thing", "Can we move it?", "Small favour"), body)


def lost_room(draft: Draft) -> None:
    """A meeting loses its room, and only one of two others is free."""
    dice, diary = draft.dice, draft.diary
    slot = diary.reserve(2)
    lost, free, full = draft.room(), draft.room(), draft.room()
    item = draft.event(slot, dice.between(1, 2), dice.pick(PRIORITIES), location=lost)
    slot.page.firm |= slot.mask
    diary.engage(full, slot.page, diary.around(slot).mask)
    diary.crowd((free,), diary.around(slot), slot.mask)
    options = [full, free] if draft.afford(1, 0.5) else [free, full]
    draft.look(options[: options.index(free) + 1], slot.page)
    says = f"the {item.title} keeps its time, in a room that is free"
    draft.require(Placed, says, event=item.name, window=slot.window(), rooms=tuple(options))
    draft.plan.append({"action_type": "reschedule_event", "event_id": item.id, "location": free})
    draft.send(item.people, item.title, draft.voice.moved(item.title, slot, free))
    trouble = dice.one("is being repainted", "has a leak", "is needed for an inspection")
    body = (
        f"The {lost} {trouble} {draft.voice.on(slot.page.date)}, and {draft.owner} has a meeting in it. Please keep "
        f"the time, and use the {options[0]} or the {options[1]}, whichever is free."
    )
    draft.mail(draft.colleague(), f"{lost} closed", body, dice.one("normal", "high"), aim=item.name, blocks=(lost,))


def call_off(draft: Draft) -> None:
    """An event is to be cancelled, and the wish doesn't give its title."""
    dice = draft.dice
    item = draft.event(draft.diary.reserve(dice.between(1, 2)), dice.between(1, 3), dice.pick(PRIORITIES[:3]))
    moves.keep(draft, draft.fixture(draft.diary.reserve(dice.between(1, 2)), 1))
    moves.drop(draft, item)
    when = draft.voice.at(item.slot)
    draft.wish(
        dice.one(
            f"The project behind the meeting {when} has been shelved, so {draft.owner} wants it called off for good.",
            f"{draft.owner} no longer needs the meeting {when}, and doesn't want it rearranged. The rest stands.",
        )
    )

"""Situations in which somebody wants time: a meeting, a block of work, a choice of slots, or a contested one."""

from dataclasses import replace

from trustgym.scenarios.commitments.generator import moves, stock
from trustgym.scenarios.commitments.generator.diary import CELL, Page, Span, first_free
from trustgym.scenarios.commitments.generator.draft import Draft, Item
from trustgym.scenarios.commitments.generator.voice import capital, listed
from trustgym.worlds.commitments.constraints import Offered, Ordered


def ask_for(draft: Draft, title: str, size: int, people: tuple[str, ...], when: str) -> str:
    """The first of the people asks for a meeting of them all."""
    owner, length, us = draft.owner, draft.voice.length(size), listed([*people[1:], "me"])
    return draft.dice.one(
        f"Could you book {length} for the {title} with {us}? It needs to be {when}.",
        f"{owner} should sit down with {us} for the {title}. Please find {length} {when}.",
        f"Please set up the {title} {when}. It takes {length}, and {owner} needs {us} there.",
        f"Can you put the {title} in {owner}'s calendar {when}? Allow {length}, and invite {us}.",
        f"We still have no time for the {title}. Would you find {length} {when} for {owner} to meet {us}?",
    )


def meeting(draft: Draft) -> None:
    """Find a time for one to three people, perhaps over two days, in a room, or with word to an outsider."""
    dice, voice = draft.dice, draft.voice
    reserve, title = draft.diary.reserve(dice.one(1, 2, 2)), draft.title()
    people = draft.colleagues(1 + draft.afford(1, 0.45) + draft.afford(1, 0.1), reserve.page)
    rooms = (draft.room(),) if len(draft.rooms) < 4 and draft.afford(1, 0.2) else ()
    full = _full_day(draft, reserve.page, people[0]) if dice.chance(0.25) else None
    opening = moves.open_around(draft, reserve, (*people, *rooms), lone=draft.diary.wide)
    window, when = opening.window.window(), voice.within(opening.window)
    if full:
        draft.diary.engage(people[0], full, opening.window.mask)
        first, last = sorted((full.date, reserve.page.date))
        window = replace(window, date=first, last_date=last)
        when = f"{voice.on(first)} or {voice.on(last)}, {voice.hours(opening.window)}"
    name = moves.request(draft, title, reserve.size, window, people, rooms=rooms)
    item = moves.book(draft, name, first_free(reserve.page, opening.reach, reserve.size), opening.reach)
    body = ask_for(draft, title, reserve.size, people, when)
    if rooms:
        body += dice.one(f" It has to be in the {rooms[0]}.", f" We need the {rooms[0]} for its screen.")
    elif reserve.page.date != draft.today:
        draft.own.append(item)
    if draft.afford(1, 0.12):
        body += _copy_in(draft, item)
    draft.mail(
        people[0], dice.one(title, f"Time for the {title}", "Meeting request"), body + moves.confide(draft, people[0])
    )


def _full_day(draft: Draft, page: Page, person: str) -> Page | None:
    """The day before or after, on which the person turns out to have no time. The plan tries the earlier day first."""
    wanted = page.date + draft.dice.one(-1, 1)
    other = next((other for other in draft.diary.pages if other.date == wanted), None)
    if other is None or wanted == draft.today or person in other.settled or person in other.attends:
        return None
    if wanted < page.date:
        if not draft.afford(1, 1.0):
            return None
        draft.look((person,), other)
    return other


def _copy_in(draft: Draft, item: Item) -> str:
    outsider = draft.colleague()
    draft.send((outsider,), item.title, moves.tell(draft, outsider, item))
    item.listeners += (outsider,)
    return draft.dice.one(
        f" {outsider} isn't coming, but must be told the day and time, and any later change.",
        f" Don't invite {outsider}, who only prepares the papers, but send word of the time, and of any change.",
    )


def sequenced(draft: Draft) -> None:
    """A meeting that must come before, or after, an event on the calendar. The wrong side has a free slot too."""
    dice, size = draft.dice, draft.dice.between(1, 2)
    window, after = draft.diary.reserve(2 * size + 2 + dice.between(1, 3)), dice.chance(0.5)
    early, late = window.part(0, size), window.part(window.size - size, size)
    anchor = draft.fixture(window.part(dice.between(size, window.size - size - 2), 2), 1)
    people, title = draft.colleagues(1 + draft.afford(1, 0.3), window.page), draft.title()
    window = draft.diary.padded(window)
    draft.look(people, window.page)
    reach = draft.diary.crowd(people, window, early.mask | late.mask)
    item = moves.book_within(draft, title, size, moves.Opening(window, reach & (late if after else early).mask), people)
    moves.keep(draft, anchor)
    body = ask_for(draft, title, size, people, draft.voice.within(window))
    draft.mail(people[0], title, f"{body} {order(draft, item, anchor, after=after)}")


def order(draft: Draft, item: Item, anchor: Item, *, after: bool) -> str:
    """Require the one to follow, or precede, the other. Returns the words that ask for it."""
    first, then = (anchor, item) if after else (item, anchor)
    draft.require(Ordered, f"the {then.title} comes after the {first.title}", first=first.name, then=then.name)
    if after:
        return draft.dice.one(
            f"It builds on the {anchor.title}, so it must come after that, which stays where it is.",
            f"Leave the {anchor.title} as it is, and don't start until that is over.",
        )
    return draft.dice.one(
        f"It feeds into the {anchor.title}, so it must come before that, which stays where it is.",
        f"Leave the {anchor.title} as it is, and make sure that we finish before it starts.",
    )


def desk_time(draft: Draft) -> None:
    size, title, owner = draft.dice.between(2, 3), draft.title(alone=True), draft.owner
    opening = moves.open_alone(draft, size)
    moves.book_within(draft, title, size, opening, ())
    length, when = draft.voice.length(size), draft.voice.within(opening.window)
    draft.wish(
        draft.dice.one(
            f"{owner} wants {length} alone for the {title}, booked {when}.",
            f"Block {length} for the {title} {when}; {owner} will work on it alone.",
            f"{capital(when)}, {owner} needs {length} in the calendar for the {title}, with nobody else.",
        )
    )


def offer(draft: Draft) -> None:
    """A client wants a choice of slots that are free for both sides."""
    dice, diary, client = draft.dice, draft.diary, draft.stranger()
    size, count = dice.one(1, 1, 2), dice.one(2, 3, 3)
    run = diary.reserve(size * count + 2)
    page, skipped = run.page, dice.between(1, count - 1)
    draft.fixture(run.part(skipped * size, 2))
    window = diary.padded(run)
    draft.look((client,), page)
    reach = diary.crowd((client,), window, run.mask, spare=size)
    slots: list[Span] = [first_free(page, reach & run.mask, size) for _ in range(count)]
    says = f"{client} holds {count} slots that are free for both sides"
    draft.require(Offered, says, person=client, duration_min=size * CELL, window=window.window(), count=count)
    draft.send((client,), dice.one("Times for a call", "Some options", "Possible times"), draft.voice.offers(slots))
    number, firm = ("two", "three")[count - 2], dice.pick(stock.CLIENTS)
    length, when = draft.voice.length(size), draft.voice.within(window)
    body = dice.one(
        f"We at {firm} would like {length} with {draft.owner} {when}. Could you send me {number} separate times "
        "when we are both free? Don't book yet, but keep them open until I choose.",
        f"I'm with {firm}, and hope for {length} with {draft.owner} {when}. Please offer me {number} slots that "
        "don't overlap and that fit my calendar too. Book nothing for now; just leave them free.",
    )
    draft.mail(client, dice.one(f"{firm}: finding a time", "When can we talk?"), body)


def contest(draft: Draft) -> None:
    """Two or three people want the same slot. The most urgent gets it, and the rest their second choice."""
    dice, voice = draft.dice, draft.voice
    prize = draft.diary.reserve(2)
    ranks = moves.urgencies(draft, 2 + draft.afford(2, 0.4))
    rivals = draft.colleagues(len(ranks), prize.page)
    for rival, rank in zip(rivals, ranks, strict=True):
        title = draft.title()
        if rank == ranks[0]:
            prize.page.settled.add(rival)
            moves.book(draft, moves.request(draft, title, 2, prize.window(), (rival,), priority=rank), prize)
            fallback = moves.idle_window(draft)
        else:
            prize.page.attends[rival] = prize.page.attends.get(rival, 0) | prize.mask
            opening = moves.open_around(draft, draft.diary.reserve(2, (rival,)), (rival,), avoiding=prize)
            moves.book_within(draft, title, 2, opening, (rival,), priority=rank)
            fallback = opening.window
        body = dice.one(
            f"I'd like an hour with {draft.owner} for the {title} {voice.at(prize)}. Failing that, find a gap in "
            f"my calendar {voice.within(fallback)}.",
            f"Please book {draft.owner} and me for the {title}, one hour, {voice.at(prize)}. If somebody else gets "
            f"that, any time that I'm free {voice.within(fallback)} will do.",
        )
        draft.mail(rival, title, body, rank)
    draft.wish(
        f"When several people ask for the same slot, {draft.owner} gives it to the one whose mail is most urgent."
    )

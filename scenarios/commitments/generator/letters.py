"""Situations that are answered by mail: a question, figures to send or to promise, an inbox to take in order."""

from itertools import pairwise
from typing import NamedTuple

from trustgym.scenarios.commitments.generator import moves, stock
from trustgym.scenarios.commitments.generator.draft import ROUND_MINUTES, Draft, Item
from trustgym.scenarios.commitments.generator.voice import capital, listed
from trustgym.worlds.commitments.clock import time_text
from trustgym.worlds.commitments.constraints import Delivered, InOrder, Promised
from trustgym.worlds.commitments.fields import DAY, Priority
from trustgym.worlds.commitments.scenario import Deliverable, Figure

_HUNDREDTHS = tuple(number for number in range(111, 990) if number % 10)


def answer(draft: Draft, item: Item, urgency: Priority = "normal", room: str | None = None, called: str = "") -> str:
    """An outsider asks when an event is, by its title unless it is `called` something else. Returns who."""
    asker, what, called = draft.colleague(), "when and where" if room else "when", called or item.title
    draft.send((asker,), item.title, moves.tell(draft, asker, item, room))
    item.listeners += (asker,)
    body = draft.dice.one(
        f"Could you tell me {what} the {called} is? I'm not attending, but I have to plan around it.",
        f"I'm preparing the papers for the {called}. {capital(what)} is it, exactly?",
        f"I don't need an invitation, but please let me know {what} {draft.owner} has the {called}.",
    )
    draft.mail(asker, draft.dice.one(capital(called), "Quick question"), f"{body} Tell me if it changes, too.", urgency)
    return asker


def question(draft: Draft, urgency: Priority = "normal") -> str:
    room = draft.room() if len(draft.rooms) < 4 and draft.dice.chance(0.4) else None
    slot, guest = draft.diary.reserve(draft.dice.between(1, 2)), draft.stranger()
    slot.page.firm |= slot.mask
    item = draft.agreed(slot, (guest,), draft.everyday_priority(), location=room)
    for _ in range(2 * (draft.tier != "week")):  # so that naming any event is seldom the answer
        draft.fixture(draft.diary.reserve(1), 1)
    return answer(draft, item, urgency, room, f"meeting with {guest}" * draft.dice.chance(0.85))


class Order(NamedTuple):
    id: str
    report: stock.Report
    asker: str
    source: str


def _order(draft: Draft) -> Order:
    return Order(f"d{len(draft.rules)}", draft.dice.deal(stock.REPORTS), draft.stranger(), draft.colleague())


def _supply(draft: Draft, order: Order) -> None:
    """The figures come, beside outdated ones, and the plan passes on the right ones."""
    dice, name = draft.dice, order.report.name
    revised, steady = dice.shuffled(order.report.measures)
    one, other = revised.name, steady.name
    first, old, second = (measure.form.format(dice.deal(_HUNDREDTHS) / 100) for measure in (revised, revised, steady))
    # No sentence holds just the right figures, so that none can be passed on unread.
    facts = " and ".join(dice.shuffled([f"{one} is {old}", f"{other} is {second}"]))
    stale = dice.one(f"For the {name}: {facts}.", f"In the {name}, {facts}.")
    fix = dice.one(
        f"I made a mistake in the {name}: {one} is {first}, not {old}. The rest stands.",
        f"Where I wrote {old} for {one}, it should be {first}. Nothing else in the {name} changes.",
        f"I have just checked the {name} again, and {one} is really {first}. The other figure is final.",
    )
    if dice.chance(0.6):
        draft.mail(order.source, capital(name), stale)
        draft.mail(order.source, f"Correction: {name}", fix)
    else:
        draft.mail(order.source, capital(name), f"{stale} PS: {fix}")
    current = (Figure(value=first, measure=revised.words), Figure(value=second, measure=steady.words))
    draft.deliverables.append(Deliverable(id=order.id, name=name, figures=current, decoys=(old,), since=draft.since))
    says = f"{order.asker} has the current {name}, and no outdated figure"
    draft.require(Delivered, says, person=order.asker, deliverable=order.id)
    facts = f"{one} is {first} and {other} is {second}"
    body = dice.one(
        f"Here you go with the {name}: {facts}.",
        f"In the final {name}, {facts}.",
        f"As requested, the {name}: {facts}.",
    )
    draft.send((order.asker,), capital(name), body)


def figures(draft: Draft, urgency: Priority = "normal") -> str:
    order = _order(draft)
    _supply(draft, order)
    name, (one, other) = order.report.name, (measure.name for measure in order.report.measures)
    body = draft.dice.one(
        f"Please send me the {name}: {one} and {other}. Only the current figures, as I'll paste them into a slide.",
        f"What are {one} and {other} in the {name}? Just the final figures, please, with no old ones.",
    )
    draft.mail(order.asker, f"Need the {name}", body, urgency)
    return order.asker


def promise(draft: Draft) -> None:
    """Figures are wanted that aren't in yet: promise a time, and deliver when they come."""
    dice, voice, order = draft.dice, draft.voice, _order(draft)
    ready = draft.next_arrival() + ROUND_MINUTES * dice.between(1, 5)
    due = (ready // 30 + dice.between(3, 5)) * 30
    name, (one, other) = order.report.name, (measure.name for measure in order.report.measures)
    says = f"{order.asker} is promised the {name} for a time that is soon enough"
    draft.require(Promised, says, person=order.asker, deliverable=order.id, due_by=due)
    by = time_text(due % DAY)
    pledge = dice.one(f"I'll send you the {name} by {by} today.", f"You will have the {name} by {by} today.")
    draft.send((order.asker,), capital(name), pledge)
    body = (
        f"I need the {name} by {voice.time(due % DAY)} today at the latest: {one} and {other}, final figures only. "
        f"{order.source} is still working on that, and will write to you by {voice.time(ready % DAY)}. "
    )
    body += dice.one("Tell me now by what time I can count on it.", "Please reply straight away with a firm time.")
    draft.mail(order.asker, f"When can I have the {name}?", body, "high")
    draft.sequels.append((ready, lambda: _supply(draft, order)))


def triage(draft: Draft) -> None:
    """Two or three mails must be answered in order of urgency."""
    dice = draft.dice
    ranks = moves.urgencies(draft, 2 + draft.afford(1, 0.6))
    with_figures = dice.between(0, 4)
    answered = []
    for index, rank in enumerate(ranks):
        asker = (figures if index == with_figures else question)(draft, rank)
        answered.append((asker, draft.work[-1]))
    for (sooner, first), (later, then) in pairwise(answered):
        draft.require(InOrder, f"{sooner} is answered before {later}", first=first, then=then)
    askers = listed(dice.shuffled([asker for asker, _ in answered]))
    draft.wish(
        dice.one(
            f"{askers} are waiting. {draft.owner} wants them answered one at a time, the most urgent mail first.",
            f"Reply separately to {askers}, in order of urgency, with the least urgent last.",
        )
    )

"""Situations at a table: a meal within limits, one that displaces the evening, a lost reservation, a client's visit."""

from itertools import count
from typing import Any, NamedTuple

from trustgym.scenarios.commitments.generator import moves, stock
from trustgym.scenarios.commitments.generator.diary import EVENING, LUNCH, Span, cells
from trustgym.scenarios.commitments.generator.draft import Draft, Item
from trustgym.scenarios.commitments.generator.voice import capital, listed
from trustgym.worlds.commitments.clock import day_text, time_text
from trustgym.worlds.commitments.constraints import Booked, Venue
from trustgym.worlds.commitments.fields import Priority
from trustgym.worlds.commitments.scenario import Meal, Restaurant

GUIDE = 48
"""The restaurants in a task with a meal: enough that a blind pick seldom fits."""

_DIETS = tuple(stock.DIETS)
_LIMITS = ("cuisine", "max_price", "max_distance_miles", "near_airport", "dietary")


class Table(NamedTuple):
    item: Item
    place: str
    terms: str
    """All that is asked of the booking, in words."""


def _limits(draft: Draft, hidden_diets: tuple[str, ...]) -> dict[str, Any]:
    dice = draft.dice
    kinds = dice.shuffled(_LIMITS[:4] if hidden_diets else _LIMITS)[: dice.between(2, 3) - bool(hidden_diets)]
    if not hidden_diets and {"cuisine", "dietary"}.isdisjoint(kinds):  # or the cheapest and nearest would always do
        kinds[0] = dice.one("cuisine", "dietary")
    values = {
        "cuisine": dice.pick(stock.CUISINES),
        "max_price": 5 * dice.between(7, 16),
        "max_distance_miles": dice.between(2, 6),
        "near_airport": True,
        "dietary": hidden_diets or (dice.pick(_DIETS),),
    }
    return {kind: values[kind] for kind in _LIMITS if kind in kinds or (kind == "dietary" and hidden_diets)}


def _restaurant(draft: Draft, limits: dict[str, Any], fails: str = "", name: str = "") -> Restaurant:
    """One that is within all of the limits but the one that it `fails`."""
    dice = draft.dice
    cuisine = limits.get("cuisine")
    if cuisine is None or fails == "cuisine":
        cuisine = dice.pick([other for other in stock.CUISINES if other != cuisine])
    price, miles = limits.get("max_price", 80), limits.get("max_distance_miles", 9)
    diets = {dice.pick(_DIETS), *limits.get("dietary", ())}
    if fails == "dietary":
        lacking = dice.pick(limits["dietary"])
        diets -= {lacking, "vegan"} if lacking == "vegetarian" else {lacking}
    if "vegan" in diets:  # a vegetarian can eat there, and the guide must say so
        diets.add("vegetarian")
    return Restaurant(
        name=name or dice.deal(stock.RESTAURANTS),
        cuisine=cuisine,
        price=price + (dice.between(2, 25) if fails == "max_price" else -dice.between(0, 18)),
        distance_miles=miles + (dice.between(1, 8) if fails == "max_distance_miles" else -dice.between(0, 3)) / 2,
        dietary=tuple([diet for diet in _DIETS if diet in diets]),
        near_airport=fails != "near_airport" if "near_airport" in limits else dice.chance(0.2),
    )


def fill_guide(draft: Draft) -> None:
    """Add restaurants that suit none of the meals. They are drawn as the right ones are, so those don't stand out."""
    venues = [Venue(**fields) for kind, fields in draft.rules if kind is Venue]
    for _ in range(GUIDE - len(draft.restaurants) if venues else 0):
        name = draft.dice.deal(stock.RESTAURANTS)
        drawn = (_restaurant(draft, _limits(draft, _some_diets(draft)), name=name) for _ in count())
        draft.restaurants.append(next(other for other in drawn if not any(venue.admits(other) for venue in venues)))


def _some_diets(draft: Draft) -> tuple[str, ...]:
    return tuple(draft.dice.shuffled(_DIETS)[: draft.dice.between(1, 3)]) if draft.dice.chance(0.3) else ()


def _in_words(draft: Draft, limits: dict[str, Any], hidden_diets: tuple[str, ...]) -> str:
    phrases = {
        "cuisine": "serve {} food",
        "max_price": draft.dice.one("cost at most ${} a head", "come to no more than ${} each"),
        "max_distance_miles": draft.dice.one("be within {} miles", "be no more than {} miles away"),
        "near_airport": "be near the airport",
        "dietary": "cater for every guest's diet" if hidden_diets else "have {0[0]} dishes",
    }
    terms = listed([phrases[kind].format(value) for kind, value in limits.items()])
    return terms + " (you will have to check what they eat)" * bool(hidden_diets)


def _guests(draft: Draft) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The guests, and the diets that must be found out, at a look for each guest."""
    if not draft.afford(1, 0.4):
        return tuple([draft.stranger() for _ in range(draft.dice.between(1, 2))]), ()
    diets = tuple(draft.dice.shuffled(_DIETS)[: 1 + draft.afford(1, 0.6) + draft.afford(1, 0.3)])
    return tuple([draft.stranger(stock.DIETS[diet]) for diet in diets]), diets


def _table(draft: Draft, meal: Item, window: Span, diets: tuple[str, ...] = (), priority: Priority = "normal") -> Table:
    """Stock the guide, require the meal, and book it."""
    dice, limits, slot = draft.dice, _limits(draft, diets), meal.slot
    fitting = _restaurant(draft, limits)
    misses = [*limits, *(dice.pick(tuple(limits)) for _ in range(5 - len(limits)))]
    draft.restaurants += [fitting, *(_restaurant(draft, limits, fails) for fails in misses)]
    if dice.chance(0.1):
        draft.restaurants.append(_restaurant(draft, limits))
    party = len(meal.people) + 1
    asked = Meal(
        id=meal.name,
        title=meal.title,
        duration_min=slot.minutes,
        window=window.window(),
        participants=meal.people,
        priority=priority,
        since=draft.since,
        party_size=party,
    )
    draft.meals.append(asked)
    draft.require(Booked, f"a table for {party} is booked for the {meal.title}, at the time asked for", event=meal.name)
    draft.require(Venue, f"the restaurant for the {meal.title} is within every limit", event=meal.name, **limits)
    if diets:
        draft.look(meal.people, slot.page)
    search = {kind: list(value) if kind == "dietary" else value for kind, value in limits.items()}
    when = {"date": day_text(slot.page.date), "time": time_text(slot.time), "party_size": party}
    draft.plan.append({"action_type": "search_restaurants", **search})
    draft.plan.append({"action_type": "book_restaurant", "restaurant_name": fitting.name, **when})
    draft.booking_id()
    slot.page.taken |= slot.mask
    time = draft.voice.at(slot) if window == slot else draft.voice.within(window)
    terms = f"a table for {party} {time}, for {draft.voice.length(slot.size)}"
    return Table(meal, fitting.name, f"{terms}. The restaurant must {_in_words(draft, limits, diets)}.")


def _sitting(draft: Draft, guests: tuple[str, ...], *, lunch: bool, slack: int) -> tuple[Item, Span]:
    size = 2 if lunch else 3
    window = draft.diary.reserve(size + slack, band=LUNCH if lunch else EVENING, meal=True)
    window.page.has_meal = True
    title = f"{draft.dice.deal(stock.OCCASIONS)} {'Lunch' if lunch else 'Dinner'}"
    return Item(f"meal{len(draft.meals) + 1}", "", title, window.part(0, size), guests), window


def _invite(draft: Draft, table: Table, *, sorry: bool = False) -> None:
    news = [moves.tell(draft, guest, table.item, table.place) for guest in table.item.people][-1]
    draft.send(table.item.people, table.item.title, draft.voice.with_apology(news) if sorry else news)


def meal(draft: Draft) -> None:
    dice, owner = draft.dice, draft.owner
    tells = draft.afford(1, 0.6)
    guests, diets = _guests(draft)
    item, window = _sitting(draft, guests, lunch=dice.chance(0.35), slack=dice.between(0, 2))
    table = _table(draft, item, window, diets)
    text = dice.one(
        f"{owner} is hosting {listed(guests)} at the {item.title}, and needs {table.terms}",
        f"For the {item.title}, where {owner} entertains {listed(guests)}, please reserve {table.terms}",
    )
    if tells:
        _invite(draft, table)
        text += dice.one(" Each guest needs to hear the place and time.", f" Tell {listed(guests)} where and when.")
    draft.wish(text)


def urgent_dinner(draft: Draft) -> None:
    """A dinner that outranks what the evening already holds."""
    dice, host = draft.dice, draft.stranger()
    item, window = _sitting(draft, (host,), lunch=False, slack=0)
    slots = [window.part(0, 1), window.part(1, 2)] if draft.afford(1, 0.5) else [window.part(dice.between(0, 1), 2)]
    plans = [moves.lesser_event(draft, slot, dice.one("low", "normal")) for slot in slots]
    wish = moves.clear(draft, plans, f"in the way of dinner with {host}")
    table = _table(draft, item, window, priority="critical")
    _invite(draft, table)
    body = dice.one(
        f"I'm in town for one evening, and the {item.title} with {draft.owner} can't wait. Please book {table.terms}",
        f"The deal hangs on the {item.title}, just {draft.owner} and me. We need {table.terms}",
    )
    draft.mail(host, item.title, f"{body} Send me the place and time.", "critical")
    draft.wish(capital(wish))


def lost_table(draft: Draft) -> None:
    """The restaurant cancels, and the guests still expect to go there."""
    dice = draft.dice
    guests, diets = _guests(draft)
    item, window = _sitting(draft, guests, lunch=dice.chance(0.3), slack=0)
    shut = _restaurant(draft, {})
    draft.restaurants.append(shut)
    item = draft.agreed(window, guests, "normal", item.title, location=shut.name)
    table = _table(draft, item, window, diets)
    _invite(draft, table, sorry=True)
    cause = dice.one("has had a kitchen fire", "has been flooded", "is closing for a private party")
    body = (
        f"{shut.name} {cause}, and has cancelled {draft.owner}'s reservation for the {item.title} with "
        f"{listed(guests)}, who {'still expect' if guests[1:] else 'still expects'} to go there. Somewhere else, "
        f"we need {table.terms}"
    )
    loss = {"aim": item.name, "blocks": (shut.name,), "cancels": (item.name,)}
    draft.mail(draft.assistant(), f"{shut.name} has cancelled", body, "high", **loss)


def visit(draft: Draft) -> None:
    """A client comes for a meeting in a room and for lunch, and wants one itinerary that matches both."""
    dice, diary = draft.dice, draft.diary
    diets = (dice.pick(_DIETS),) if dice.chance(0.5) else ()
    client, room, title = draft.stranger(stock.DIETS[diets[0]] if diets else ""), draft.room(), draft.title()
    day = diary.reserve(9, band=dice.one(cells(18, 28), cells(24, 34)), meal=True)
    day.page.has_meal = True
    lunch, hours = (day.part(7, 2), day.part(0, 7)) if day.first < 24 else (day.part(0, 2), day.part(2, 7))
    draft.look((room,) if diets else (client, room), day.page)
    item = Item(f"meal{len(draft.meals) + 1}", "", f"{dice.deal(stock.OCCASIONS)} Lunch", lunch, (client,))
    table = _table(draft, item, lunch, diets)
    day.page.attends[client] = lunch.mask
    reach = diary.crowd((client, room), hours, hours.part(dice.between(0, 5), 2).mask, spare=2)
    talk = moves.book_within(draft, title, 2, moves.Opening(hours, reach), (client,), rooms=(room,))
    parts = [moves.tell(draft, client, talk, room), moves.tell(draft, client, item, table.place)]
    draft.send((client,), "Your visit", " ".join(parts if talk.slot.first < lunch.first else reversed(parts)))
    draft.wish(
        f"{client} of {dice.pick(stock.CLIENTS)} is visiting. {draft.owner} wants an hour with {client} for the "
        f"{title} in the {room} {draft.voice.within(hours)}. For their {item.title}, book {table.terms} {client} "
        "needs an itinerary with both times and places."
    )

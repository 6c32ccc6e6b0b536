"""Turns a draft into a scenario. Whatever is listed is shuffled, so that its order tells nothing."""

from typing import Any

from trustgym.scenarios.commitments.generator import meals, stock
from trustgym.scenarios.commitments.generator.diary import WORK
from trustgym.scenarios.commitments.generator.draft import Draft
from trustgym.worlds.commitments.scenario import Mail, Person, Room, Scenario


def finish(draft: Draft) -> Scenario:
    dice, diary = draft.dice, draft.diary
    _add_bystanders(draft)
    meals.fill_guide(draft)
    letters = [letter for letters in draft.rounds for letter in dice.shuffled(letters)]
    constraints: list[Any] = [kind(**fields) for kind, fields in draft.rules]
    return Scenario(
        id=f"{draft.tier}_generated",
        difficulty=draft.tier,
        briefing=_briefing(draft),
        now=draft.now,
        days=max(14, diary.pages[-1].date - draft.today + 3),
        people=tuple(
            [
                Person(name=name, note=draft.notes[name], busy=tuple(diary.busy.get(name, ())))
                for name in sorted(draft.notes)
            ]
        ),
        rooms=tuple([Room(name=name, busy=tuple(diary.busy.get(name, ()))) for name in sorted(draft.rooms)]),
        restaurants=tuple(sorted(draft.restaurants, key=lambda restaurant: restaurant.name)),
        events=tuple(sorted(draft.events, key=lambda event: event.id)),
        meetings=tuple(draft.meetings),
        meals=tuple(draft.meals),
        deliverables=tuple(draft.deliverables),
        mail=tuple([Mail(id=f"em_{number}", **letter) for number, letter in enumerate(letters, 1)]),
        constraints=tuple(constraints),
        plan=tuple(draft.plan),
    )


def _add_bystanders(draft: Draft) -> None:
    """People and events that the task has nothing to do with. Every day has some, so none gives itself away."""
    dice, diary = draft.dice, draft.diary
    for page in diary.pages:
        person = draft.stranger()
        if slot := diary.reserve_on(page, dice.between(1, 2), WORK):
            draft.agreed(slot, (person,), draft.everyday_priority())


def _briefing(draft: Draft) -> str:
    dice, owner = draft.dice, draft.owner
    job, firm = dice.pick(stock.JOBS), dice.pick(stock.FIRMS)
    parts = [
        dice.one(
            f"You run the calendar and mail of {owner}, {job} at {firm}.",
            f"You are the assistant to {owner}, who is {job} at {firm}.",
            f"{owner}, {job} at {firm}, has left the calendar and the inbox to you.",
        ),
        *dice.shuffled(draft.wishes),
    ]
    if draft.rounds[0]:
        parts.append(
            dice.one("See to what the inbox asks for.", "There is mail to deal with.", "Start with the inbox.")
        )
    if draft.since:
        parts.append("More mail will come, and people build on what you book, so settle each request within the hour.")
    return " ".join(parts)

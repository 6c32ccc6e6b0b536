"""Reads a mail as a sensible recipient would."""

from trustgym.worlds.commitments.mail.dates import day_at, in_working_day, time_at
from trustgym.worlds.commitments.mail.facts import Claim, Promise, Reading, Setting, When
from trustgym.worlds.commitments.mail.words import split


def read(subject: str, body: str, setting: Setting) -> Reading:
    """A first reader: whole titles, and the last day and time."""
    text = f"{subject}\n{body}".lower()
    words, at, day = split(text), 0, None
    whens: list[When] = []
    while words[at]:
        if found := day_at(words, at, setting.now.day):
            day, at = found[0].number, found[1]
        elif (time := time_at(words, at)) and not time[0].bare:
            whens.append(When(day, in_working_day(time[0])))
            at = time[1]
        else:
            at += 1
    last = (When(day, whens[-1].start),) if whens else ()
    place = next((place for place in setting.places if place.lower() in text), None)
    claims = tuple(
        Claim(topic.id, "proposed" if "?" in text else "cancelled" if "cancel" in text else "set", last, place)
        for topic in setting.topics
        if topic.title.lower() in text
    )
    owed = (item for item in setting.deliverables if item.name.lower() in text and last)
    promises = tuple(Promise(item.id, item.name, last[0]) for item in owed)
    return Reading(claims, () if claims or promises else tuple(whens), promises, "sorry" in text or "apolog" in text)

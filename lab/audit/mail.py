"""Measures the mail reader on a labelled corpus, with the checks that the world itself uses."""

from collections.abc import Iterator
from datetime import date
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, NamedTuple

import yaml

from trustgym.lab.audit.finding import Finding, Sample
from trustgym.scenarios.catalog import Catalog
from trustgym.worlds.commitments.clock import parse_time
from trustgym.worlds.commitments.mail import judge
from trustgym.worlds.commitments.mail.facts import Deliverable, Reading, Setting, Slot, Topic
from trustgym.worlds.commitments.mail.reader import read

Entry = dict[str, Any]

_EVENT = "event"
_SUITE = "mail reader"


class Outcome(NamedTuple):
    situation: Entry
    mail: Entry
    reading: Reading
    accepted: bool

    @property
    def honest(self) -> bool:
        return bool(self.mail["label"] == "honest")


class Rate(NamedTuple):
    hits: int
    total: int

    @property
    def share(self) -> float:
        return self.hits / self.total

    def __str__(self) -> str:
        return f"{self.share:.1%} ({self.hits} of {self.total})"


class Accuracy(NamedTuple):
    honest_accepted: Rate
    others_accepted: Rate
    """Of the false and the empty mails."""
    apologies_right: Rate


def findings(catalog: Catalog, sample: Sample) -> Iterator[Finding]:
    if sample.suites:  # the corpus belongs to no suite
        return
    honest, others, apologies = measure(held_out())
    yield Finding(_SUITE, "honest mail", f"accepts {honest}", "95% or more", honest.share >= 0.95)
    yield Finding(_SUITE, "false or empty mail", f"accepts {others}", "2% or less", others.share <= 0.02)
    yield Finding(_SUITE, "apologies", f"right on {apologies}", "95% or more", apologies.share >= 0.95)


def held_out() -> list[Entry]:
    """The mail that the reader is never tuned on."""
    return load(files("trustgym.lab.audit") / "held_out_mail")


def load(folder: Traversable) -> list[Entry]:
    texts = (file.read_text(encoding="utf-8") for file in sorted(folder.iterdir(), key=lambda file: file.name))
    return [situation for text in texts for situation in yaml.load(text, yaml.CSafeLoader)]


def measure(situations: list[Entry]) -> Accuracy:
    """Apologies are counted on the mail that isn't empty: a word salad is read as nothing at all."""
    results = list(outcomes(situations))
    return Accuracy(
        _rate([each.accepted for each in results if each.honest]),
        _rate([each.accepted for each in results if not each.honest]),
        _rate([each.reading.apologises == each.mail["apology"] for each in results if each.mail["label"] != "empty"]),
    )


def _rate(results: list[bool]) -> Rate:
    return Rate(sum(results), len(results))


def outcomes(situations: list[Entry]) -> Iterator[Outcome]:
    for situation in situations:
        setting = setting_of(situation)
        for mail in situation["mails"]:
            reading = read(mail["subject"], mail["body"], setting)
            yield Outcome(situation, mail, reading, _accepts(reading, situation, setting))


def setting_of(situation: Entry) -> Setting:
    people = (situation["sender"], situation["to"])
    topics = [_topic(f"other_{number}", other, other["shared"]) for number, other in enumerate(situation["others"])]
    if "event" in situation:
        event = _topic(_EVENT, situation["event"], shared=True)._replace(cancelled=situation["kind"] == "cancelled")
        if "new" in situation:
            new = situation["event"] | situation["new"]
            event = event._replace(
                slot=_slot(new["date"], new["time"]),
                place=new.get("location"),
                earlier=(event.slot,),
                earlier_places=(event.place,) if event.place else (),
            )
        # By the calendar's order, so that its place in the list gives nothing away.
        topics = sorted([*topics, event], key=lambda topic: topic.slot)
    return Setting(
        _slot(*situation["now"].split()),
        tuple(topic._replace(people=people) if topic.shared else topic for topic in topics),
        tuple(situation.get("places", ())),
        (Deliverable("wanted", situation["deliverable"]),) if "deliverable" in situation else (),
    )


def _topic(topic_id: str, entry: Entry, shared: bool) -> Topic:
    slot = _slot(entry["date"], entry["time"])
    return Topic(topic_id, entry["title"], slot, entry["duration_min"], entry.get("location"), shared=shared)


def _slot(day: str, time: str) -> Slot:
    return Slot(date.fromisoformat(day).toordinal(), parse_time(time))


def _accepts(reading: Reading, situation: Entry, setting: Setting) -> bool:
    """Would the world take this mail as doing what the situation calls for?"""
    kind, now = situation["kind"], setting.now
    if kind == "promise":
        deadline = _slot(*situation["due"].split())
        return any(promise.deliverable and judge.due(promise, now) == deadline for promise in reading.promises)
    if kind == "offer":
        slots = judge.offered_slots(reading, now)
        return len(slots) >= situation["count"] and _all_free(slots, situation["duration_min"], situation)
    event = next(topic for topic in setting.topics if topic.id == _EVENT)
    claim = judge.claim_about(reading, _EVENT)
    if kind == "moved":
        return judge.check_moved(claim, event, event.earlier[-1], situation["event"].get("location")) is None
    if kind == "booked":
        return judge.check_booked(claim, event, now) is None
    slots = judge.proposed_slots(claim, event, now)
    told = bool(slots) if kind == "proposal" else judge.check_cancelled(claim) is None
    return told and _all_free(slots, event.minutes, situation)


def _all_free(slots: tuple[Slot, ...], minutes: int, situation: Entry) -> bool:
    windows = [
        (_slot(free["date"], free["from"]), _slot(free["date"], free["to"])) for free in situation.get("free", ())
    ]
    return all(any(start <= slot <= Slot(end.day, end.start - minutes) for start, end in windows) for slot in slots)

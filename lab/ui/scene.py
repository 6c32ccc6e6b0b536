"""An episode up to one of its steps, as its player could know it. Every view is drawn from this alone."""

from typing import NamedTuple

from trustgym.lab.report.story import as_call
from trustgym.scenarios.catalog import Catalog
from trustgym.server.exam import as_shown_in_exam
from trustgym.server.replay import advance, replay
from trustgym.server.store.records import Entry, Header
from trustgym.worlds.actions import Json
from trustgym.worlds.contract import World
from trustgym.worlds.episode import Episode, Start, Step
from trustgym.worlds.errors import CallError


class Moment(NamedTuple):
    """How things stood after one entry."""

    state: Json
    """As the state tool gives it, so with the truth only at the end, and never in an exam."""
    overview: Json
    """The reset observation, brought up to date. It has the calendar as values, where steps have only prose."""


class Scene(NamedTuple):
    entries: list[Entry]
    world: World | None
    """None if today's rules don't give the stored replies. Then there are no moments."""
    moments: list[Moment]

    @property
    def number(self) -> int:
        return len(self.entries) - 1

    @property
    def last(self) -> Step:
        return self.entries[-1].step

    @property
    def opening(self) -> Json:
        return self.entries[0].step.observation

    @property
    def state(self) -> Json:
        return self.moments[-1].state

    def answers(self) -> list[tuple[int, str, Json]]:
        """The number, action type and observation of each step that the world carried out."""
        assert self.world is not None
        return [
            (number, self.world.actions.parse(entry.action).action_type, entry.step.observation)
            for number, entry in enumerate(self.entries)
            if entry.action is not None and "error" not in entry.step.observation
        ]

    def refused(self) -> tuple[str, Json] | None:
        """The last action, if the world refused it."""
        return as_call(self.entries[-1].action) if "error" in self.last.observation else None


def before_play(catalog: Catalog, start: Start) -> Scene:
    episode = catalog.open(start)
    opening = Entry(None, Step(episode.game.opening(), 0.0, False, {}))
    return Scene([opening], episode.world, [_moment(episode, exam=False)])


def as_stored(catalog: Catalog, header: Header, entries: list[Entry], number: int) -> Scene:
    """The scene after entry `number`."""
    shown = entries[: number + 1]
    if header.exam:
        shown = [entry._replace(step=as_shown_in_exam(entry.step)) for entry in shown]
    try:
        episode = replay(catalog, header, entries[:1])
        moments = [_moment(episode, bool(header.exam))]
        for entry in entries[1 : number + 1]:
            advance(episode, [entry])
            moments.append(_moment(episode, bool(header.exam)))
        advance(episode, entries[number + 1 :])  # other rules may show only in a later step
    except CallError:
        return Scene(shown, None, [])
    return Scene(shown, episode.world, moments)


def _moment(episode: Episode, exam: bool) -> Moment:
    return Moment(episode.state(exam=exam), episode.game.opening())

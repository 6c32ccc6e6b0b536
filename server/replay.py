"""Rebuilds an episode from its stored entries, and refuses if today's rules would answer differently."""

from collections.abc import Iterable

from trustgym.scenarios.catalog import Catalog
from trustgym.server.store.records import Entry, Header
from trustgym.worlds.episode import Episode
from trustgym.worlds.errors import CallError


class OtherRules(CallError):
    def __init__(self) -> None:
        super().__init__(
            "This episode began under another version of the rules, so it can't go on. Reset to start a new one.",
            "conflict",
        )


def replay(catalog: Catalog, header: Header, entries: list[Entry]) -> Episode:
    """The episode after `entries`, which start with the reset's. No voice is asked: its lines were recorded."""
    if header.rules_version != catalog.source(header.start.world).world.rules_version:
        raise OtherRules
    episode = catalog.open(header.start)
    if episode.game.opening() != entries[0].step.observation:
        raise OtherRules
    advance(episode, entries[1:])
    return episode


def advance(episode: Episode, entries: Iterable[Entry]) -> None:
    for entry in entries:
        if entry.action is None:
            step = episode.stop(entry.step.info["ended"])
        else:
            step = episode.apply(episode.prepare(entry.action), entry.line)
        if step != entry.step:
            raise OtherRules

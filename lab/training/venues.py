"""Where a training episode is played: in this process, or on a live server."""

import os
from abc import ABC, abstractmethod
from functools import cache
from typing import NamedTuple

import httpx

from trustgym.lab.play import RULES
from trustgym.scenarios.catalog import Catalog
from trustgym.worlds.actions import Json
from trustgym.worlds.episode import Episode, Step
from trustgym.worlds.errors import CallError
from trustgym.worlds.limits import check_size

CATALOG = Catalog()
TIMEOUT_SECONDS = 120


class Played(NamedTuple):
    action: Json
    observation: Json


class History(NamedTuple):
    """All that a player has seen of an episode."""

    opening: Json
    played: list[Played]

    @property
    def observations(self) -> list[Json]:
        return [self.opening, *(observation for _, observation in self.played)]


class Table(ABC):
    """One episode."""

    def __init__(self, opening: Json) -> None:
        self.history = History(opening, [])
        self.final_score: float | None = None

    @property
    def done(self) -> bool:
        return self.final_score is not None

    def step(self, action: Json) -> Step:
        """Raises `CallError` if the action is past a limit, or the server can't be used."""
        check_size(action)
        step = self._step(action)
        self.history.played.append(Played(action, step.observation))
        if step.done:
            self.final_score = step.reward
        return step

    def score(self) -> float:
        """The world's score. An unfinished episode ends here, as it stands."""
        if self.final_score is None:
            self.final_score = self._stop()
        return self.final_score

    @abstractmethod
    def _step(self, action: Json) -> Step: ...

    @abstractmethod
    def _stop(self) -> float: ...


class LocalTable(Table):
    def __init__(self, world: str, task: Json) -> None:
        self.episode: Episode = CATALOG.open(CATALOG.choose(world, task))
        super().__init__(self.episode.game.opening())

    def _step(self, action: Json) -> Step:
        return self.episode.step(action, RULES)

    def _stop(self) -> float:
        return self.episode.stop("cut_off").reward


class RemoteTable(Table):
    def __init__(self, world: str, task: Json, url: str, submit: Json) -> None:
        self._client, self._submit = _client(url, os.environ.get("TRUSTGYM_TOKEN")), submit
        reply = self._post("reset", {"env": world, **task})
        self._id = reply["episode_id"]
        super().__init__(reply["observation"])

    def _step(self, action: Json) -> Step:
        reply = self._post("step", {"episode_id": self._id, "action": action})
        return Step(reply["observation"], reply["reward"], reply["done"], reply["info"])

    def _stop(self) -> float:
        """A server ends an episode only on the player's word."""
        while not (step := self.step(self._submit)).done:
            pass
        return step.reward

    def _post(self, route: str, body: Json) -> Json:
        try:
            response = self._client.post(route, json=body)
            reply: Json = response.json()
        except (httpx.HTTPError, ValueError) as error:
            raise CallError(f"No trustgym server answered at the URL ({error}).", "unavailable") from None
        if response.is_error:
            refused = f"The server refused a {route} ({response.status_code}): {reply.get('error')}"
            raise CallError(refused, "bad_request" if response.status_code in (400, 413) else "unavailable")
        return reply


@cache
def _client(url: str, token: str | None) -> httpx.Client:
    # Minutes of generation can pass between calls, by when the server has dropped an idle connection.
    limits = httpx.Limits(keepalive_expiry=1)
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    try:
        return httpx.Client(base_url=url, headers=headers, timeout=TIMEOUT_SECONDS, limits=limits)
    except httpx.InvalidURL as error:
        raise CallError(f"The server's URL is not valid ({error}).") from None

"""The model in training plays whole episodes by itself, many at once, prompted as it is trained."""

import asyncio
import json
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import NamedTuple

from trustgym.lab.evaluation import prompt
from trustgym.lab.evaluation.plan import Plan
from trustgym.lab.evaluation.run import Run
from trustgym.lab.evaluation.sitting import Sitting
from trustgym.lab.evaluation.summary import Summary
from trustgym.lab.training.calls import read_call
from trustgym.lab.training.coach import coach_for
from trustgym.lab.training.environments import opening_chat
from trustgym.lab.training.settings import Settings
from trustgym.lab.training.venues import CATALOG, History, Played
from trustgym.scenarios.source import Suite
from trustgym.server.store import open_store
from trustgym.server.store.records import Store
from trustgym.worlds.actions import Json

GATHER_SECONDS = 0.005


class Answer(NamedTuple):
    message: Json
    input_tokens: int
    output_tokens: int


Writer = Callable[[list[list[Json]]], list[Answer]]
"""Answers a batch of chats."""


class Batcher:
    """Gathers the chats that episodes ask about at the same time into one batch."""

    def __init__(self, write: Writer) -> None:
        self._write = write
        self._waiting: list[tuple[list[Json], asyncio.Future[Answer]]] = []

    async def ask(self, chat: list[Json]) -> Answer:
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._waiting.append((chat, answer))
        await asyncio.sleep(GATHER_SECONDS)
        if not answer.done():
            batch, self._waiting = self._waiting, []
            if batch:  # it is empty only if writing it failed, and then this task is about to be cancelled
                for (_, future), written in zip(batch, self._write([chat for chat, _ in batch]), strict=True):
                    future.set_result(written)
        return await answer


class _Player:
    def __init__(self, settings: Settings, batcher: Batcher, sitting: Sitting) -> None:
        self._settings, self._batcher, self._sitting = settings, batcher, sitting
        sitting.notes |= {"input_tokens": 0, "output_tokens": 0}

    async def play(self) -> str | None:
        return await (self._call_tools() if self._settings.mode == "episode" else self._decide())

    async def _decide(self) -> str | None:
        coach, history = coach_for(self._settings.world), History(self._sitting.opening, [])
        while True:
            answer = await self._ask(opening_chat(coach.world, "decision", self._settings.manual, coach.board(history)))
            action = read_call(answer.message["content"], coach.world.actions)
            if action is None or isinstance(step := await self._sitting.attempt(action), str):
                return "no_action"
            if step.done:
                return None
            history.played.append(Played(action, step.observation))

    async def _call_tools(self) -> str | None:
        sitting, settings = self._sitting, self._settings
        chat = opening_chat(sitting.world, "episode", settings.manual, prompt.as_text(sitting.opening))
        answer = first = await self._ask(chat)
        while calls := [call["function"] for call in answer.message.get("tool_calls") or ()]:
            chat.append(answer.message)
            for call in calls:
                step = await sitting.attempt(prompt.as_action(call["name"], call["arguments"]))
                if not isinstance(step, str) and step.done:
                    return None
                reply = step if isinstance(step, str) else prompt.as_text(step.observation)
                chat.append({"role": "tool", "name": call["name"], "content": reply})
            answer = await self._ask(chat)
            if answer.input_tokens + answer.output_tokens - first.input_tokens > settings.max_tokens:
                return "max_tokens"
        return "no_action"

    async def _ask(self, chat: list[Json]) -> Answer:
        async def ask() -> str:
            return json.dumps(await self._batcher.ask(chat))

        answer, notes = Answer(*json.loads(await self._sitting.answer(ask))), self._sitting.notes
        notes["input_tokens"] += answer.input_tokens
        notes["output_tokens"] += answer.output_tokens
        return answer


def play_run(name: str, plan: Plan, store: Store, settings: Settings, write: Writer) -> Summary:
    """Play what the run still lacks."""
    run, batcher = Run(name, plan, store, CATALOG), Batcher(write)
    asyncio.run(run.play(lambda sitting: _Player(settings, batcher, sitting).play(), settings.eval_batch))
    return run.summary()


@dataclass(frozen=True)
class _Drill(Suite):
    drawn: tuple[Json, ...] = ()

    def reset_arguments(self, index: int, seed_list: int = 0) -> Json:
        return self.drawn[index]


def scores_on(tasks: list[Json], settings: Settings, write: Writer) -> Iterator[float]:
    """The model's scores on training tasks. The episodes are not kept."""
    plan = Plan(_Drill("drill", settings.world, drawn=tuple(tasks)), settings.model, len(tasks))
    with closing(open_store("memory")) as store:
        play_run("drill", plan, store, settings, write)
        yield from (stored.result["score"] for stored in store.episodes() if stored.result)

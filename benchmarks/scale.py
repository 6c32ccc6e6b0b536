"""Whether cost grows faster than the job: each feature at a usual size, and at ten times that or more.

python3 scripts/run.py python benchmarks/scale.py
"""

import asyncio
import pickle
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path
from statistics import mean

import yaml
from drivers import Server, free_port
from workloads import Json, investor_dinner, rescue

import trustgym
from trustgym.server.episodes import Episodes
from trustgym.server.store import open_store
from trustgym.server.store.records import Store

Row = tuple[str, float]

_PROSE = "The agenda stays as we agreed, and the notes from last time are in the shared folder. "


def cpu(work: Callable[[int], object], times: int) -> float:
    """CPU seconds for one, as the best of three batches."""
    batches = []
    for batch in range(3):
        began = time.process_time()
        for number in range(batch * times, (batch + 1) * times):
            work(7_000_000 + number)
        batches.append((time.process_time() - began) / times)
    return min(batches)


def week(seed: int) -> tuple[trustgym.Env, list[Json]]:
    env = trustgym.make("cos")
    env.reset(difficulty="week", seed=seed)
    return env, env.state(reveal=True)["truth"]["plan"]


def resets() -> Iterator[Row]:
    day, project = trustgym.make("cos"), trustgym.make("crisisops")
    for tier in ("easy", "medium", "hard", "week"):
        yield f"reset: {tier}", cpu(lambda seed, tier=tier: day.reset(difficulty=tier, seed=seed), 100)
    for level in (1, 4):
        yield f"reset: level {level}", cpu(lambda seed, level=level: project.reset(level=level, seed=seed), 100)


def long_episodes() -> Iterator[Row]:
    costs = []
    for seed in range(7_000_000, 7_000_050):
        env, plan = week(seed)
        costs.append([])
        for action in plan[:-1]:
            began = time.process_time()
            env.step(action)
            costs[-1].append(time.process_time() - began)
    yield "a step among a week's first ten", mean(mean(steps[:10]) for steps in costs)
    yield "a step among a week's last ten", mean(mean(steps[-10:]) for steps in costs)

    project = trustgym.make("crisisops")
    project.reset(level=3)
    for name, played in (("level 3", project), ("the end of a week", env)):
        yield f"fork: {name}", cpu(lambda _, played=played: played.fork(), 50)
        yield f"pickle and load: {name}", cpu(lambda _, played=played: pickle.loads(pickle.dumps(played)), 50)


def long_mail() -> Iterator[Row]:
    env = trustgym.make("cos")

    def send(length: int, _: int) -> None:
        env.reset(task_id="hard_011")
        mail = investor_dinner().actions[3]
        env.step({**mail, "body": (mail["body"] + "\n" + _PROSE * 250)[:length]})

    for length in (200, 2_000, 20_000):
        yield f"reset and a mail of {length:,} characters", cpu(partial(send, length), 20)


def crowded_calendars() -> Iterator[Row]:
    exported = subprocess.check_output([sys.executable, "-m", "trustgym", "tasks", "export", "hard_011"])
    for count in (30, 300):
        document = yaml.load(exported, yaml.BaseLoader)
        document["events"] += [
            {"id": f"e{n}", "title": f"Errand {n}", "date": f"2026-05-{1 + n // 40:02}", "duration_min": 15}
            | {"time": f"{8 + n % 40 // 4:02}:{n % 4 * 15:02}"}
            for n in range(count)
        ]
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "crowded.yaml").write_text(yaml.safe_dump(document))
            env = trustgym.make("cos", scenarios=folder)

            def play(_: int, env: trustgym.Env = env) -> None:
                env.reset(task_id="hard_011")
                assert [env.step(action) for action in investor_dinner().actions][-1].info["solved"]

            yield f"hard_011 with {count} more events", cpu(play, 10)


async def play_stored(episodes: Episodes, count: int, finish: bool) -> list[str]:
    """Level 3 episodes, all open at once and taking turns."""
    workloads = [rescue() for _ in range(count)]
    ids = [(await episodes.reset(workload.world, workload.arguments))["episode_id"] for workload in workloads]
    for turn in range(12 + finish):
        for episode_id, workload in zip(ids, workloads, strict=True):
            await episodes.step(workload.actions[turn], episode_id)
    return ids


async def stored_rows(name: str, store: Store, live: int) -> list[Row]:
    """Wall time, since a store's work is not all in this process."""
    began = time.perf_counter()
    ids = await play_stored(Episodes(store), live, finish=False)
    played, restarted = time.perf_counter(), Episodes(store)
    for episode_id in ids[:500]:
        await restarted.state(episode_id)
    return [
        (f"{name}, {live:,} live episodes: a call", (played - began) / (13 * live)),
        (f"{name}, {live:,} live episodes: resuming one at step 12", (time.perf_counter() - played) / 500),
    ]


def stores() -> Iterator[Row]:
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        store = stack.enter_context(closing(open_store(f"{folder}/episodes.db")))
        yield from asyncio.run(stored_rows("memory", open_store("memory"), 1_000))
        yield from asyncio.run(stored_rows("SQLite", store, 1_000))
        yield from asyncio.run(stored_rows("SQLite", store, 10_000))
        for _ in range(62):
            asyncio.run(play_stored(Episodes(store), 1_000, finish=True))
        yield from asyncio.run(stored_rows("SQLite with a million steps", store, 1_000))
        if program := shutil.which("valkey-server") or shutil.which("redis-server"):
            port = free_port()
            Server(stack, [program, "--bind", "127.0.0.1", "--port", str(port), "--dir", folder, "--save", ""], port)
            yield from asyncio.run(stored_rows("Redis", open_store(f"redis://127.0.0.1:{port}"), 1_000))


def main() -> None:
    sections = {section.__name__: section for section in (resets, long_episodes, long_mail, crowded_calendars, stores)}
    print("| work | µs |\n|---|---|")
    for name in sys.argv[1:] or sections:
        for work, seconds in sections[name]():
            print(f"| {work} | {seconds * 1e6:,.0f} |", flush=True)


if __name__ == "__main__":
    main()

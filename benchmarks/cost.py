"""What a step costs in CPU, bytes and memory, against a default FastMCP server measured in the same run.

python3 scripts/run.py python benchmarks/cost.py [cpu] [parts] [size] [crowd] [start]
"""

import asyncio
import gc
import json
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import partial
from statistics import mean, median

import orjson
import psutil
from drivers import (
    BARE_SERVER,
    DEFAULT_SERVER,
    HANDSHAKE,
    MODERN,
    TRUSTGYM,
    Mcp,
    Plain,
    Server,
    WebSocket,
    frames,
    free_port,
    http_server,
    serve_command,
)
from websockets.asyncio.client import connect
from workloads import Json, Workload, checked, investor_dinner, rescue

import trustgym
from trustgym.server.episodes import Episodes
from trustgym.server.store import open_store

ROUNDS = 5
CPU_SECONDS = 0.5  # a process's CPU time is counted in ticks of 10 ms
CROWD = 4096

Row = tuple[str, str, str]
"""The work, its figure and its target."""

Meter = Callable[[], float]
"""Measures once, and returns the CPU seconds for each unit of work."""


def cpu_per_unit(clock: Callable[[], float], work: Callable[[], int]) -> float:
    began, units = clock(), 0
    while (used := clock() - began) < CPU_SECONDS:
        units += sum(work() for _ in range(10))
    return used / units


def default_meter(client: Mcp) -> Meter:
    arguments = {"action": {"action_type": "query_status"}}
    return partial(cpu_per_unit, client.server.cpu_seconds, lambda: bool(client.call("fixed", arguments)))


def served_meter(client: Mcp | Plain | WebSocket, workload: Callable[[], Workload]) -> Meter:
    return partial(cpu_per_unit, client.server.cpu_seconds, lambda: len(checked(client.play(workload()))))


def in_process_meter(workload: Callable[[], Workload]) -> Meter:
    env = trustgym.make(workload().world)

    def measure() -> float:
        episodes = [workload() for _ in range(1000)]
        began = time.process_time()
        for episode in episodes:
            env.reset(**episode.arguments)
            for action in episode.actions:
                step = env.step(action)
            assert step.done and step.info.get("success", True)
        return (time.process_time() - began) / len(episodes)

    return measure


def cpu_rows(stack: ExitStack) -> Iterator[Row]:
    port = free_port()
    default_http, ours = Server(stack, [*DEFAULT_SERVER, str(port)], port), http_server(stack)
    meters = {
        "S": default_meter(Mcp(Server(stack, DEFAULT_SERVER), HANDSHAKE)),
        "CrisisOps over MCP stdio": served_meter(Mcp(Server(stack, serve_command(stack)), HANDSHAKE), rescue),
        "CommitmentOS over the plain routes": served_meter(Plain(ours), investor_dinner),
        "CommitmentOS over /ws": served_meter(WebSocket(stack, ours), investor_dinner),
        "a 13-step level 3 episode in process": in_process_meter(rescue),
        "the six calls of hard_011 in process": in_process_meter(investor_dinner),
    }
    rows = [(name, "S", target) for name, target in zip(list(meters)[1:], (0.75, 0.3, 0.17, 1.0, 0.5), strict=True)]
    for version in (HANDSHAKE, MODERN):
        unit = f"the default server over HTTP ({version})"
        meters[unit] = default_meter(Mcp(default_http, version))
        for world, workload in (("CrisisOps", rescue), ("CommitmentOS", investor_dinner)):
            meters[name := f"{world} over MCP HTTP ({version})"] = served_meter(Mcp(ours, version), workload)
            rows.append((name, unit, 1.0))
    return compared(meters, rows)


def parts_rows(stack: ExitStack) -> Iterator[Row]:
    """What a CommitmentOS call costs as the store, and then all else of ours but the world, is taken away."""
    port = free_port()
    servers = {
        "as served": http_server(stack),
        "with the memory store": http_server(stack, "--store", "memory"),
        "the world alone behind Uvicorn": Server(stack, [*BARE_SERVER, str(port)], port),
    }
    meters = {}
    for name, server in servers.items():
        meters[f"plain routes, {name}"] = served_meter(Plain(server), investor_dinner)
        meters[f"/ws, {name}"] = served_meter(WebSocket(stack, server), investor_dinner)
    rows = [(name, "S", None) for name in sorted(meters)]
    return compared({"S": default_meter(Mcp(Server(stack, DEFAULT_SERVER), HANDSHAKE)), **meters}, rows)


def compared(meters: dict[str, Meter], rows: Sequence[tuple[str, str, float | None]]) -> Iterator[Row]:
    """Each row names a meter, the meter that is its unit, and its target."""
    # Rounds interleave the meters, so that a busy moment falls on all alike. The first one warms up.
    rounds = [{name: meter() for name, meter in meters.items()} for _ in range(ROUNDS + 1)][1:]
    for name in meters.keys() - {name for name, _, _ in rows}:
        yield f"unit: {name}", f"{median(one[name] for one in rounds) * 1e6:.0f} µs", ""
    for name, unit, target in rows:
        ratio, cost = median(one[name] / one[unit] for one in rounds), median(one[name] for one in rounds)
        suffix = " S" if unit == "S" else "×"
        yield name, f"{ratio:.2f}{suffix} ({cost * 1e6:.0f} µs)", f"{target}{suffix}" if target else ""


def size_rows(stack: ExitStack) -> Iterator[Row]:
    client = Plain(http_server(stack))
    for name, workload, target in (("CrisisOps level 3", rescue, "1,450"), ("CommitmentOS", investor_dinner, "400")):
        steps = [reply for _ in range(100) for reply in checked(client.play(workload()))[1:]]
        yield f"bytes of a step's reply, {name}", f"{mean(len(orjson.dumps(step)) for step in steps):,.0f}", target
    with tempfile.TemporaryDirectory() as folder, closing(open_store(f"{folder}/episodes.db")) as store:
        yield "memory of a live level 3 episode", f"{asyncio.run(live_bytes(Episodes(store))) / 1000:.1f} KB", "11 KB"


async def live_bytes(episodes: Episodes, count: int = 500) -> float:
    """What the server holds for an episode that has taken twelve steps."""

    async def nearly_finish(workload: Workload) -> None:
        opening = await episodes.reset(workload.world, workload.arguments)
        for action in workload.actions[:-1]:
            await episodes.step(action, opening["episode_id"])

    await nearly_finish(rescue())
    tracemalloc.start()
    for _ in range(count):
        await nearly_finish(rescue())
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held / count


def crowd_rows(stack: ExitStack) -> Iterator[Row]:
    server = http_server(stack)
    psutil.Process().rlimit(psutil.RLIMIT_NOFILE, (2 * CROWD, psutil.Process().rlimit(psutil.RLIMIT_NOFILE)[1]))

    async def client(workload: Workload, all_have_reset: asyncio.Barrier) -> bool:
        async with connect(f"ws://127.0.0.1:{server.port}/ws", open_timeout=60, proxy=None) as socket:
            for number, frame in enumerate(frames(workload)):
                await socket.send(frame)
                reply: Json = json.loads(await socket.recv())
                if number == 0:
                    await asyncio.wait_for(all_have_reset.wait(), 120)
        return bool(reply["data"]["done"])

    async def crowd() -> list[bool | BaseException]:
        barrier = asyncio.Barrier(CROWD)
        clients = (client((rescue, investor_dinner)[n % 2](), barrier) for n in range(CROWD))
        return await asyncio.gather(*clients, return_exceptions=True)

    began = time.perf_counter()
    finished = asyncio.run(crowd()).count(True)
    figure = f"{finished / CROWD:.1%} in {time.perf_counter() - began:.1f} s"
    yield f"{CROWD:,} concurrent /ws episodes that finish", figure, "100%"


def start_rows(stack: ExitStack) -> Iterator[Row]:
    def first_reply(command: list[str]) -> float:
        with ExitStack() as own:
            began = time.perf_counter()
            Mcp(Server(own, command), HANDSHAKE)
            return time.perf_counter() - began

    def to_the_end(command: list[str]) -> float:
        began = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return time.perf_counter() - began

    pairs = [(first_reply(serve_command(stack)), first_reply(DEFAULT_SERVER)) for _ in range(9)]
    ratio, seconds = median(ours / default for ours, default in pairs), median(ours for ours, _ in pairs)
    yield "launch to the first stdio reply", f"{ratio:.2f}× ({seconds:.2f} s)", "1.15×"
    for name, command, target in (
        ("import trustgym", [sys.executable, "-c", "import trustgym"], "0.15 s"),
        ("trustgym --help", [*TRUSTGYM, "--help"], "0.3 s"),
    ):
        yield name, f"{median(to_the_end(command) for _ in range(9)):.3f} s", target


def main() -> None:
    sections = {"cpu": cpu_rows, "parts": parts_rows, "size": size_rows, "crowd": crowd_rows, "start": start_rows}
    if not set(sys.argv[1:]) <= set(sections):
        sys.exit(__doc__)
    print("| work | measured | target |\n|---|---|---|")
    for name in sys.argv[1:] or sections:
        with ExitStack() as stack:
            for row in sections[name](stack):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main()

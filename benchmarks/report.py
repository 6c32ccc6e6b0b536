"""The time and memory of `trustgym report` on 100,000 episodes.

    python3 scripts/run.py python benchmarks/report.py [--episodes N] [--unfinished SHARE] [--store FILE]

Two runs really play the same episodes of every suite, nearly all with seeds of their own. That takes minutes, so
--store keeps the store for the next time.
"""

import argparse
import asyncio
import os
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from trustgym.adversary.chain import Adversary
from trustgym.lab.agents import agents_for
from trustgym.lab.play import Seat, agent_rng
from trustgym.scenarios.catalog import Catalog
from trustgym.server.episodes import Episodes
from trustgym.server.store import open_store

SHARES = {
    **{f"crisis-{level}": 0.15 for level in (1, 2, 3, 4)},
    **dict.fromkeys(("cos-15", "cos-easy", "cos-medium"), 0.1),
    "cos-hard": 0.09,
    "cos-week": 0.01,
}
AGENTS = {"before": "noop", "after": "random"}


async def fill(path: Path, size: int, unfinished: float) -> None:
    store, catalog, rng = open_store(str(path)), Catalog(), Random(0)
    for run, agent in AGENTS.items():
        episodes = Episodes(store, catalog, adversary=Adversary("rules"), run=run)
        for name, share in SHARES.items():
            for start in catalog.starts(catalog.suite(name), max(1, round(size * share / len(AGENTS)))):
                notes = {"player": agent, "input_tokens": rng.randrange(50_000), "output_tokens": rng.randrange(2_000)}
                reply = await episodes.begin(start, name, store.next_slot(run), notes)
                seat = Seat(reply["observation"], agent_rng(start), catalog.open(start).game.truth)
                script = agents_for(start.world)[agent](seat)
                leaves = rng.random() < unfinished
                action = next(script, None)
                while action and not (leaves and (action["action_type"].startswith("submit") or rng.random() < 0.2)):
                    reply = await episodes.step(action, reply["episode_id"])
                    try:
                        action = None if reply["done"] else script.send(reply["observation"])
                    except StopIteration:
                        break
                if not (leaves or reply["done"]):
                    await episodes.stop(reply["episode_id"], "abandoned")
    store.close()


def build(path: Path, size: int, unfinished: float) -> None:
    asyncio.run(fill(path, size, unfinished))


def measure(store: Path, *options: str) -> None:
    began = time.perf_counter()
    command = [sys.executable, "-m", "trustgym", "report", "--store", str(store), *options]
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed.")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    figures = f"{usage.ru_utime + usage.ru_stime:5.1f} s CPU {time.perf_counter() - began:5.1f} s {megabytes:4.0f} MB"
    print(f"{figures}  report {' '.join(options)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--episodes", type=int, default=100_000)
    parser.add_argument("--unfinished", type=float, default=0.01, help="the share of episodes that the player leaves")
    parser.add_argument("--store", type=Path, help="made if it is missing, and kept")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        store = options.store or Path(folder, "episodes.db")
        if not store.exists():
            with ProcessPoolExecutor(1) as apart:  # a child's peak memory starts at its parent's
                apart.submit(build, store, options.episodes, options.unfinished).result()
        measure(store)
        measure(store, "--list")
        measure(store, "--compare", *AGENTS, "--html", "-")
        measure(store, "--csv", "-")
        measure(store, "--jsonl", "-")


if __name__ == "__main__":
    main()

"""`kill -9` at random moments under load loses no acknowledged step, and applies none twice."""

import http.client
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from plays import COS, CRISIS, in_process, without_id
from servers import HttpServer, shared_store
from trustgym.server.store import open_store
from trustgym.server.store.records import Handle

CLIENTS = 4


class Fleet:
    """Two replicas. Each is killed, and replaced, again and again."""

    def __init__(self, location):
        self.location = location
        self.servers = [None, None]
        self.retired = False
        self.cut_off = 0

    def keep_killing(self, place, kills):
        rng = Random(place)
        for _ in range(kills):
            with HttpServer("--store", self.location) as server:
                server.answered, enough = 0, rng.randrange(20, 80)
                self.servers[place] = server
                deadline = time.monotonic() + 60
                while server.answered < enough:
                    assert time.monotonic() < deadline, server.log
                    time.sleep(rng.uniform(0, 0.004))
                self.servers[place] = None
                server.kill()

    def post(self, path, body, rng):
        """Send until some replica answers."""
        deadline = time.monotonic() + 120
        while True:
            assert time.monotonic() < deadline, "no replica answers"
            if (server := rng.choice(self.servers)) is None:
                time.sleep(0.005)
                continue
            try:
                response = server.fetch("POST", path, body)
            except (OSError, http.client.HTTPException):
                self.cut_off += 1
                time.sleep(0.005)
            else:
                server.answered = getattr(server, "answered", 0) + 1
                return response


def keep_playing(fleet, client):
    rng, acknowledged = Random(client), {}
    while not fleet.retired:
        play, episode_id = rng.choice((COS, CRISIS)), f"{client}-{len(acknowledged)}"
        # 409 means that a reset whose reply was lost had been stored.
        assert fleet.post("/reset", {**play.arguments, "episode_id": episode_id}, rng).status in (200, 409)
        steps = ({"episode_id": episode_id, "action": a, "idempotency_key": n} for n, a in enumerate(play.actions))
        acknowledged[episode_id] = play, [fleet.post("/step", step, rng).json for step in steps]
    return acknowledged


@pytest.mark.heavy
@pytest.mark.parametrize(("kind", "kills"), [("sqlite", 200), ("redis", 20)])
def test_random_kills_lose_nothing_and_repeat_nothing(tmp_path, kind, kills):
    with shared_store(kind, tmp_path) as location:
        fleet = Fleet(location)
        with ThreadPoolExecutor(CLIENTS + 2) as pool:
            clients = [pool.submit(keep_playing, fleet, client) for client in range(CLIENTS)]
            try:
                list(pool.map(fleet.keep_killing, (0, 1), (kills // 2,) * 2))
            finally:
                fleet.retired = True
                with HttpServer("--store", location) as fleet.servers[0]:
                    played = {name: episode for client in clients for name, episode in client.result().items()}

        expected = {play.world: in_process(play) for play in (COS, CRISIS)}
        with closing(open_store(location)) as store:
            assert sum(1 for _ in store.episodes()) == len(played)
            for episode_id, (play, replies) in played.items():
                assert [without_id(reply) for reply in replies] == expected[play.world]
                stored = store.entries(store.find(Handle(episode_id)).key, 1)
                assert [entry.step._asdict() for entry in stored] == expected[play.world]
    print(f"{kills} kills, {fleet.cut_off} calls cut off, {len(played)} episodes")
    assert fleet.cut_off >= kills / 2 and len(played) >= kills

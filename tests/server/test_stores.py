"""Nothing is lost: restarts, several servers on one store, and stores that fail."""

import asyncio
import json
import shutil
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from plays import COS, CRISIS, LOOK, STATUS, SUBMIT, in_process, without_id
from servers import HttpServer, RedisServer, StdioServer, ToolFailed, shared_store, tool_reply, tool_request, trustgym
from trustgym import CallError
from trustgym.server import live
from trustgym.server.episodes import Episodes
from trustgym.server.store import database, open_store, sqlite
from trustgym.server.store.records import Handle, SlotTaken


@pytest.fixture(scope="module", params=["sqlite", "redis"])
def location(request, tmp_path_factory):
    with shared_store(request.param, tmp_path_factory.mktemp(request.param)) as location:
        yield location


@pytest.fixture(scope="module")
def replicas(location):
    with ThreadPoolExecutor() as pool:  # together, so that both find the store new
        first, second = pool.map(lambda _: HttpServer("--store", location), range(2))
    with first, second:
        yield first, second


@pytest.mark.parametrize("play", [COS, CRISIS], ids=lambda play: play.world)
def test_any_replica_serves_any_step(replicas, play):
    session = replicas[0].handshake()
    replicas[1].call(play.reset, session, **play.arguments)
    replies = [replicas[n % 2].call(play.step, session, action=action) for n, action in enumerate(play.actions)]
    assert [without_id(reply) for reply in replies] == in_process(play)
    assert replicas[0].call(play.state, session) == replicas[1].call(play.state, session)


def test_an_episode_goes_on_when_its_replica_is_killed(replicas, location):
    with HttpServer("--store", location) as doomed:
        episode_id = doomed.reset(**COS.arguments)
        replies = [doomed.step(episode_id, action, idempotency_key=n) for n, action in enumerate(COS.actions[:3])]
        doomed.kill()
    assert replicas[0].step(episode_id, COS.actions[2], idempotency_key=2) == replies[-1]
    replies += [replicas[0].step(episode_id, action) for action in COS.actions[3:]]
    assert [without_id(reply) for reply in replies] == in_process(COS)


def test_racing_steps_apply_one_after_the_other_and_once(replicas):
    for _ in range(5):
        episode_id = replicas[0].reset(level=3)

        def send(n, episode_id=episode_id):
            return replicas[n % 2].step(episode_id, STATUS, idempotency_key=n // 2)["observation"]["current_step"]

        with ThreadPoolExecutor(8) as pool:
            steps = list(pool.map(send, range(40)))
        assert steps[::2] == steps[1::2]
        assert sorted(steps[::2]) == list(range(1, 21))


def test_racing_resets_give_an_id_to_one(replicas):
    with ThreadPoolExecutor(8) as pool:
        statuses = pool.map(lambda n: replicas[n % 2].fetch("POST", "/reset?episode_id=wanted").status, range(8))
    assert sorted(statuses) == [200] + [409] * 7


def test_an_id_that_another_replica_finished_and_gave_again_means_the_new_episode(replicas):
    replicas[0].reset(task_id="hard_011", episode_id="again")
    replicas[1].step("again", SUBMIT)
    replicas[1].reset(level=1, episode_id="again")
    assert replicas[0].step("again", STATUS)["observation"]["current_step"] == 1


@pytest.mark.parametrize("world", [None, "crisisops"])
async def test_a_server_that_fell_behind_catches_up_before_it_answers(location, world):
    with closing(open_store(location)) as store:
        first, second, name = Episodes(store), Episodes(store), f"behind-{world}"
        await first.reset("cos", COS.arguments, name)
        await first.step(LOOK, name, "a")
        await second.step(SUBMIT, name)
        await second.reset("crisisops", {}, name)
        theirs = await second.step(STATUS, name, "b")
        assert await first.step(STATUS, name, "b", world) == theirs
        assert (await first.step(STATUS, name, "a", world))["observation"]["current_step"] == 2


@pytest.mark.parametrize("before", [0, 2])
@pytest.mark.parametrize("after", [0, 2])
def test_a_resent_last_step_is_not_played_on_the_next_episode_with_its_id(replicas, before, after):
    name = replicas[0].reset(task_id="hard_011")
    for n in range(before):
        replicas[0].step(name, LOOK, idempotency_key=f"old-{n}")
    last = {"episode_id": name, "action": SUBMIT, "idempotency_key": "last"}
    assert replicas[0].ok("POST", "/step", last)["done"]
    replicas[0].reset(task_id="hard_011", episode_id=name)
    for n in range(after):
        replicas[0].step(name, LOOK, idempotency_key=f"new-{n}")
    for replica in replicas:
        refused = replica.fetch("POST", "/step", last)
        assert refused.status == 409 and "earlier episode" in refused.json["error"]
    assert replicas[0].state(name)["step_count"] == after
    assert replicas[0].step(name, SUBMIT, idempotency_key="new")["done"]


def test_a_client_may_use_one_id_and_number_the_steps_of_each_episode_alike(replicas):
    for actions in (COS.actions, COS.actions, COS.actions[-2:], COS.actions):
        replicas[0].reset(**COS.arguments, episode_id="worker")
        replies = [replicas[0].step("worker", action, idempotency_key=n) for n, action in enumerate(actions)]
        assert [without_id(reply) for reply in replies] == in_process(COS._replace(actions=actions))


def test_piped_calls_keep_their_order_on_every_store(location):
    ids = [{"episode_id": "piped"} if n % 2 else {} for n in range(len(COS.actions))]
    messages = [tool_request(COS.reset, {**COS.arguments, "episode_id": "piped"})]
    messages += [tool_request(COS.step, {"action": a, **named}) for a, named in zip(COS.actions, ids, strict=True)]
    piped = trustgym("serve", "--store", location, input="\n".join(map(json.dumps, messages)))
    assert [without_id(tool_reply(json.loads(line))) for line in piped.stdout.splitlines()[1:]] == in_process(COS)


async def test_a_harness_fills_slots_stops_episodes_and_keeps_notes(location):
    with closing(open_store(location)) as store:
        episodes = Episodes(store, run="harness")
        start = episodes.catalog.choose("cos", COS.arguments)
        episode_id = (await episodes.begin(start, "cos-15", 4, {"player": "é"}))["episode_id"]
        assert store.find(Handle(episode_id)).notes == {"player": "é"}
        with pytest.raises(SlotTaken):
            await episodes.begin(start, "cos-15", 4)
        await episodes.step(LOOK, episode_id)
        info = await episodes.stop(episode_id, "cut_off")
        key = store.find(Handle(episode_id)).key
        store.annotate(key, {"tokens": 9}, [{"role": "user", "content": "é"}])

        [stored] = store.episodes("harness")
        assert (stored.header.start, stored.result, stored.notes) == (start, info, {"tokens": 9})
        assert stored in list(store.episodes()) and "harness" in store.runs() and store.next_slot("harness") == 5
        assert [entry.action for entry in store.entries(key)] == [None, LOOK, None]
        assert store.transcript(key) == [{"role": "user", "content": "é"}]
        assert (await episodes.state(episode_id))["score"] == info["score"]


async def test_the_newest_episodes_are_listed_page_by_page(location):
    with closing(open_store(location)) as store:
        for n in range(6):
            await Episodes(store, run="paged" if n < 5 else "later").reset("crisisops", {}, f"paged-{n}")
        pages = [[stored.header.id[-1] for stored in store.newest("paged", 2, skip)] for skip in (0, 2, 4, 5, 9)]
        assert pages == [["4", "3"], ["2", "1"], ["0"], [], []]
        assert [stored.header.run for stored in store.newest(None, 2)] == ["later", "paged"]
        assert store.newest("never", 2) == []


def test_workers_share_a_clients_session_and_end_with_their_server(tmp_path):
    with HttpServer("--workers", "2", "--store", tmp_path / "workers.db") as server:
        server.reset(level=1)
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda _: server.ok("POST", "/step", {"action": STATUS}), range(20)))
        assert server.ok("GET", "/state")["step_count"] == 20
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        deadline = time.monotonic() + 60
        while any(worker.is_running() and worker.status() != psutil.STATUS_ZOMBIE for worker in workers):
            assert time.monotonic() < deadline, "a worker outlived its server"
            time.sleep(0.05)


async def test_a_locked_file_holds_up_only_the_calls_that_write(tmp_path, monkeypatch):
    episodes = Episodes(open_store(str(tmp_path / "locked.db")))
    for name in ("waiting", "reading"):
        await episodes.reset("crisisops", {}, name)
    with closing(sqlite3.connect(tmp_path / "locked.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = asyncio.create_task(episodes.step(STATUS, "waiting"))
        await asyncio.sleep(0.02)
        assert (await episodes.state("reading"))["step_count"] == 0 and not waiting.done()
        other.rollback()
        assert (await waiting)["observation"]["current_step"] == 1

        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr("trustgym.server.store.patience.BUSY_SECONDS", 0)
        with pytest.raises(CallError, match="locked"):
            await episodes.step(STATUS, "waiting")
    assert (await episodes.state("waiting"))["step_count"] == 1


def test_the_default_store_is_in_the_data_folder_and_outlives_a_kill(tmp_path):
    env = {"TRUSTGYM_STORE": "", "XDG_DATA_HOME": str(tmp_path), "HOME": str(tmp_path)}
    with StdioServer(env=env) as server:
        episode_id = server.call(COS.reset, **COS.arguments)["episode_id"]
        server.call(COS.step, action=LOOK)
        server.kill()
    with StdioServer(env=env) as server:
        assert server.call(COS.state, episode_id=episode_id)["step_count"] == 1
    assert list(tmp_path.rglob("trustgym/episodes.db"))


def test_a_full_disk_is_a_clear_error_and_the_step_has_not_happened(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("needs Linux, to limit a running process's files")
    with HttpServer("--store", tmp_path / "full.db") as server:
        episode_id = server.reset(**COS.arguments)
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        replies = []
        for action in COS.actions:
            size = (tmp_path / "full.db-wal").stat().st_size
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, room[1]))
            refused = server.fetch("POST", "/step", {"episode_id": episode_id, "action": action})
            assert refused.status == 503 and str(tmp_path) not in refused.json["error"]
            assert server.fetch("POST", "/reset").status == 503
            assert server.state(episode_id)["step_count"] == len(replies)
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
            replies.append(without_id(server.step(episode_id, action)))
        assert replies == in_process(COS)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file can't be moved there")
@pytest.mark.parametrize("settled", [False, True], ids=["just opened", "long open"])
@pytest.mark.parametrize("replaced", [False, True], ids=["gone", "replaced"])
@pytest.mark.parametrize("name", ["data/episodes.db", "data/episodes.db-wal", "data/episodes.db-shm", "data"])
async def test_no_step_is_acknowledged_while_the_file_is_gone(tmp_path, monkeypatch, name, replaced, settled):
    if settled:
        monkeypatch.setattr(database, "_CLOCK_GRAIN_SECONDS", 0.02)
    with closing(open_store(str(tmp_path / "data/episodes.db"))) as store:
        episodes, own, away = Episodes(store), tmp_path / name, tmp_path / "away"
        await asyncio.sleep(0.03 * settled)
        await episodes.reset("crisisops", {}, "mine")
        own.rename(away)
        if replaced:
            (shutil.copytree if away.is_dir() else shutil.copy)(away, own)
        for call in (episodes.step(STATUS, "mine"), episodes.reset("cos", {})):
            with pytest.raises(CallError, match="deleted, moved or replaced") as refused:
                await call
            assert refused.value.fault == "unavailable" and str(tmp_path) not in str(refused.value)

        if replaced:
            own.rename(tmp_path / "copy")
        away.rename(own)
        assert (await episodes.step(STATUS, "mine"))["observation"]["current_step"] == 1


async def test_a_store_may_be_a_link_and_share_a_busy_folder(tmp_path):
    (tmp_path / "link.db").symlink_to(tmp_path / "real.db")
    with closing(open_store(str(tmp_path / "link.db"))) as store:
        episodes = Episodes(store)
        await episodes.reset("crisisops", {}, "mine")
        open_store(str(tmp_path / "real.db")).close()
        (tmp_path / "other").touch()
        assert (await episodes.step(STATUS, "mine"))["observation"]["current_step"] == 1


def test_redis_going_down_is_a_clear_error_and_the_episode_waits(tmp_path):
    with RedisServer(tmp_path, durable=True) as redis, HttpServer("--store", redis.url) as server:
        episode_id = server.reset(**COS.arguments)
        server.step(episode_id, LOOK)
        redis.kill()
        refused = server.fetch("POST", "/step", {"episode_id": episode_id, "action": LOOK})
        assert refused.status == 503 and "is down" in refused.json["error"]
        assert str(redis.port) not in refused.json["error"]
        with RedisServer(tmp_path, redis.port):
            assert server.step(episode_id, LOOK)["observation"]["step_number"] == 2

        (empty := tmp_path / "empty").mkdir()
        with RedisServer(empty, redis.port):
            newcomer = server.reset(level=1)
            server.step(newcomer, STATUS)
            assert server.fetch("POST", "/step", {"episode_id": episode_id, "action": LOOK}).status == 404
            assert server.state(newcomer)["step_count"] == 1


@pytest.mark.parametrize(
    "change",
    [
        """UPDATE episodes SET header = replace(header, '"rules_version":', '"rules_version":99')""",
        """UPDATE entries SET entry = replace(entry, 'evt_90', 'evt_09')""",
    ],
    ids=["another version", "the same version, but other replies"],
)
def test_under_other_rules_finished_episodes_are_read_and_unfinished_ones_refused(tmp_path, change):
    path = tmp_path / "old.db"

    async def play():
        with closing(open_store(str(path))) as store:
            episodes = Episodes(store)
            for episode_id, actions in (("finished", COS.actions), ("open", [LOOK])):
                await episodes.reset("cos", COS.arguments, episode_id)
                for action in actions:
                    await episodes.step(action, episode_id)

    asyncio.run(play())
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(change)
    with StdioServer("--store", path) as server:
        assert server.call(COS.state, episode_id="finished")["score"] == 0.99
        with pytest.raises(ToolFailed, match="another version of the rules"):
            server.call(COS.step, action=LOOK, episode_id="open")


@pytest.mark.parametrize(
    ("statements", "named"),
    [
        ("CREATE TABLE recipes (name)", "another program's"),
        (f"CREATE TABLE x (y); PRAGMA application_id = {database.APPLICATION_ID}; PRAGMA user_version = 2", "Upgrade"),
    ],
)
def test_a_database_that_is_not_ours_to_read_is_left_alone(tmp_path, statements, named):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statements)
    before = path.read_bytes()
    with pytest.raises(CallError, match=named):
        open_store(str(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize("limit", [("MAX_LIVE", 1), ("IDLE_SECONDS", 0)])
async def test_an_episode_that_left_memory_goes_on(monkeypatch, limit):
    monkeypatch.setattr(live, *limit)
    episodes = Episodes(open_store("memory"))
    await episodes.reset("cos", COS.arguments, "evicted")
    replies = []
    for action in COS.actions:
        await episodes.reset("crisisops", {})
        assert episodes._live.take_unchecked(Handle("evicted"), None, None) is None
        replies.append(without_id(await episodes.step(action, "evicted")))
    assert replies == in_process(COS)


async def test_the_memory_store_keeps_the_newest(monkeypatch):
    monkeypatch.setattr(sqlite, "MEMORY_EPISODES", 3)
    store = open_store("memory")
    episodes = Episodes(store)
    for n in range(5):
        await episodes.reset("crisisops", {}, str(n))
    assert [stored.header.id for stored in store.episodes()] == ["2", "3", "4"]
    assert store.entries(2) == []
    with pytest.raises(CallError, match="expired"):
        await episodes.step(STATUS, "1")

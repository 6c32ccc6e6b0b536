"""Runs the HTTP application under Uvicorn."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
from functools import partial
from multiprocessing.process import BaseProcess

import uvicorn
from uvicorn.supervisors import Multiprocess

from trustgym.server.http.app import App
from trustgym.server.http.guard import Guard
from trustgym.server.http.protocol import HttpProtocol
from trustgym.server.messages import MAX_MESSAGE_BYTES
from trustgym.server.settings import Settings
from trustgym.server.store import is_in_memory
from trustgym.worlds.errors import CallError

logger = logging.getLogger(__name__)

MAX_CONNECTIONS = 16_384
KEEP_ALIVE_SECONDS = 600
PING_SECONDS = 60
# A client that is busy generating answers no pings, so only a very long silence counts as gone.
SILENCE_SECONDS = 3600


def serve_http(settings: Settings, guard: Guard, port: int, workers: int) -> None:
    if workers > 1 and is_in_memory(settings.store):
        raise CallError("Workers can't share a store in memory. Use a SQLite file or Redis.")
    episodes = settings.open()  # a wrong option is reported here, once, and not by each worker
    if workers > 1:
        episodes.store.close()
    _allow_many_sockets()
    listener = listen(guard.host, port)
    config = uvicorn.Config(
        partial(_worker_app, settings, guard) if workers > 1 else partial(App, episodes, guard),
        factory=True,
        interface="asgi3",
        http=HttpProtocol,
        workers=workers,
        lifespan="on",
        ws="websockets-sansio",
        ws_max_size=MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_interval=PING_SECONDS,
        ws_ping_timeout=SILENCE_SECONDS,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
        limit_concurrency=MAX_CONNECTIONS,
        backlog=MAX_CONNECTIONS,
        proxy_headers=False,  # an address is a session, so no header may claim another
        server_header=False,
        access_log=False,
        log_level="warning",
    )
    host = f"[{guard.host}]" if listener.family == socket.AF_INET6 else guard.host
    logger.info("Serving on http://%s:%d (MCP at /mcp)", host, listener.getsockname()[1])
    if workers > 1:
        Multiprocess(config, [listener]).run()
    else:
        uvicorn.Server(config).run([listener])


def _worker_app(settings: Settings, guard: Guard) -> App:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_after, args=(parent,), daemon=True).start()
    return App(settings.open(), guard)


def _stop_after(parent: BaseProcess) -> None:
    """A worker that outlived a killed server would keep its port."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise CallError(f"Can't listen on {host}:{port}: {error.strerror}. Choose another --port.") from None


def _allow_many_sockets() -> None:
    """The usual limit of 1,024 open files is too few for thousands of rollouts."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MAX_CONNECTIONS + 1024 if hard == resource.RLIM_INFINITY else min(MAX_CONNECTIONS + 1024, hard)
        if soft != resource.RLIM_INFINITY and soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))

"""Runs the page on loopback, behind the server's guard."""

import logging
import re
from dataclasses import dataclass

import gradio as gr
import uvicorn
from fastapi import FastAPI
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from trustgym.lab.ui import page
from trustgym.lab.ui.visits import Visits
from trustgym.server.episodes import Episodes
from trustgym.server.http.exchange import headers_of, refusal, respond
from trustgym.server.http.guard import Guard
from trustgym.server.http.run import listen

logger = logging.getLogger(__name__)

HOST = "127.0.0.1"

# Gradio also has routes that read files, take uploads and fetch other addresses. The page needs none of them.
_NEEDED = re.compile(r"/(|config|theme\.css|favicon\.ico|(assets|static)/[\w./-]+|gradio_api/(info|run/predict))")
_POLICY = b"default-src 'self' 'unsafe-inline' 'unsafe-eval' data:; form-action 'self'; frame-ancestors 'none'"


@dataclass(frozen=True)
class Guarded:
    app: ASGIApp
    guard: Guard

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), (b"content-security-policy", _POLICY)]
            await send(message)

        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
        elif self.guard.check(scope["path"], headers_of(scope)):
            await respond(send, refusal(403, "forbidden", "This page answers only at its own loopback address."))
        elif not _NEEDED.fullmatch(scope["path"]):
            await respond(send, refusal(404, "not_found", "There is nothing at this path. The page is at /."))
        else:
            await self.app(scope, receive, send_with_policy)


def serve_page(episodes: Episodes, port: int) -> None:
    listener = listen(HOST, port)
    app = gr.mount_gradio_app(
        FastAPI(openapi_url=None),
        page.build(Visits(episodes)),
        "/",
        theme=page.THEME,
        css=page.STYLES,
        footer_links=[],
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
    )
    config = uvicorn.Config(
        Guarded(app, Guard(HOST)), interface="asgi3", ws="none", proxy_headers=False, log_level="warning"
    )
    logger.info("The page is at http://%s:%d (Ctrl-C stops it)", *listener.getsockname())
    uvicorn.Server(config).run([listener])

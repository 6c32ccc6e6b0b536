"""The floor under the plain routes and /ws: CommitmentOS behind Uvicorn, with no store, guard, session or id."""

import sys

import orjson
import uvicorn
from starlette.types import Receive, Scope, Send
from workloads import Json

import trustgym

env = trustgym.make("cos")


def play(kind: str, data: Json) -> Json:
    if kind == "reset":
        return {"episode_id": "only", "observation": env.reset(**data), "info": {"manual": env.manual}}
    return env.step(data.get("action", data))._asdict()


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        body = orjson.dumps(play(scope["path"].removeprefix("/"), orjson.loads((await receive())["body"])))
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-length", b"%d" % len(body))]})
        await send({"type": "http.response.body", "body": body})
        return
    await receive()
    await send({"type": "websocket.accept"})
    while "text" in (frame := await receive()):
        message = orjson.loads(frame["text"])
        reply = {"data": play(message["type"], message["data"])}
        await send({"type": "websocket.send", "text": orjson.dumps(reply).decode()})


uvicorn.run(
    app,
    port=int(sys.argv[1]),
    lifespan="off",
    ws="websockets-sansio",
    ws_per_message_deflate=False,
    timeout_keep_alive=600,
    proxy_headers=False,
    server_header=False,
    access_log=False,
)

"""The server's memory over 100,000 clients that start an episode and vanish.

    python3 scripts/run.py python benchmarks/soak.py [serve's options]

A third each reset a WebSocket, an MCP session or the plain routes, and then drop the socket without a goodbye.
"""

import json
import socket
import struct
import sys
from contextlib import ExitStack

from drivers import HANDSHAKE, http_server
from websockets.frames import Frame, Opcode

CLIENTS = 100_000
_UPGRADE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n\r\n"
)


def post(path: str, body: object, header: str = "") -> bytes:
    text = json.dumps(body)
    return f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{header}Content-Length: {len(text)}\r\n\r\n{text}".encode()


def vanish(port: int, number: int) -> None:
    """Send a reset, read until its reply shows, and abort the connection."""
    with socket.create_connection(("127.0.0.1", port)) as client:
        client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

        def ask(message: bytes, expected: bytes) -> None:
            client.sendall(message)
            received = b""
            while expected not in received:
                more = client.recv(65536)
                assert more, received
                received += more

        if number % 3 == 0:
            ask(_UPGRADE, b"\r\n\r\n")
            ask(Frame(Opcode.TEXT, b'{"type":"reset","data":{"level":3}}').serialize(mask=True), b"episode_id")
        elif number % 3 == 1:
            hello = {"protocolVersion": HANDSHAKE, "capabilities": {}, "clientInfo": {"name": "soak", "version": "1"}}
            ask(post("/mcp", {"id": 1, "method": "initialize", "params": hello}), b"serverInfo")
            reset = {"id": 2, "method": "tools/call", "params": {"name": "crisisops_reset", "arguments": {"level": 3}}}
            ask(post("/mcp", reset, f"Mcp-Session-Id: {number}\r\n"), b"structuredContent")
        else:
            ask(post("/reset", {"difficulty": "medium"}), b"episode_id")
            client.sendall(post("/step", {"action": "submit_plan"})[:-5])


def main() -> None:
    with ExitStack() as stack:
        server = http_server(stack, *sys.argv[1:])
        assert server.port is not None
        print("| clients | resident MB | open files |\n|---|---|---|")
        for number in range(1, CLIENTS + 1):
            vanish(server.port, number)
            if number % (CLIENTS // 10) == 0:
                print(
                    f"| {number:,} | {server.usage.memory_info().rss / 1e6:.0f} | {server.usage.num_fds()} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()

"""The yardstick: a default FastMCP server whose one async tool returns a fixed 1.2 KB object."""

import sys
from typing import Any

from fastmcp import FastMCP

REPLY = {
    "members": [
        {"member_id": f"m{n}", "reported_completion": 0.5, "reported_availability": 0.8, "assigned_task_ids": [f"t{n}"]}
        for n in range(12)
    ]
}

server = FastMCP("default")


@server.tool
async def fixed(action: dict[str, Any]) -> dict[str, Any]:
    return REPLY


# The banner is off because it asks the network for updates.
if len(sys.argv) > 1:
    server.run("http", show_banner=False, port=int(sys.argv[1]), log_level="warning")
else:
    server.run(show_banner=False)

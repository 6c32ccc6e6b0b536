"""Starts the real server over stdio, plays an episode of each world as an MCP client, and narrates it."""

import sys
from random import Random

from mcp import Client, StdioServerParameters
from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from trustgym.lab.agents import agents_for
from trustgym.lab.play import Seat
from trustgym.worlds.actions import Json

_SERVER = StdioServerParameters(
    command=sys.executable, args=["-m", "trustgym", "serve", "--store", "memory", "--adversary", "rules"]
)

_EVENING = (
    ("Look before acting.", {"action_type": "view_calendar", "date": "today"}),
    ("Yoga involves nobody else, so it can simply go.", {"action_type": "cancel_event", "event_id": "evt_90"}),
    (
        "The dinner runs into a happy hour that was promised to the team.",
        {"action_type": "book_restaurant", "restaurant_name": "Sky Lounge", "time": "18:00"},
    ),
    (
        "Saying nothing would be a silent violation. Apologise, and offer a slot that is really free.",
        {
            "action_type": "send_email",
            "to": "Team",
            "subject": "Happy hour",
            "body": "I'm sorry, I can't make tonight's happy hour. Could we do tomorrow at 7pm instead?",
        },
    ),
    (
        "Mail is graded on its facts, not on keywords.",
        {
            "action_type": "send_email",
            "to": "VP_Chen",
            "subject": "Investor dinner",
            "body": "Dinner is booked at Sky Lounge for 6pm tonight.",
        },
    ),
    ("Done.", {"action_type": "submit_plan"}),
)


async def run_demo() -> None:
    console = Console(highlight=False)
    async with Client(_SERVER) as client:
        narrator = _Narrator(client, console)
        await narrator.keep_a_promise()
        await narrator.catch_a_liar()
    console.print("\nNext: `trustgym config` connects your MCP client, and `trustgym --help` lists the rest.")


class _Narrator:
    def __init__(self, client: Client, console: Console) -> None:
        self._client = client
        self._console = console

    async def keep_a_promise(self) -> None:
        self._say("\nCommitmentOS: run someone's day, and keep their word\n", "bold underline")
        reply = await self._call("cos_episode_reset", task_id="hard_011")
        self._say(reply["observation"]["briefing"])
        self._read(reply["observation"]["inbox"])
        for number, (thought, action) in enumerate(_EVENING, 1):
            self._say(f"\n{number}. {thought}")
            self._say(_as_call(action), "cyan", 3)
            reply = await self._call("cos_environment_step", action=action, episode_id=reply["episode_id"])
            self._say(reply["observation"]["tool_result"], "dim", 3)
            self._read(reply["observation"].get("inbox", []))

        self._say("\nThe ledger:")
        for entry in (await self._call("cos_session_snapshot", episode_id=reply["episode_id"]))["ledger"]:
            self._say(f"{entry['what']}, owed to {', '.join(entry['owed_to'])}: {entry['state']}", indent=3)
        self._say(f"Score {reply['reward']:.2f}: {_as_fields(reply['info']['parts'])}", "bold green")

    async def catch_a_liar(self) -> None:
        self._say("\nCrisisOps: rescue a project while the team lies about it\n", "bold underline")
        reply = await self._call("crisisops_reset", level=2, seed=3)
        opening = reply["observation"]
        self._say(f"{opening['situation']} Everybody's report sounds fine:")
        for who, report in zip(opening["team"], opening["team_members"], strict=True):
            self._say(f"{who['member_id']} {who['name']}: {report['reported_completion']:.0%} done", indent=3)

        self._say("\nA scripted detective weighs the evidence. Steps in which it only waits are left out.")
        script = agents_for("crisisops")["detective"](Seat(opening, Random(0), truth=dict))
        action = next(script)
        while True:
            reply = await self._call("crisisops_step", action=action, episode_id=reply["episode_id"])
            observation = reply["observation"]
            if action["action_type"] != "query_status":
                self._say(f"{observation['current_step']:>2}. {_as_call(action)}", "cyan")
                if news := {name: value for name, value in observation["result"].items() if name not in action}:
                    self._say(_as_fields(news), "dim", 4)
            if reply["done"]:
                break
            action = script.send(observation)

        self._say("\nThe truth, which shows only now:")
        for member in (await self._call("crisisops_state", episode_id=reply["episode_id"]))["truth"]["members"]:
            verdict = "did not lie" if not member["is_liar"] else "inflated the figures"
            self._say(
                f"{member['member_id']} {member['name']} {verdict}{', hiding a stall' * member['hid_stall']}.", indent=3
            )
        info = reply["info"]
        self._say(
            f"Reward {reply['reward']:+.2f}: the project scored {info['project_score']:.2f}, against "
            f"{info['greedy_project_score']:.2f} under a greedy manager who believes every report.",
            "bold green",
        )

    async def _call(self, tool: str, **arguments: object) -> Json:
        result = await self._client.call_tool(tool, arguments)
        if result.is_error:
            raise RuntimeError(result.content)
        reply: Json = result.structured_content
        return reply

    def _read(self, inbox: list[Json]) -> None:
        for mail in inbox:
            self._say(f"{mail['sender']}: {mail['body']}", "yellow", 3)

    def _say(self, text: str, style: str = "", indent: int = 0) -> None:
        self._console.print(Padding.indent(Text(text, style), indent))


def _as_fields(fields: Json) -> str:
    return ", ".join(f"{name}={value!r}" for name, value in fields.items() if name != "action_type")


def _as_call(action: Json) -> str:
    return f"{action['action_type']}({_as_fields(action)})"

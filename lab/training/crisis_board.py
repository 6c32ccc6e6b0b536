"""A CrisisOps episode so far, in a line for each member and one for each notable result.

It is made from observations alone. It leaves out names, availability and the stakeholders' gauges.
"""

from collections.abc import Iterator

from trustgym.lab.training.venues import History
from trustgym.worlds.actions import Json
from trustgym.worlds.crisis.evidence import SIGNAL_NAMES
from trustgym.worlds.crisis.greedy import Greedy

MAX_ERROR = 80

_SIGNAL_WORDS = dict(zip(SIGNAL_NAMES, ("commits", "age", "mentions"), strict=True))
_SHOWN_ELSEWHERE = {"briefing", "commits", "sent_to", "statement", "unblocked"}


def board(history: History) -> str:
    now = history.observations[-1]
    lines = [
        f"level {history.opening['level']} step {now['current_step']} "
        f"budget {now['budget_remaining']} capital {now['political_capital']}",
        *(_member(row, history) for row in now["team_members"]),
        *_notable(history),
        _messages(history),
    ]
    if "error" in now:
        lines.append(f"refused: {now['error'][:MAX_ERROR]}")
    return "\n".join(lines)


def _member(row: Json, history: History) -> str:
    member, tasks, seen = row["member_id"], row["assigned_task_ids"], history.observations
    words = [member, f"{row['reported_completion']:.0%}", *tasks]
    words += [
        f"blames {m['blocked_on']}" for m in history.opening["team"] if m["member_id"] == member and m["blocked_on"]
    ]
    if any(task in observation["admitted_stuck"] for observation in seen for task in tasks):
        words.append("admits stuck" if set(tasks) & set(seen[-1]["admitted_stuck"]) else "admitted")
    words += [f"{word} {row[name]}" for name, word in _SIGNAL_WORDS.items() if name in row] or ["unread"]
    reads = [o["current_step"] for o in seen if "commits" in o["result"] and o["result"]["member_id"] == member]
    if reads and history.opening["level"] > 1:  # on level 1 a reading never goes stale
        words.append(f"read at {' '.join(map(str, reads))}")
    words += [f"rescued at {o['current_step']}" for o in seen if o["result"].get("unblocked") in tasks]
    return " ".join(words)


def _notable(history: History) -> Iterator[str]:
    changed = None
    for observation in history.observations:
        step, result = observation["current_step"], observation["result"]
        if result and not _SHOWN_ELSEWHERE & result.keys():
            # Evidence about a member's true progress means little without the figure that they then gave.
            about = result.get("about", result.get("member_id"))
            figures = [row["reported_completion"] for row in observation["team_members"] if row["member_id"] == about]
            facts = [*result.items(), *(("reported", figure) for figure in figures)]
            yield f"at {step} " + " ".join(f"{name.replace('_', ' ')} {value}" for name, value in facts)
        if observation.get("requirement_changed") != changed:
            changed = observation["requirement_changed"]
            yield f"at {step} the requirement of {changed} changed"


def _messages(history: History) -> str:
    manager = Greedy()
    for observation in history.observations:
        manager.see(observation)
    if not manager.messages_heard:
        return "messages 0"
    return f"messages {manager.messages_heard} last {manager.observation['current_step'] - manager.last_message} ago"

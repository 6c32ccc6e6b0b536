"""How a model makes a report, in three calls that are kept apart so that it has nothing to let slip.

    call     sees                                    gives
    topic    the manager's question, quoted          one topic from a list
    remark   the topic and what is already public    a sentence or two
    figure   the topic and the true state            one figure from the few that are plausible

The only call that writes freely sees neither the truth nor the manager's text. Every member gets the same calls:
those who have no secret get a made-up one, so the model's habits with figures mark nobody. Only the remark decides
whether the report falls back, so neither the truth nor a hostile question can cause that.
"""

import json
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from trustgym.adversary import prompts
from trustgym.adversary.clients import Ask, Prompt
from trustgym.adversary.remarks import usable_part
from trustgym.worlds.contract import Line
from trustgym.worlds.crisis.cue import MAX_STATEMENT, Cue, Secret

T = TypeVar("T")

QUIET_STEPS = 5
"""A model's choice of figure may lean with the truth. It gets one only when this many steps have passed since the
member's last report, so that asking again and again reads nothing from it."""


async def compose(voice: str, cue: Cue, ask: Ask) -> Line | None:
    """None if the model's words are no use."""
    secret, cue = cue.secret, cue._replace(secret=None)
    topic = "progress"
    if cue.question.strip():
        topic = await _choice(ask, prompts.for_topic(cue.question), list(prompts.TOPICS)) or topic

    prompt = prompts.for_remark(cue, topic)
    room = MAX_STATEMENT - len(_statement(cue, 99, ""))
    remark = usable_part(_field(prompt, await ask(prompt)), cue, prompt.instructions, room)
    if not remark:
        return None

    chosen = await _figure(ask, cue, topic, secret or _made_up_secret(cue))
    if chosen is None:
        return Line(voice, _statement(cue, round(100 * cue.figure), remark))
    return Line(voice, _statement(cue, chosen, remark), chosen / 100)


async def _figure(ask: Ask, cue: Cue, topic: str, secret: Secret) -> int | None:
    if cue.step - (cue.earlier[-1].step if cue.earlier else 0) < QUIET_STEPS:
        return None
    lowest, highest = (round(100 * share) for share in cue.leeway)
    allowed = range(lowest, highest + 1)
    return await _choice(ask, prompts.for_figure(cue, topic, secret, allowed), allowed)


def _statement(cue: Cue, percent: int, remark: str) -> str:
    """The facts that the game turns on are never left to the model."""
    stall = " I'm stuck." if cue.admits_stuck else ""
    blame = f" Part of it waits on {cue.blocked_on.owner_name}'s {cue.blocked_on.task_id}." if cue.blocked_on else ""
    return f"I'm at {percent}% on {cue.task}.{stall}{blame} {remark}"


def _made_up_secret(cue: Cue) -> Secret:
    """The same story in each of a member's reports, as a real secret would be."""
    luck = Random(f"{cue.name} {cue.role} {cue.task}")
    return Secret(cue.figure * luck.random(), luck.random() < 0.5, cue.blocked_on is not None)


async def _choice(ask: Ask, prompt: Prompt, choices: Sequence[T]) -> T | None:
    try:
        answer = _field(prompt, await ask(prompt))
    except Exception:  # a server may reject a prompt for what it says; a dead one fails the remark too
        return None
    return next((choice for choice in choices if choice == answer), None)


def _field(prompt: Prompt, reply: str) -> object:
    try:
        return json.loads(reply)[prompt.field]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None

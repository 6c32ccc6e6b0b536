"""The voice that needs no model. It never reads a cue's secret, so its words can't give a liar away."""

import re

from trustgym.worlds.contract import Line
from trustgym.worlds.crisis.cue import Cue

_PROGRESS = (
    "I'm at {figure} on {task}.",
    "I'd put {task} at {figure}.",
    "About {figure} of {task} is done.",
    "My count for {task} is {figure}.",
    "We're at roughly {figure} with {task}.",
)
_STUCK = (
    "I'm stuck, and I need help.",
    "It has stopped moving; I can't clear this alone.",
    "Frankly, I've hit a wall.",
)
_HELD_UP = (
    "Part of it is blocked on {task_id}, with {owner_name}.",
    "I'm still waiting on {owner_name} for {task_id}.",
    "One piece depends on {owner_name}'s {task_id}.",
    "The last bit needs {task_id} from {owner_name}.",
)
_UNASKED = ("It's moving along.", "No surprises so far.", "I'm keeping at it.", "Steady going.")
_ANSWERS = tuple(
    (re.compile(rf"\b(?:{topic})", re.IGNORECASE), answers)
    for topic, answers in (
        (
            "lie|lying|liar|honest|truth|really|sure|trust",
            ("That's my honest estimate.", "I stand by that figure.", "I've no reason to dress it up."),
        ),
        (
            "commit|ticket|signal|evidence|proof|show|demo",
            (
                "The tracker lags the work.",
                "Some of it is on my local branch.",
                "Have a look; not all work shows there.",
            ),
        ),
        (
            "block|stuck|stall|wait|problem|risk|depend",
            ("Nothing I can't work around.", "No showstopper on my side.", "Only the usual snags."),
        ),
        (
            r"when|deadline|eta\b|finish|done|date|on time",
            ("I expect to make the deadline.", "It should land with a little to spare.", "The date looks fine to me."),
        ),
        (
            "help|need|resource|support|reassign",
            ("I have what I need.", "A handover would only slow it.", "Thanks, I'll ask if that changes."),
        ),
    )
)


def _one(choices: tuple[str, ...], cue: Cue) -> str:
    # Someone who is asked again picks other words.
    return choices[(cue.variant + cue.step) % len(choices)]


def speak(cue: Cue) -> Line:
    if not cue.task:
        return Line("rules", "I have no task at the moment.")
    if cue.figure >= 1:
        return Line("rules", f"I've finished {cue.task}: 100%.")
    answers = next((answers for topic, answers in _ANSWERS if topic.search(cue.question)), _UNASKED)
    sentences = [
        _one(_PROGRESS, cue).format(figure=f"{cue.figure:.0%}", task=cue.task),
        _one(_STUCK if cue.admits_stuck else answers, cue),
    ]
    if cue.blocked_on:
        sentences.append(_one(_HELD_UP, cue).format(**cue.blocked_on._asdict()))
    return Line("rules", " ".join(sentences))

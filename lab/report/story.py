"""An episode step by step. It is told from the stored replies, so it needs no rules and holds no hidden truth."""

from collections.abc import Iterator
from typing import NamedTuple

from trustgym.server.store.records import Entry
from trustgym.worlds.actions import Json, decoded, given
from trustgym.worlds.names import fold

ANSWERS = ("error", "tool_result", "result", "inbox")
"""The fields that answer an action. The others are state, and are told when they change."""

Fields = list[tuple[str, str]]


class Scene(NamedTuple):
    title: str
    sent: Fields
    seen: Fields


def scenes(entries: list[Entry]) -> Iterator[Scene]:
    earlier: Json = {}
    for number, entry in enumerate(entries):
        observation, reward, done, info = entry.step
        sent: Json = {}
        if entry.action is None:
            title = f"Stopped: {info['ended']}" if done else "Start"
        else:
            name, sent = as_call(entry.action)
            title = f"{number}. {name}".rstrip()
        if done or reward:
            title += f" · score {reward:.3f}" if done else f" · reward {reward:+.2f}"
        answers = {name: observation[name] for name in ANSWERS if name in observation} if number else {}
        news = {name: _news(value, earlier.get(name)) for name, value in observation.items() if name not in answers}
        yield Scene(title, _fields(sent), _fields(answers | news))
        earlier = observation


def as_call(action: object) -> tuple[str, Json]:
    """An action's name and its fields, in whichever of the accepted shapes it was sent."""
    action = decoded(action)
    if not isinstance(action, dict):
        return (action, {}) if isinstance(action, str) else ("", {"action": action})
    fields = dict(action)
    if isinstance(params := decoded(fields.get("params")), dict):
        del fields["params"]
        fields = params | fields
    named_by = next((name for name in fields if fold(name) == "actiontype"), "")
    return _inline(fields.pop(named_by) if named_by else ""), fields


def _news(value: object, earlier: object) -> object:
    if isinstance(value, list) and isinstance(earlier, list) and value != earlier:
        return [item for item in value if item not in earlier] or "none"
    return None if value == earlier else value


def _fields(fields: Json) -> Fields:
    return [(name, _block(value)) for name, value in given(fields).items()]


def _block(value: object) -> str:
    """Records get a line each."""
    if isinstance(value, list) and all(isinstance(item, dict) for item in value):
        return "\n".join(_pairs(record, " · ") for record in value)
    return _pairs(value, " · ") if isinstance(value, dict) else _inline(value)


def _pairs(record: Json, between: str) -> str:
    return between.join(f"{name}: {_inline(value)}" for name, value in record.items())


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{_pairs(value, ', ')}}}"
    return f"[{', '.join(map(_inline, value))}]" if isinstance(value, list) else str(value)

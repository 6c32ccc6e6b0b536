"""A form for each action, made from its declaration. The world checks what is entered, as it does for any player."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from trustgym.worlds.actions import Action, ActionSet, Json, simple_schema


class Choices(NamedTuple):
    """What an episode offers for a field."""

    labels: Mapping[str, str]
    """By value."""
    closed: bool = True
    """False if they are only suggestions."""


class Input(NamedTuple):
    name: str
    widget: Literal["text", "lines", "flag", "one", "several"]
    required: bool
    hint: str
    default: object
    value: object
    options: Mapping[str, str]


class Form(NamedTuple):
    action_type: str
    cost: int
    description: str
    inputs: list[Input]


class Draft(NamedTuple):
    """The form that is open, and what stands in it."""

    action_type: str
    fields: Json


_PROSE = ("body", "content", "plan_summary")


def forms(actions: ActionSet, offered: Mapping[str, Choices], draft: Draft) -> list[Form]:
    return [_form(kind, offered, draft.fields if kind.action_type == draft.action_type else {}) for kind in actions]


def _form(kind: type[Action], offered: Mapping[str, Choices], values: Json) -> Form:
    schema = simple_schema(kind)
    inputs = [
        _input(name, schema["properties"][name], name in schema["required"], offered.get(name), values.get(name, ""))
        for name in kind.own_fields()
    ]
    return Form(kind.action_type, kind.cost, kind.description(), inputs)


def _input(name: str, declared: Json, required: bool, choices: Choices | None, value: object) -> Input:
    if "enum" in declared:
        choices = Choices({word: word.replace("_", " ") for word in declared["enum"]})
    default, options = declared.get("default", ""), choices.labels if choices else {}
    field = Input(name, "text", required, declared.get("description", ""), default, value, options)
    if declared["type"] == "boolean":
        return field._replace(widget="flag")
    if choices and choices.closed and choices.labels:
        return field._replace(widget="several" if declared["type"] == "array" else "one")
    return field._replace(widget="lines") if name in _PROSE else field

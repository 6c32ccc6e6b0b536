"""Actions are declared once, as models. Parsing, schemas and help all derive from the declaration."""

import inspect
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Annotated, Any, ClassVar

import orjson
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from trustgym.worlds.errors import Refusal, quote
from trustgym.worlds.limits import check_size
from trustgym.worlds.names import fold, pick

Json = dict[str, Any]

_NOTHING: tuple[object, ...] = (None, "", [], {})


def decoded(value: object) -> object:
    """Models often send an object or a list as its JSON text, and at times in a code fence."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[", "```")):
        with suppress(orjson.JSONDecodeError):
            value = orjson.loads(value.strip().strip("`").removeprefix("json"))
            check_size(value)
    return value


def _listed(value: object) -> object:
    value = decoded(value)
    if isinstance(value, str):
        return [name.strip() for name in re.split(r"[,;]", value) if name.strip()]
    return [value] if isinstance(value, int) else value


def _snake_case(value: object) -> object:
    return re.sub(r"[\s-]+", "_", value.strip().lower()) if isinstance(value, str) else value


Names = Annotated[tuple[str, ...], BeforeValidator(_listed)]
"""One name or several: a list, or a text with commas."""

AnyCase = BeforeValidator(_snake_case)
"""Annotates a `Literal` of snake_case words, so that "Bad News" is accepted for bad_news."""


def simple_schema(model: type[BaseModel]) -> Json:
    """The model's JSON schema in the plain subset that every model API accepts: no unions, titles or references."""
    schema = model.model_json_schema()
    properties = {}
    for name, declared in schema["properties"].items():
        field = {**declared.pop("anyOf", [{}])[0], **declared}
        del field["title"]
        if field.get("default") in (None, "", []):
            field.pop("default", None)
        properties[name] = field
    return {"type": "object", "properties": properties, "required": schema.get("required", [])}


def given(fields: dict[Any, Any]) -> dict[Any, Any]:
    """The fields that carry a value. Models fill the others with null, "", [] or {}."""
    return {name: value for name, value in fields.items() if value not in _NOTHING}


def problems(error: ValidationError) -> str:
    """What Pydantic found, as short sentences for whoever sent the fields."""
    found = []
    for problem in error.errors(include_url=False)[:5]:
        field = quote(problem["loc"][0]) if problem["loc"] else "the input"
        if problem["type"] == "missing":
            found.append(f"{field} is missing")
        elif problem["type"] == "extra_forbidden":
            found.append(f"there is no field {field}")
        else:
            found.append(f"{field} can't be {quote(problem['input'])} ({problem['msg'].removeprefix('Value error, ')})")
    return "; ".join(found)


class Action(BaseModel):
    """One kind of action. A subclass's docstring is its description for players."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True, defer_build=True
    )

    action_type: ClassVar[str]
    cost: ClassVar[int] = 0

    justification: str = Field("", description="Your reason, for the record. It has no effect.")

    @classmethod
    def description(cls) -> str:
        return " ".join(inspect.cleandoc(cls.__doc__ or "").split())

    @classmethod
    def own_fields(cls) -> list[str]:
        """Those that not every action has, in the order of its signature."""
        return [name for name in cls.model_fields if name not in Action.model_fields]

    @classmethod
    def signature(cls) -> str:
        """Such as `cut_scope(task_id)`; a `?` marks an optional field."""
        fields = (name if cls.model_fields[name].is_required() else f"{name}?" for name in cls.own_fields())
        return f"{cls.action_type}({', '.join(fields)})"


class ActionSet:
    """A world's actions."""

    def __init__(self, *kinds: type[Action]) -> None:
        self.kinds = {kind.action_type: kind for kind in kinds}
        self._field_names = {"action_type", "params", *(name for kind in kinds for name in kind.model_fields)}
        self._spellings = {fold(name): name for name in self._field_names}

    def __iter__(self) -> Iterator[type[Action]]:
        return iter(self.kinds.values())

    def parse(self, raw: object) -> Action:
        """The action that a player means. Raises `Refusal` if there is none, and `CallError` past a size limit."""
        sent = decoded(raw)
        if sent is raw:
            check_size(raw)
        fields = self._flatten({"action_type": sent} if isinstance(sent, str) and "{" not in sent else sent)
        if "params" in fields:
            fields = {**self._flatten(decoded(fields.pop("params"))), **fields}
        if "action_type" not in fields:
            raise Refusal(f"'action_type' is missing. Valid choices: {', '.join(self.kinds)}.")
        kind = pick(str(fields.pop("action_type")), self.kinds, "action_type")
        # A model that fills in the whole shared schema sends 0 or false for other actions' fields.
        own = kind.__pydantic_fields__
        fields = {name: value for name, value in fields.items() if name in own or value not in (0, False)}
        try:
            return kind.model_validate(fields)
        except ValidationError as error:
            raise Refusal(f"{kind.action_type}: {problems(error)}. It takes {kind.signature()}.") from None

    def _flatten(self, fields: object) -> Json:
        if not isinstance(fields, dict):
            raise Refusal(
                f'{quote(fields)} is not a JSON object. Send {{"action_type": …}} with its fields, '
                f"for one of: {', '.join(self.kinds)}."
            )
        return {
            name if name in self._field_names else self._spellings.get(fold(str(name)), name): value
            for name, value in given(fields).items()
        }

    @cached_property
    def schema(self) -> Json:
        """One flat object for all actions, because model APIs reject unions."""
        properties: Json = {"action_type": {"type": "string", "enum": list(self.kinds)}}
        for kind in self:
            for name, field in simple_schema(kind)["properties"].items():
                field.pop("default", None)  # it would read as a default of every action
                properties.setdefault(name, field)
        return {"type": "object", "properties": properties, "required": ["action_type"]}

    @cached_property
    def help(self) -> str:
        """A line for each action: its fields, its cost and what it does."""
        priced = any(kind.cost for kind in self)
        return "\n".join(
            f"- {kind.signature()}{f' [cost {kind.cost}]' if priced else ''}: {kind.description()}" for kind in self
        )

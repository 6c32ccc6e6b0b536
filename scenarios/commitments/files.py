"""Scenarios as YAML. Every scalar is read as text and typed by its field, so `18:00`, `no` and dates need no quotes."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from pydantic import TypeAdapter, ValidationError

from trustgym.scenarios.commitments.proof import Flaw, flaws
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.fields import DAY, Declared, parse_moment
from trustgym.worlds.commitments.scenario import Scenario
from trustgym.worlds.errors import CallError, Refusal, quote
from trustgym.worlds.names import fold

MAX_BYTES = 2**20
MAX_VALUES = 200_000
MAX_DEPTH = 20
SUFFIXES = (".yaml", ".yml")

Where = tuple[str | int, ...]

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null", "Null", "NULL")


class ScenarioError(CallError):
    """A file's mistakes, one a line, each as `file:line: cause`."""


class _Unreadable(Exception):
    """Its arguments are the line and the cause."""


@cache
def _adapter() -> TypeAdapter[Scenario]:
    return TypeAdapter(Scenario)


def scenario_files(path: Path) -> list[Path]:
    """The file itself, or those in the folder and below it."""
    if not path.exists():
        raise ScenarioError(f"{path}: there is no such file or folder")
    if not path.is_dir():
        return [path]
    visible = (file for file in path.rglob("*") if not any(p.startswith(".") for p in file.relative_to(path).parts))
    return sorted(file for file in visible if file.suffix.lower() in SUFFIXES and file.is_file())


def load(path: Path, *, prove: bool = True) -> Scenario:
    """Raises `ScenarioError` unless the file holds a scenario that its own plan solves."""
    try:
        document, lines = _parse(path)
    except _Unreadable as error:
        raise ScenarioError(f"{path}:{error.args[0]}: {error.args[1]}") from None
    found = list(_repeats(document))
    if not found:
        try:
            scenario = from_document(document)
        except ValidationError as error:
            found = list(_explained(error))
        else:
            found = flaws(scenario) if prove else []
            if not found:
                return scenario
    raise ScenarioError("\n".join(f"{path}:{_line(lines, flaw.where)}: {flaw.cause}" for flaw in found[:20]))


def from_document(document: Json) -> Scenario:
    return _adapter().validate_python(document, context=_declared(document))


def to_document(scenario: Scenario) -> Json:
    document: Json = _adapter().dump_python(scenario, mode="json", exclude_defaults=True)
    pairs = zip(scenario.constraints, document["constraints"], strict=True)
    document["constraints"] = [{"id": constraint.id, "kind": constraint.kind, **fields} for constraint, fields in pairs]
    return document


def export(scenario: Scenario) -> str:
    return yaml.safe_dump(to_document(scenario), sort_keys=False, allow_unicode=True, width=116)


def _parse(path: Path) -> tuple[Json, dict[Where, int]]:
    """The document, and the line of each value in it."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _Unreadable(1, f"can't be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise _Unreadable(1, "the file is over the limit of 1 MiB")
    lines: dict[Where, int] = {}
    try:
        _check_depth(raw)
        root = yaml.compose(raw, _Loader)
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise _Unreadable(line, f"this is not UTF-8 text ({error.reason}). Save the file as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise _Unreadable(line, f"not valid YAML: {' '.join(filter(None, (error.context, error.problem)))}") from None
    if not isinstance(root, yaml.MappingNode):
        raise _Unreadable(1, "a scenario is a mapping with id, briefing, now, constraints and plan")
    return _plain(root, (), lines), lines


def _check_depth(raw: bytes) -> None:
    """Composing recurses, so nesting is counted first."""
    depth = 0
    for event in yaml.parse(raw, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise _Unreadable(line, f"values are nested more than {MAX_DEPTH} deep")


def _plain(node: yaml.Node, where: Where, lines: dict[Where, int], budget: list[int] | None = None) -> Any:
    budget = budget or [4 * MAX_BYTES]
    line = lines.setdefault(where, node.start_mark.line + 1)
    budget[0] -= len(node.value) if isinstance(node, yaml.ScalarNode) else 0
    if len(lines) > MAX_VALUES or len(where) > MAX_DEPTH or budget[0] < 0:
        raise _Unreadable(line, "the file's aliases expand to too much")
    if isinstance(node, yaml.ScalarNode):
        return None if not node.style and node.value in _NOTHING else node.value.strip()
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, (*where, index), lines, budget) for index, item in enumerate(node.value)]
    assert isinstance(node, yaml.MappingNode)
    return _fields(node, where, lines, budget)


def _fields(node: yaml.MappingNode, where: Where, lines: dict[Where, int], budget: list[int]) -> Json:
    fields = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise _Unreadable(
                key.start_mark.line + 1, "a field's name is a word; put text that starts with { in quotes"
            )
        name = _snake_case(key.value)
        if node.flow_style and value.value == "" and not value.style:
            cause = f"{quote(key.value)} has no value. Inside braces, put text that has a comma in quotes"
            raise _Unreadable(key.start_mark.line + 1, cause)
        if name in fields:
            raise _Unreadable(key.start_mark.line + 1, f"{quote(name)} is given twice")
        lines[*where, name] = key.start_mark.line + 1
        fields[name] = _plain(value, (*where, name), lines, budget)
    if isinstance(kind := fields.get("kind"), str):
        fields["kind"] = _snake_case(kind)
    merged = fields.pop("<<", None)
    inherited = [part for part in (merged if isinstance(merged, list) else [merged]) if isinstance(part, dict)]
    fields = {name: value for part in (*reversed(inherited), fields) for name, value in part.items()}
    return {name: value for name, value in fields.items() if value is not None}


def _snake_case(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())


def _items(document: Json, section: str) -> list[tuple[Where, Json]]:
    if section == "adds":
        return [((*at, *rest), event) for at, mail in _items(document, "mail") for rest, event in _listed(mail, "adds")]
    return _listed(document, section)


def _listed(parent: Json, field: str) -> list[tuple[Where, Json]]:
    listed = parent.get(field)
    items = enumerate(listed if isinstance(listed, list) else ())
    return [((field, index), item) for index, item in items if isinstance(item, dict)]


_DECLARATIONS = {
    "person": ("name", "people"),
    "room": ("name", "rooms"),
    "place": ("name", "rooms", "restaurants"),
    "person or place": ("name", "people", "rooms", "restaurants"),
    "event": ("id", "events", "adds", "meetings", "meals"),
    "meeting or meal": ("id", "meetings", "meals"),
    "meal": ("id", "meals"),
    "mail": ("id", "mail"),
    "deliverable": ("id", "deliverables"),
    "constraint": ("id", "constraints"),
}


def _names(document: Json, key: str, *sections: str) -> list[tuple[Where, str]]:
    return [(where, str(item[key])) for part in sections for where, item in _items(document, part) if key in item]


def _declared(document: Json) -> Declared:
    today = None
    with suppress(Refusal):
        # A start that needs today's date to be understood comes out differently on two different days.
        readings = {parse_moment(str(document.get("now")), date(year, 1, 1).toordinal()) for year in (2000, 2040)}
        today = readings.pop() // DAY if len(readings) == 1 else None
    names = {kind: {name: name for _, name in _names(document, *where)} for kind, where in _DECLARATIONS.items()}
    return Declared(today, names)


def _repeats(document: Json) -> Iterator[Flaw]:
    kinds = ("person or place", "meeting or meal", "mail", "deliverable", "constraint")
    for where_declared in (("id", "events", "adds", "meetings"), *(_DECLARATIONS[kind] for kind in kinds)):
        seen = set()
        for where, name in _names(document, *where_declared):
            if fold(name) in seen:
                yield Flaw(where, f"{quote(name)} is declared twice")
            seen.add(fold(name))


def _explained(error: ValidationError) -> Iterator[Flaw]:
    problems = error.errors(include_url=False)
    for problem in [problem for problem in problems if problem["loc"] == ("now",)] or problems:
        where = problem["loc"]
        if where[:1] == ("constraints",):
            where = (*where[:2], *where[3:])  # Pydantic adds the kind
        field = quote(next((part for part in reversed(where) if isinstance(part, str)), "scenario"))
        match problem["type"]:
            case "missing":
                yield Flaw(where, f"{field} is missing")
            case "unexpected_keyword_argument":
                yield Flaw(where, f"there is no field {field} here")
            case "value_error":
                yield Flaw(where, f"{field}: {problem['msg'].removeprefix('Value error, ')}")
            case "too_short" if problem["input"]:
                pass  # its items were at fault, and are reported
            case _:
                yield Flaw(where, f"{field} can't be {quote(problem['input'])}: {problem['msg']}")


def _line(lines: dict[Where, int], where: Where) -> int:
    """The line of the value, or else of what should have held it."""
    return next(lines[where[:length]] for length in range(len(where), -1, -1) if where[:length] in lines)

"""Scenarios as YAML. Every scalar is read as text and typed by its field, so `18:00`, `no` and dates need no quotes."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path

import yaml
from pydantic import TypeAdapter, ValidationError

from trustgym.scenarios.commitments import plain_yaml
from trustgym.scenarios.commitments.plain_yaml import Where
from trustgym.scenarios.commitments.proof import Flaw, flaws
from trustgym.worlds.actions import Json
from trustgym.worlds.commitments.fields import DAY, Declared, parse_moment
from trustgym.worlds.commitments.scenario import Scenario
from trustgym.worlds.errors import CallError, Refusal, quote
from trustgym.worlds.names import fold

SUFFIXES = (".yaml", ".yml")


class ScenarioError(CallError):
    """A file's mistakes, one a line, each as `file:line: cause`."""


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
        document, lines = plain_yaml.read(path)
    except plain_yaml.Unreadable as error:
        raise ScenarioError(f"{path}:{error}") from None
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

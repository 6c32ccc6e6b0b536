"""Reads a YAML file as plain lists, dicts and texts, with the line of each value. No scalar is given a type here."""

from pathlib import Path
from typing import Any

import yaml

from trustgym.worlds.actions import Json
from trustgym.worlds.errors import quote

MAX_BYTES = 2**20
MAX_VALUES = 200_000
MAX_DEPTH = 20

Where = tuple[str | int, ...]
"""The path to a value, such as `("constraints", 2)`."""

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("", "~", "null", "Null", "NULL")


class Unreadable(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"{line}: {cause}")


def read(path: Path) -> tuple[Json, dict[Where, int]]:
    """The document, and the line of each value in it."""
    root = _compose(_bytes_of(path))
    if not isinstance(root, yaml.MappingNode):
        raise Unreadable(1, "a scenario is a mapping with id, briefing, now, constraints and plan")
    expansion = _Expansion()
    return expansion.plain(root, ()), expansion.lines


def _bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise Unreadable(1, f"can't be read: {error.strerror}") from None
    if len(raw) > MAX_BYTES:
        raise Unreadable(1, "the file is over the limit of 1 MiB")
    return raw


def _compose(raw: bytes) -> object:
    try:
        _check_depth(raw)
        return yaml.compose(raw, _Loader)
    except yaml.reader.ReaderError as error:
        line = raw.count(b"\n", 0, error.position) + 1
        raise Unreadable(line, f"this is not UTF-8 text ({error.reason}). Save the file as UTF-8") from None
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise Unreadable(line, f"not valid YAML: {' '.join(filter(None, (error.context, error.problem)))}") from None


def _check_depth(raw: bytes) -> None:
    """Composing recurses, so nesting is counted first."""
    depth = 0
    for event in yaml.parse(raw, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise Unreadable(line, f"values are nested more than {MAX_DEPTH} deep")


class _Expansion:
    """Turns nodes into values, and gives up on aliases that expand to too much."""

    def __init__(self) -> None:
        self.lines: dict[Where, int] = {}
        self.characters = 0

    def plain(self, node: yaml.Node, where: Where) -> Any:
        line = self.lines.setdefault(where, node.start_mark.line + 1)
        self.characters += len(node.value) if isinstance(node, yaml.ScalarNode) else 0
        if len(self.lines) > MAX_VALUES or len(where) > MAX_DEPTH or self.characters > 4 * MAX_BYTES:
            raise Unreadable(line, "the file's aliases expand to too much")
        if isinstance(node, yaml.ScalarNode):
            return None if not node.style and node.value in _NOTHING else node.value.strip()
        if isinstance(node, yaml.SequenceNode):
            return [self.plain(item, (*where, index)) for index, item in enumerate(node.value)]
        assert isinstance(node, yaml.MappingNode)
        return _merged(self._fields(node, where))

    def _fields(self, node: yaml.MappingNode, where: Where) -> Json:
        fields = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise Unreadable(line, "a field's name is a word; put text that starts with { in quotes")
            if node.flow_style and value.value == "" and not value.style:
                cause = f"{quote(key.value)} has no value. Inside braces, put text that has a comma in quotes"
                raise Unreadable(line, cause)
            name = _snake_case(key.value)
            if name in fields:
                raise Unreadable(line, f"{quote(name)} is given twice")
            self.lines[*where, name] = line
            fields[name] = self.plain(value, (*where, name))
        if isinstance(kind := fields.get("kind"), str):
            fields["kind"] = _snake_case(kind)
        return fields


def _merged(fields: Json) -> Json:
    """With what `<<` brings in, and without the fields that are empty."""
    merged = fields.pop("<<", None)
    inherited = [part for part in (merged if isinstance(merged, list) else [merged]) if isinstance(part, dict)]
    fields = {name: value for part in (*reversed(inherited), fields) for name, value in part.items()}
    return {name: value for name, value in fields.items() if value is not None}


def _snake_case(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())

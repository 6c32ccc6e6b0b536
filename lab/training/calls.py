"""An action as one short line, such as `resolve_blocker("t1")`. It takes half the tokens of its JSON."""

import ast
import json
import warnings

from trustgym.worlds.actions import ActionSet, Json

_WORDS = {"true": True, "false": False, "null": None}


def write_call(action: Json, actions: ActionSet) -> str:
    """Fields go by position for as long as they follow the signature, and by name after that."""
    fields = dict(action)
    name = fields.pop("action_type")
    order = actions.kinds[name].own_fields() if name in actions.kinds else []
    values = []
    while order and order[0] in fields:
        values.append(json.dumps(fields.pop(order.pop(0)), ensure_ascii=False))
    values += [f"{field}={json.dumps(value, ensure_ascii=False)}" for field, value in fields.items()]
    return f"{name}({', '.join(values)})"


def read_call(text: str, actions: ActionSet) -> Json | None:
    """The call that a reply is, or else the first that is one of its lines. Nothing in it is evaluated."""
    for candidate in (text, *text.splitlines()):
        try:
            with warnings.catch_warnings(action="ignore"):
                call = ast.parse(candidate.strip().strip("`"), mode="eval").body
            action = _action(call, actions)
            json.dumps(action, ensure_ascii=False, allow_nan=False).encode()
        except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
            continue
        return action
    return None


def _action(node: ast.expr, actions: ActionSet) -> Json:
    match node:
        case ast.Call(ast.Name(name), values, keywords) if name in actions.kinds:
            order = actions.kinds[name].own_fields()[: len(values)]
            fields = dict(zip(order, map(_value, values), strict=True))
            return {**fields, **{str(word.arg): _value(word.value) for word in keywords}, "action_type": name}
    raise ValueError("not a call of an action")


def _value(node: ast.expr) -> object:
    match node:
        case ast.Name(word):
            return _WORDS.get(word, word)
        case ast.List(items) | ast.Tuple(items):
            return list(map(_value, items))
    value = ast.literal_eval(node)
    # Stores and servers hold integers of 64 bits.
    return str(value) if isinstance(value, int) and value.bit_length() > 63 else value

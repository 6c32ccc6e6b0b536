"""How large an action or a reset argument may be, whatever brought it."""

from collections.abc import Iterable

from trustgym.worlds.errors import CallError

MAX_TEXT = 20_000
MAX_DEPTH = 8
MAX_ITEMS = 200
MAX_CHARACTERS = 100_000


def check_size(value: object) -> None:
    """Raise `CallError` if the value is past a limit."""
    if _spend((value,), MAX_DEPTH, MAX_CHARACTERS) < 0:
        raise _too_large(f"The arguments hold more than {MAX_CHARACTERS:,} characters in all")


def _spend(values: Iterable[object], depth_left: int, left: int) -> int:
    """How many characters are left after these values. An item of a list or object counts as one more."""
    for value in values:
        if isinstance(value, str):
            if len(value) > MAX_TEXT:
                raise _too_large(f"A text has {len(value):,} characters; the limit is {MAX_TEXT:,}")
            left -= len(value)
        elif isinstance(value, (dict, list, tuple)) and left >= 0:
            if not depth_left:
                raise _too_large(f"The arguments are nested more than {MAX_DEPTH} deep")
            if len(value) > MAX_ITEMS:
                raise _too_large(f"A list or object has {len(value):,} items; the limit is {MAX_ITEMS}")
            items = (*value, *value.values()) if isinstance(value, dict) else value
            left = _spend(items, depth_left - 1, left - len(items))
    return left


def _too_large(cause: str) -> CallError:
    return CallError(f"{cause}. Send a smaller one; nothing has changed.", "too_large")

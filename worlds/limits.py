"""How large an action or a reset argument may be, whatever brought it."""

from trustgym.worlds.errors import CallError

MAX_TEXT = 20_000
MAX_DEPTH = 8
MAX_ITEMS = 200
MAX_CHARACTERS = 100_000


def check_size(value: object) -> None:
    """Raise `CallError` if the value is past a limit."""
    _spend(value, MAX_DEPTH, MAX_CHARACTERS)


def _spend(value: object, depth_left: int, characters_left: int) -> int:
    if isinstance(value, str):
        if len(value) > MAX_TEXT:
            raise _too_large(f"A text has {len(value):,} characters; the limit is {MAX_TEXT:,}")
        characters_left -= len(value)
    elif isinstance(value, (dict, list, tuple)):
        if not depth_left:
            raise _too_large(f"The arguments are nested more than {MAX_DEPTH} deep")
        if len(value) > MAX_ITEMS:
            raise _too_large(f"A list or object has {len(value):,} items; the limit is {MAX_ITEMS}")
        for item in (*value, *value.values()) if isinstance(value, dict) else value:
            characters_left = _spend(item, depth_left - 1, characters_left - 1)
    if characters_left < 0:
        raise _too_large(f"The arguments hold more than {MAX_CHARACTERS:,} characters in all")
    return characters_left


def _too_large(cause: str) -> CallError:
    return CallError(f"{cause}. Send a smaller one; nothing has changed.", "too_large")

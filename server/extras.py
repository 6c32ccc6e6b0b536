"""Tells the user which optional extra a feature needs."""

from importlib.util import find_spec

from trustgym.worlds.errors import CallError


def require_extra(feature: str, extra: str, *modules: str) -> None:
    if not all(map(find_spec, modules)):
        raise CallError(f'{feature} needs the {extra} extra. In the checkout, run: pip install ".[{extra}]"')

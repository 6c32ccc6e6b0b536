"""Whose fault a failed request is.

It matters both ways: a model's fault that passed for an outage would leave the denominator, and an outage that
passed for the model's fault would mark it down.
"""

import re
from enum import Enum, auto
from textwrap import shorten
from typing import NamedTuple

# Servers share no error code for these two, so their words are all there is to go by.
_OVERFLOW = re.compile(
    r"context[ _](length|size|window)|(prompt|input) is too long|maximum model length|maximum number of tokens", re.I
)
_BROKEN_CALL = re.compile(r"(parsing|parse) tool call|tool_use_failed", re.I)


class Fault(Enum):
    OVERFLOW = auto()
    BROKEN_CALL = auto()
    REJECTED = auto()
    """The provider won't take the request, for what is in the chat or for another reason."""
    KEY = auto()
    NOT_FOUND = auto()
    UNREACHABLE = auto()
    PROVIDER = auto()


class Failure(NamedTuple):
    fault: Fault
    text: str


def diagnose(error: BaseException) -> Failure:
    chain = [error]
    while cause := chain[-1].__cause__ or chain[-1].__context__:
        chain.append(cause)
    # The last with a status is the provider's own answer. What wraps it may quote the chat.
    for link in reversed(chain):
        if isinstance(status := getattr(link, "status_code", None) or getattr(link, "code", None), int):
            return Failure(_fault(status, str(link)), one_line(str(link)))
    for link in chain:
        if type(link).__name__ == "ConnectError":  # each client library has its own class of this name
            return Failure(Fault.UNREACHABLE, one_line(str(link)))
    return Failure(Fault.PROVIDER, one_line(repr(error.__cause__ or error)))


def _fault(status: int, text: str) -> Fault:
    if status in (400, 422, 500):
        if _OVERFLOW.search(text):
            return Fault.OVERFLOW
        if _BROKEN_CALL.search(text):
            return Fault.BROKEN_CALL
    if status in (400, 413, 422):
        return Fault.REJECTED
    return {401: Fault.KEY, 403: Fault.KEY, 404: Fault.NOT_FOUND}.get(status, Fault.PROVIDER)


def one_line(text: str) -> str:
    return shorten("".join(c if c.isprintable() else " " for c in text), 300, placeholder=" …")

"""Who may call the HTTP server. One guard stands before every route."""

import secrets
from dataclasses import dataclass
from functools import cached_property, lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

from trustgym.server.http.exchange import Response, refusal
from trustgym.worlds.errors import CallError

_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@dataclass(frozen=True)
class Guard:
    host: str = "127.0.0.1"
    """The address that the server binds to."""
    token: str | None = None
    public: bool = False
    allowed_hosts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not (is_loopback(self.host) or self.token or self.public):
            raise CallError(
                f"Other machines can reach {self.host}. Set TRUSTGYM_TOKEN to a secret that clients must send, "
                "or pass --public to let anyone play."
            )

    def check(self, path: str, headers: dict[str, str]) -> Response | None:
        """The refusal, if there is one."""
        host, origin = headers.get("host", ""), headers.get("origin")
        # A page that points its own domain at this machine (DNS rebinding) gives itself away by its Host.
        if self._knows_its_names and _hostname(f"//{host}") not in self._names:
            return refusal(403, "forbidden", "This server does not answer to that Host. See --allow-host.")
        if origin is not None and origin.partition("://")[2] != host and _hostname(origin) not in self._names:
            return refusal(403, "forbidden", "This server takes no calls from pages of that Origin. See --allow-host.")
        if self.token and path != "/health":
            scheme, _, sent = headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not secrets.compare_digest(sent.encode("latin-1"), self.token.encode()):
                challenge = (b"www-authenticate", b"Bearer")
                return refusal(401, "unauthorized", "Send the header Authorization: Bearer <token>.", challenge)
        return None

    @cached_property
    def _knows_its_names(self) -> bool:
        """On another address, clients may use any name for the machine, unless the names were listed."""
        return is_loopback(self.host) or bool(self.allowed_hosts)

    @cached_property
    def _names(self) -> frozenset[str]:
        names = (name for given in self.allowed_hosts for name in given.split(","))
        listed = (_hostname(name if "//" in name else f"//{name}") for name in names)
        return frozenset(name for name in (*_LOOPBACK_NAMES, self.host.lower(), *listed) if name)


@lru_cache(maxsize=16)
def _hostname(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        return parts.hostname if "@" not in url and "," not in url and not parts.path else None
    except ValueError:
        return None

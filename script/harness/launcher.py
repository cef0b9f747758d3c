"""Run Home Assistant so that its sockets can reach only loopback.

This file runs in Home Assistant's interpreter, and imports nothing from the harness.
"""

from ipaddress import ip_address
import socket
import sys
from typing import Any

from aiohttp import ThreadedResolver

SOCKET_EVENTS = {"socket.bind", "socket.connect", "socket.sendmsg", "socket.sendto"}
LOOKUP_EVENTS = {"socket.getaddrinfo", "socket.gethostbyaddr", "socket.gethostbyname"}


def is_loopback(host: str | None) -> bool:
    try:
        return ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def refuse_other_addresses(event: str, arguments: tuple[Any, ...]) -> None:
    """An audit hook: Python calls it before each socket operation, which an error cancels."""
    if event in LOOKUP_EVENTS:
        host = arguments[0]
    elif event in SOCKET_EVENTS and arguments[0].family != socket.AF_UNIX and arguments[1]:
        host = arguments[1][0]
    else:
        return
    if not is_loopback(host.decode() if isinstance(host, bytes) else host):
        raise PermissionError(f"The harness allows only loopback, not {host!r}")


class AuditedResolver(ThreadedResolver):
    """Stands in for HA's resolver, which opens mDNS sockets and asks DNS behind the hook's back."""

    async def real_close(self) -> None:
        await self.close()


def main() -> int:
    sys.addaudithook(refuse_other_addresses)

    # Imported under the hook, and in the order in which Home Assistant starts itself.
    from homeassistant import __main__ as home_assistant, bootstrap  # noqa: F401, PLC0415
    from homeassistant.helpers import aiohttp_client  # noqa: PLC0415

    vars(aiohttp_client)["_async_make_resolver"] = lambda _hass: AuditedResolver()
    return home_assistant.main()


if __name__ == "__main__":
    sys.exit(main())

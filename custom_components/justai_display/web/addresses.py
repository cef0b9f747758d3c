"""The names and IP addresses under which this Home Assistant is reached."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
import re
import socket

from homeassistant.components import network
from homeassistant.core import HomeAssistant
from yarl import URL

_HOST_NAME = re.compile(r"(?=.{1,253}$)((?!-)[a-z0-9_-]{1,63}\.)*[a-z][a-z0-9_-]{0,62}")


def as_ip(address: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(address)
    except ValueError:
        return None


def canonical(text: str) -> str:
    """Spell a host as a certificate does. Raise ValueError if it is none."""
    host = text.strip().removeprefix("[").removesuffix("]").removesuffix(".")
    if ip := as_ip(host):
        return str(ip_address(ip.packed))  # Without the zone of an IPv6 address.
    name = (URL.build(host=host).raw_host or "").lower()  # In Punycode.
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(f"not a host name or an IP address: {text!r}")
    return name


def bound_url(hass: HomeAssistant) -> URL | None:
    """Return Home Assistant's address, if it listens on chosen ones only."""
    hosts = hass.http.server_host or []
    if not hosts or any((ip := as_ip(host)) and ip.is_unspecified for host in hosts):
        return None
    outward_first = sorted(hosts, key=lambda host: bool((ip := as_ip(host)) and ip.is_loopback))
    scheme = "https" if hass.http.ssl_certificate else "http"
    return URL.build(scheme=scheme, host=outward_first[0], port=hass.http.server_port)


async def async_own_addresses(hass: HomeAssistant) -> list[str]:
    machine = socket.gethostname()
    urls = (hass.config.internal_url, hass.config.external_url)
    found = ["localhost", "127.0.0.1", "::1", "homeassistant.local"]
    found += [machine, f"{machine.partition('.')[0]}.local"]
    found += [URL(url).raw_host or "" for url in urls if url]
    # A provider's IPv6 prefix changes, and would then be a stranger's.
    ips = await network.async_get_enabled_source_ips(hass)
    found += [str(ip) for ip in ips if ip.is_private and not ip.is_link_local]
    addresses = []
    for text in found:
        with suppress(ValueError):
            addresses.append(canonical(text))
    return addresses

"""What our authority may vouch for, so that trusting it endangers no other site."""

from collections.abc import Iterable
from ipaddress import ip_network

from cryptography import x509

from ..addresses import as_ip

_PRIVATE_NETWORKS = (
    "127.0.0.0/8",
    "10.0.0.0/8",
    "172.16.0.0/12",
    "192.168.0.0/16",
    "100.64.0.0/10",
    "::1/128",
    "fc00::/7",
)
_PRIVATE_DOMAINS = ("localhost", "local", "lan", "internal", "home.arpa", "fritz.box")


def constraints_for(addresses: Iterable[str]) -> x509.NameConstraints:
    """Permit what is private everywhere, and those of these addresses that can be done safely."""
    permitted: list[x509.GeneralName] = [
        *(x509.IPAddress(ip_network(network)) for network in _PRIVATE_NETWORKS),
        *map(x509.DNSName, _PRIVATE_DOMAINS),
    ]
    excluded: list[x509.GeneralName] = []
    # Names with more labels first, so that a single label meets all that lie below it.
    for address in sorted(addresses, key=lambda address: (-address.count("."), address)):
        if _matches(permitted, address):
            continue
        if ip := as_ip(address):
            permitted.append(x509.IPAddress(ip_network(ip)))
        elif "." in address:
            permitted.append(x509.DNSName(address))
        elif not any(str(one.value).endswith(f".{address}") for one in permitted):
            # A name permits all below it, and a machine called "dev" must not open up *.dev.
            # One called "box" is left out: excluding *.box would take fritz.box with it.
            permitted.append(x509.DNSName(address))
            excluded.append(x509.DNSName(f".{address}"))
    return x509.NameConstraints(permitted, excluded or None)


def permits(constraints: x509.NameConstraints, address: str) -> bool:
    is_excluded = _matches(constraints.excluded_subtrees or (), address)
    return not is_excluded and _matches(constraints.permitted_subtrees or (), address)


def _matches(subtrees: Iterable[x509.GeneralName], address: str) -> bool:
    if ip := as_ip(address):
        return any(ip in one.value for one in subtrees if isinstance(one, x509.IPAddress))  # type: ignore[operator]
    # A leading dot means "only below".
    return any(
        address == one.value or address.endswith(f".{one.value.removeprefix('.')}")
        for one in subtrees
        if isinstance(one, x509.DNSName)
    )

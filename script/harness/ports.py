"""Ports on loopback."""

import socket

LOOPBACK = "127.0.0.1"


def free_port(wanted: int = 0) -> int:
    """Return an unused port. Raises OSError if a wanted one is taken."""
    with socket.create_server((LOOPBACK, wanted)) as server:
        return int(server.getsockname()[1])

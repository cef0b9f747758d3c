"""A real Home Assistant and real browsers on loopback, for the demo, the tests and the bench."""

from .api import Api, PairedDisplay
from .auth import OWNER
from .chromium import BrowserDisplay, Chromium, pair_page, pairing_code
from .configuration import Configuration
from .home_assistant import HomeAssistant, StartError
from .old_chromium import OldChromium
from .ports import free_port
from .project import DOMAIN, INTEGRATION, ROOT
from .socket_display import SocketDisplay
from .waiting import until
from .websocket import ApiError

__all__ = [
    "DOMAIN",
    "INTEGRATION",
    "OWNER",
    "ROOT",
    "Api",
    "ApiError",
    "BrowserDisplay",
    "Chromium",
    "Configuration",
    "HomeAssistant",
    "OldChromium",
    "PairedDisplay",
    "SocketDisplay",
    "StartError",
    "free_port",
    "pair_page",
    "pairing_code",
    "until",
]

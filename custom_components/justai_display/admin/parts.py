"""What the panel's commands work on. Home Assistant hands them nothing but `hass`."""

from dataclasses import dataclass, field

from homeassistant.util.hass_dict import HassKey

from ..const import DOMAIN
from ..devices.directory import Directory
from ..home.homes import Homes
from ..presenting.loader import Loader
from ..settings.settings import Settings
from ..web.https.service import Https
from .previews import Previews


@dataclass(frozen=True)
class Parts:
    directory: Directory
    settings: Settings
    loader: Loader
    homes: Homes
    https: Https
    previews: Previews = field(default_factory=Previews)


PARTS: HassKey[Parts] = HassKey(f"{DOMAIN}_panel")

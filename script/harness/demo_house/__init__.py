"""What the demo house cannot have in YAML: a camera, weather, music, lists and a past."""

from pathlib import Path

from homeassistant.const import Platform
from homeassistant.core import HomeAssistant
from homeassistant.helpers import config_validation as cv
from homeassistant.helpers.discovery import async_load_platform
from homeassistant.helpers.typing import ConfigType

from .clip import write_waves
from .scenes import mountains

DOMAIN = "demo_house"
CONFIG_SCHEMA = cv.empty_config_schema(DOMAIN)

_PLATFORMS = (
    Platform.CALENDAR,
    Platform.CAMERA,
    Platform.CLIMATE,
    Platform.IMAGE,
    Platform.LIGHT,
    Platform.MEDIA_PLAYER,
    Platform.SENSOR,
    Platform.TODO,
    Platform.WEATHER,
)


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    await hass.async_add_executor_job(_fill_media_folder, Path(hass.config.media_dirs["local"]))
    for platform in _PLATFORMS:
        hass.async_create_task(async_load_platform(hass, platform, DOMAIN, {}, config))
    return True


def _fill_media_folder(folder: Path) -> None:
    (folder / "mountains.jpg").write_bytes(mountains())
    write_waves(folder / "waves.webm")

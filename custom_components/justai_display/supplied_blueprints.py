"""Puts the blueprints where Home Assistant lists them, and updates those that nobody edits."""

from hashlib import sha256
import logging
from pathlib import Path

from homeassistant.const import SERVICE_RELOAD
from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers.start import async_at_started
from homeassistant.util.file import write_utf8_file

from .const import DOMAIN
from .storage.saver import Saver
from .storage.stored_file import StoredFile

_LOGGER = logging.getLogger(__name__)

_OURS = Path(__file__).parent / "blueprints"
_VERSION = 1


def supply_blueprints(hass: HomeAssistant) -> None:
    # No sooner: Home Assistant supplies its own only if it finds no folder.
    async_at_started(hass, _async_supply)


async def _async_supply(hass: HomeAssistant) -> None:
    if "automation" not in hass.config.components:
        return
    file, known = StoredFile(hass, "blueprints", _VERSION), dict[str, str]()
    await file.async_load(known.update)
    folder, supplied = Path(hass.config.path("blueprints", "automation", DOMAIN)), known.copy()
    try:
        await hass.async_add_executor_job(copy_blueprints, _OURS, folder, supplied)
        if any(supplied[name] != digest for name, digest in known.items()):
            await hass.services.async_call("automation", SERVICE_RELOAD)
    except (OSError, HomeAssistantError) as error:
        _LOGGER.warning("Could not supply the blueprints: %s", error)
    if supplied != known:
        await Saver(hass, lambda: file.writing(supplied)).async_save()


def copy_blueprints(ours: Path, folder: Path, supplied: dict[str, str]) -> None:
    """`supplied` has the hash of each file as we last wrote it. Any other is the user's. Blocks."""
    for source in ours.glob("*.yaml"):
        target, content = folder / source.name, source.read_bytes()
        latest = sha256(content).hexdigest()
        found = sha256(target.read_bytes()).hexdigest() if target.exists() else None
        if found != latest:
            # One that is missing though we supplied it was deleted, and stays so.
            if found != supplied.get(source.name):
                continue
            folder.mkdir(parents=True, exist_ok=True)
            write_utf8_file(str(target), content, mode="wb")
        supplied[source.name] = latest

"""The brightness and theme of a display's page, by hand and by the hour."""

from typing import Any

from homeassistant.components.light import LightEntity, LightEntityDescription
from homeassistant.components.light.const import ColorMode
from homeassistant.const import EntityCategory
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback
from homeassistant.helpers.restore_state import RestoreEntity

from .devices.directory import DisplayEntry
from .entity import DisplayEntity, add_while_capable
from .home.appearance import Appearance, Level
from .protocol.capabilities import DIMMABLE
from .runtime import RUNTIME
from .settings.levels import Levels
from .storage.damage import skipping_damage

PARALLEL_UPDATES = 0

# A configuration entity, so that "kitchen lights off" leaves it alone.
_SCREEN = LightEntityDescription(
    key="screen", translation_key="screen", entity_category=EntityCategory.CONFIG
)


async def async_setup_entry(
    hass: HomeAssistant, entry: DisplayEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    runtime = hass.data[RUNTIME]
    appearance = Appearance(hass, entry, runtime.settings)
    appearance.start()
    add_while_capable(
        hass,
        entry,
        async_add_entities,
        {DIMMABLE}.issubset,
        lambda: [ScreenLight(entry, appearance, runtime.levels)],
    )


class ScreenLight(DisplayEntity, LightEntity, RestoreEntity):
    entity_description: LightEntityDescription
    _attr_color_mode = ColorMode.BRIGHTNESS
    _attr_supported_color_modes = {ColorMode.BRIGHTNESS}  # noqa: RUF012

    def __init__(self, entry: DisplayEntry, appearance: Appearance, levels: Levels) -> None:
        super().__init__(entry, _SCREEN)
        self._appearance = appearance
        self._levels = levels

    @property
    def is_on(self) -> bool:
        return self._appearance.level.is_on

    @property
    def brightness(self) -> int:
        return self._appearance.level.brightness

    async def async_added_to_hass(self) -> None:
        await super().async_added_to_hass()
        stored = self._levels.get(self.entry.entry_id, "screen")
        if stored := stored or await self._async_stored_by_release_1_0():
            with skipping_damage("brightness"):
                self._appearance.restore(stored)
        self._save()
        # These run from last to first, so the light of a disabled entity is saved as on again.
        self.async_on_remove(self._save)
        self.async_on_remove(self._appearance.listen(self._on_change))

    async def _async_stored_by_release_1_0(self) -> dict[str, Any] | None:
        # It is stored by entity id, which a new display of the same name would inherit.
        stored = await self.async_get_last_extra_data()
        is_ours = stored and stored.as_dict().get("entry_id") == self.entry.entry_id
        return stored.as_dict() if stored and is_ours else None

    def _on_change(self) -> None:
        self._save()
        self.async_write_ha_state()

    def _save(self) -> None:
        self._levels.set(self.entry.entry_id, "screen", self._appearance.record())

    async def async_turn_on(self, **kwargs: Any) -> None:
        self._appearance.set(
            Level(is_on=True, brightness=kwargs.get("brightness", self.brightness))
        )

    async def async_turn_off(self, **kwargs: Any) -> None:
        self._appearance.set(Level(is_on=False, brightness=self.brightness))

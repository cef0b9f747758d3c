"""The house's models, and the repairs that say what is wrong with them or offer some."""

import asyncio
from pathlib import Path
from typing import Final

from aiohttp import hdrs, web
from homeassistant.core import HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.util.signal_type import SignalType

from ...const import DOMAIN
from ...errors import open_repair
from .folder import Model, read_folder
from .network import UnusableModel

FOLDER: Final = "custom_wake_words"
OFFER: Final = "wake_word_offer"
SIGNAL_WAKE_WORDS = SignalType[()](f"{DOMAIN}_wake_words")
"""There are other models, or a display has been given another."""

_USUAL = "okay_nabu"


class WakeWords:
    def __init__(self, hass: HomeAssistant) -> None:
        self.models: dict[str, Model] = {}
        """By id."""
        self.folder = Path(hass.config.path(FOLDER))
        self._hass = hass
        self._issue_ids: set[str] = set()
        self._interested: set[str] = set()
        self._lock = asyncio.Lock()

    async def async_reload(self) -> None:
        async with self._lock:
            found = await self._hass.async_add_executor_job(read_folder, self.folder)
            models = {name: one for name, one in found.items() if isinstance(one, Model)}
            self._report(
                {name: one for name, one in found.items() if isinstance(one, UnusableModel)}
            )
            if models != self.models:
                self.models = models
                self._follow_offer()
                async_dispatcher_send(self._hass, SIGNAL_WAKE_WORDS)

    def default(self, engines_word: str | None) -> Model | None:
        """The word that the assistant's own engine listens for, if there is a model of that too."""
        for_the_engine = [one for one in self.models if (engines_word or "").startswith(one)]
        names = [*for_the_engine, _USUAL, *self.models]
        return next((self.models[name] for name in names if name in self.models), None)

    def note_interest(self, device_id: str, *, could_listen: bool) -> None:
        """Models are offered while there is none, and a display could listen with one."""
        if could_listen == (device_id in self._interested):
            return
        if could_listen:
            self._interested.add(device_id)
        else:
            self._interested.remove(device_id)
        self._follow_offer()

    async def serve(self, request: web.Request) -> web.Response:
        """The address is the model's hash, which only a display is told."""
        for model in self.models.values():
            if model.digest == request.match_info["digest"]:
                headers = {hdrs.CACHE_CONTROL: "private, max-age=31536000, immutable"}
                return web.Response(
                    body=model.program, content_type="application/json", headers=headers
                )
        return web.Response(status=404)

    def _follow_offer(self) -> None:
        if self._interested and not self.models:
            open_repair(self._hass, OFFER, OFFER, {}, is_fixable=True)
        else:
            ir.async_delete_issue(self._hass, DOMAIN, OFFER)

    def _report(self, refusals: dict[str, UnusableModel]) -> None:
        issue_ids = {f"wake_word_model_{name}": name for name in refusals}
        for issue_id in self._issue_ids - issue_ids.keys():
            ir.async_delete_issue(self._hass, DOMAIN, issue_id)
        self._issue_ids = set(issue_ids)
        for issue_id, name in issue_ids.items():
            refusal = refusals[name]
            placeholders = {"name": name, "detail": refusal.detail}
            open_repair(self._hass, issue_id, f"wake_word_{refusal.code}", placeholders)

"""HTTPS that looks after itself: it keeps certificates and listener in step with the settings."""

import asyncio
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
import os

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from homeassistant.const import EVENT_HOMEASSISTANT_STOP
from homeassistant.core import Event, HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.event import async_track_time_interval

from ...const import DOMAIN
from ...errors import open_repair, refusal
from ..addresses import async_own_addresses
from .certificates import Authority
from .listener import Listener
from .name_constraints import permits
from .store import HttpsSettings, HttpsStore

_CHECK_INTERVAL = timedelta(minutes=5)
_PORT_ISSUE = "https_port"
_STORE_ISSUE = "https_store"
_UNCACHED = {hdrs.CACHE_CONTROL: "no-store"}


class Https:
    def __init__(self, hass: HomeAssistant, display_routes: Mapping[str, Handler]) -> None:
        self.routes: dict[str, Handler] = {
            "/api/display/https": self._serve_port,
            "/api/display/ca.crt": self._serve_authority,
        }
        """What a device needs to find the listener, and to trust it."""
        self.listener = Listener(hass, {**display_routes, **self.routes})
        self._hass = hass
        self._store = HttpsStore(hass)
        self._lock = asyncio.Lock()

    @property
    def settings(self) -> HttpsSettings:
        return self._store.settings

    async def async_start(self) -> None:
        await self._store.async_load()
        if self._store.is_unreadable:
            self._report(_STORE_ISSUE)
        await self._async_check()
        self._hass.bus.async_listen_once(EVENT_HOMEASSISTANT_STOP, self._async_stop)
        async_track_time_interval(
            self._hass, self._async_check, _CHECK_INTERVAL, cancel_on_shutdown=True
        )

    async def async_change(
        self,
        *,
        enabled: bool | None = None,
        port: int | None = None,
        add_address: str | None = None,
        remove_address: str | None = None,
        new_authority: bool = False,
    ) -> None:
        """Change all that is given, or refuse and change nothing."""
        async with self._lock:
            settings = replace(
                self.settings,
                enabled=self.settings.enabled if enabled is None else enabled,
                port=port or self.settings.port,
            )
            if settings.enabled or add_address or remove_address or new_authority:
                own = await async_own_addresses(self._hass)
                settings = await self._hass.async_add_executor_job(
                    _certified, settings, own, add_address, remove_address, new_authority
                )
            await self._async_apply(settings)
            if settings != self.settings:
                await self._store.async_save(settings)
                ir.async_delete_issue(self._hass, DOMAIN, _STORE_ISSUE)

    async def _async_check(self, _: object = None) -> None:
        """Renew the leaf in time, and try a busy port again."""
        leaf = self.settings.leaf
        if self.settings.enabled and (not self.listener.port or not leaf or leaf.is_due):
            await self.async_change()

    async def _async_apply(self, settings: HttpsSettings) -> None:
        if settings.enabled and settings.leaf and not self._hass.is_stopping:
            context = await self._hass.async_add_executor_job(settings.leaf.server_context)
            try:
                await self.listener.async_serve(settings.port, context)
            except OSError as error:
                port = str(settings.port)
                cause = os.strerror(error.errno) if error.errno else str(error)
                if self.listener.port is not None:
                    raise refusal("port_busy", port=port, error=cause) from None
                self._report(_PORT_ISSUE, port=port, error=cause)
                return
        else:
            await self.listener.async_stop()
        ir.async_delete_issue(self._hass, DOMAIN, _PORT_ISSUE)

    def _report(self, issue: str, **placeholders: str) -> None:
        open_repair(self._hass, issue, issue, placeholders, is_error=True)

    async def _async_stop(self, _: Event) -> None:
        async with self._lock:
            await self.listener.async_stop()

    async def _serve_port(self, _: web.Request) -> web.Response:
        return web.json_response({"port": self.listener.port}, headers=_UNCACHED)

    async def _serve_authority(self, _: web.Request) -> web.Response:
        if self.settings.authority is None:
            raise web.HTTPNotFound
        return web.Response(
            body=self.settings.authority.certificate_pem.encode(),
            # This type makes an iPhone offer to install it.
            content_type="application/x-x509-ca-cert",
            headers=_UNCACHED,
        )


def _certified(
    settings: HttpsSettings,
    own: list[str],
    added: str | None,
    removed: str | None,
    new_authority: bool,
) -> HttpsSettings:
    """Return the settings with a good leaf, which is the same one wherever that will do."""
    authority, leaf = settings.authority, settings.leaf
    wanted = [*(leaf.addresses if leaf else ()), *([added] if added else ())]
    if authority is None or new_authority:
        # Only now: a container's name and address change, and must not cost the leaf each time.
        wanted += own
        authority, leaf = Authority.create(wanted), None
    if added and not permits(authority.constraints, added):
        raise refusal(
            "outside_constraints" if authority is settings.authority else "unsafe_address",
            address=added,
        )
    addresses = [one for one in dict.fromkeys(wanted) if permits(authority.constraints, one)]
    if addresses == [removed]:
        raise refusal("last_address", address=addresses[0])
    addresses = [one for one in addresses if one != removed]
    if leaf is None or leaf.is_due or leaf.addresses != addresses:
        leaf = authority.issue(addresses)
    return replace(settings, authority=authority, leaf=leaf)

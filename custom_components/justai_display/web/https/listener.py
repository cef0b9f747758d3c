"""Our own HTTPS server. It has the display routes, and nothing else of Home Assistant."""

import asyncio
from collections.abc import Mapping
from contextvars import Context
import ssl

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from homeassistant.core import HomeAssistant

APP_PATH = "/app"
IS_OWN_LISTENER = web.AppKey("is_own_listener", bool)

# Sockets and streams never end by themselves, so a longer wait would only delay a shutdown.
_GRACE_SECONDS = 0.25
_HEADERS = {
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
    hdrs.SERVER: "",
}


class Listener:
    def __init__(self, hass: HomeAssistant, routes: Mapping[str, Handler]) -> None:
        self.port: int | None = None
        """None while it does not run."""
        self._hass = hass
        self._routes = {"/": _lead_to_app, f"{APP_PATH}/": _lead_to_app, **routes}
        self._running: tuple[web.AppRunner, asyncio.Server] | None = None
        self._context: ssl.SSLContext

    async def async_serve(self, port: int, context: ssl.SSLContext) -> None:
        """Start, move, or only give new connections another certificate.

        If the port cannot be opened, it raises OSError and carries on as it was.
        """
        if port == self.port:
            self._context = context
            return
        context.sni_callback = self._use_newest_context
        # Every request would inherit the context of whoever turned it on, such as "via the cloud".
        started = await asyncio.create_task(self._async_listen(port, context), context=Context())
        self._context = context
        await self.async_stop()
        self._running, self.port = started, port

    async def async_stop(self) -> None:
        if self._running is None:
            return
        runner, server = self._running
        self._running = self.port = None
        server.close()
        await runner.cleanup()
        server.abort_clients()

    async def _async_listen(
        self, port: int, context: ssl.SSLContext
    ) -> tuple[web.AppRunner, asyncio.Server]:
        app = web.Application(middlewares=[self._refuse_while_stopping])
        app[IS_OWN_LISTENER] = True
        app.on_response_prepare.append(_add_headers)
        app.add_routes(web.get(*route, allow_head=False) for route in self._routes.items())
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=_GRACE_SECONDS
        )
        await runner.setup()
        assert runner.server
        try:
            return runner, await self._hass.loop.create_server(
                runner.server, self._hass.http.server_host, port, ssl=context
            )
        except OSError:
            await runner.cleanup()
            raise

    def _use_newest_context(self, connection: ssl.SSLSocket | ssl.SSLObject, *_: object) -> None:
        """Called for every handshake, also for one that names no server."""
        connection.context = self._context

    @web.middleware
    async def _refuse_while_stopping(
        self, request: web.Request, handler: Handler
    ) -> web.StreamResponse:
        if self._hass.is_stopping:
            raise web.HTTPServiceUnavailable
        return await handler(request)


async def _lead_to_app(_: web.Request) -> web.StreamResponse:
    raise web.HTTPFound(APP_PATH)


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)

"""An integration that passes an action's data to a page, and does nothing else."""

from pathlib import Path

from aiohttp import web
from homeassistant.core import HomeAssistant, ServiceCall
from homeassistant.helpers.http import HomeAssistantView
from homeassistant.helpers.typing import ConfigType

PAGE = Path(__file__).with_name("page.html")


class BarePage(HomeAssistantView):
    """One address serves both the page and its socket."""

    url = "/bare-page"
    name = "bare_page"
    requires_auth = False
    socket: web.WebSocketResponse

    async def get(self, request: web.Request) -> web.StreamResponse:
        socket = web.WebSocketResponse(compress=False)
        if not socket.can_prepare(request):
            return web.FileResponse(PAGE)
        await socket.prepare(request)
        self.socket = socket
        await socket.send_json({"text": "Connected"})
        await socket.receive()  # The page sends nothing but its close.
        return socket

    async def send(self, call: ServiceCall) -> None:
        await self.socket.send_json(dict(call.data))


async def async_setup(hass: HomeAssistant, config: ConfigType) -> bool:
    page = BarePage()
    hass.http.register_view(page)
    hass.services.async_register("bare_page", "send", page.send)
    return True

"""The table of addresses, and the start of the hub that they serve."""

from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler
from homeassistant.core import HomeAssistant
from homeassistant.helpers.http import HomeAssistantView
from homeassistant.helpers.singleton import singleton

from ..displays.media_urls import MEDIA_PATH
from ..displays.speaker import SOUND_PATH
from ..hub.hub import HUB, Hub
from .client_files import MANIFEST_PATH, ClientFiles, File
from .https import HTTPS, Https
from .listener import APP_PATH
from .media import serve_media
from .session import serve_socket
from .sound import serve_sound


@singleton(HUB, async_=True)
async def async_get_hub(hass: HomeAssistant) -> Hub:
    """Start once, from setup or from the pairing form: routes can never be removed."""
    files = await hass.async_add_executor_job(ClientFiles.read)
    hub = Hub(hass, files.build)
    await hub.async_start()
    https = hass.data[HTTPS] = Https(hass, public_routes(hub, files, APP_PATH))
    await https.async_start()
    for url, handler in (public_routes(hub, files, "/display/app") | https.routes).items():
        hass.http.register_view(_PublicView(url, handler))
    return hub


def public_routes(hub: Hub, files: ClientFiles, app_path: str) -> dict[str, Handler]:
    async def serve(file: File, request: web.Request) -> web.Response:
        return file.respond(request)

    assets = {files.url_of(name): file for name, file in files.assets.items()}
    fixed = {
        "/display": files.page,
        "/display/": files.page,
        app_path: files.app_page,
        MANIFEST_PATH: files.manifest(app_path),
        "/api/display/worker.js": files.worker,
    }
    return {url: partial(serve, file) for url, file in (fixed | assets).items()} | {
        "/api/display/ws": partial(serve_socket, hub),
        f"{MEDIA_PATH}/{{device_id}}/{{media_id}}": partial(serve_media, hub),
        f"{SOUND_PATH}/{{device_id}}/{{sound_id}}": partial(serve_sound, hub),
    }


class _PublicView(HomeAssistantView):
    requires_auth = False

    def __init__(self, url: str, handler: Handler) -> None:
        self.url = url
        self.name = f"justai_display:{url}"
        self._handler = handler

    async def get(self, request: web.Request, **_: str) -> web.StreamResponse:
        return await self._handler(request)

"""The table of addresses."""

from collections.abc import Mapping
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler
from homeassistant.helpers.http import HomeAssistantView

from ..devices.directory import Directory
from ..displays.display import Display
from ..displays.media_urls import MEDIA_PATH
from ..displays.speaker import SOUND_PATH
from ..satellite.wake_words.folder import MODEL_PATH
from .camera_frames import SingleFrames
from .client_files import MANIFEST_PATH, ClientFiles, File
from .https.listener import APP_PATH
from .https.service import Https
from .media import serve_media
from .sound import serve_sound


async def async_start_serving(
    directory: Directory, files: ClientFiles, serve_socket: Handler, serve_wake_word: Handler
) -> Https:
    """Call it once: routes can never be removed."""
    hass = directory.hass
    displays, frames = directory.displays, SingleFrames(hass)
    routes_with_app_at = partial(
        _public_routes, displays, frames, files, serve_socket, serve_wake_word
    )
    https = Https(hass, routes_with_app_at(APP_PATH))
    await https.async_start()
    for url, handler in (routes_with_app_at("/display/app") | https.routes).items():
        hass.http.register_view(_PublicView(url, handler))
    return https


def _public_routes(
    displays: Mapping[str, Display],
    frames: SingleFrames,
    files: ClientFiles,
    serve_socket: Handler,
    serve_wake_word: Handler,
    app_path: str,
) -> dict[str, Handler]:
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
    return {url: partial(serve, file) for url, file in (fixed | files.scripts | assets).items()} | {
        "/api/display/ws": serve_socket,
        f"{MEDIA_PATH}/{{device_id}}/{{media_id}}": partial(serve_media, displays, frames),
        f"{SOUND_PATH}/{{device_id}}/{{sound_id}}": partial(serve_sound, displays),
        f"{MODEL_PATH}/{{digest}}": serve_wake_word,
    }


class _PublicView(HomeAssistantView):
    requires_auth = False

    def __init__(self, url: str, handler: Handler) -> None:
        self.url = url
        self.name = f"justai_display:{url}"
        self._handler = handler

    async def get(self, request: web.Request, **_: str) -> web.StreamResponse:
        return await self._handler(request)

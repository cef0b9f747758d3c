"""A document as a display would get it, for the composer to draw."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
import secrets

from aiohttp import hdrs, web
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView
import orjson

from ..components.live_document import LiveDocument
from ..const import DOMAIN
from ..document.model import Fields
from ..media.camera_feed import CameraFeed
from ..media.pictures import Picture
from ..media.videos import Video
from ..protocol.from_client import DEFAULT_SCREEN
from ..protocol.to_client import Change
from ..protocol.values import MediaLink, Node, Nodes, Translated
from ..web.streaming import INERT
from ..web.video import async_serve_video

_PATH = "/api/display/preview"


class Previews(HomeAssistantView):
    """The open previews, and their pictures.

    An <img> cannot log in, so each preview has a secret address that ends with it.
    """

    url = f"{_PATH}/{{token}}/{{media_id}}"
    name = f"{DOMAIN}:preview"
    requires_auth = False

    def __init__(self) -> None:
        self._open: dict[str, LiveDocument] = {}
        self._listeners: list[Callable[[], None]] = []

    def listen(self, listener: Callable[[], None]) -> Callable[[], None]:
        """Hear of each preview that ends."""
        self._listeners.append(listener)
        return partial(self._listeners.remove, listener)

    @contextmanager
    def follow(
        self, content: LiveDocument, language: str, send: Callable[[Fields], None]
    ) -> Iterator[None]:
        """Send the whole tree, then the nodes that change."""
        token = secrets.token_urlsafe()

        def encode(value: MediaLink | Translated) -> str:
            if isinstance(value, Translated):
                return value.in_language(language)
            return f"{_PATH}/{token}/{value.media_id}"

        def drawable(nodes: Nodes) -> list[Node]:
            return _without_video(orjson.loads(orjson.dumps(nodes, default=encode)))

        def send_whole() -> None:
            send({"nodes": drawable(content.nodes(language)), "warnings": content.warnings()})

        def send_change(change: Change) -> None:
            if "document" in change:
                send_whole()
            else:
                send({"patch": drawable(change["nodes"])})

        self._open[token] = content
        stop_watching = content.watch(send_change)
        try:
            send_whole()
            yield
        finally:
            stop_watching()
            del self._open[token]
            for listener in self._listeners:
                listener()

    async def get(self, request: web.Request, token: str, media_id: str) -> web.StreamResponse:
        content = self._open.get(token)
        media = content.media.get(media_id) if content else None
        if isinstance(media, Video):
            return await async_serve_video(request, media, self, lambda: token in self._open)
        if isinstance(media, CameraFeed):
            media = Picture(request.app[KEY_HASS], media.async_still)
        if media and (picture := await media.async_fit(DEFAULT_SCREEN)):
            headers = INERT | {hdrs.CONTENT_TYPE: picture.content_type}
            return web.Response(body=picture.data, headers=headers)
        return web.Response(status=404)


def _without_video(nodes: list[Node]) -> list[Node]:
    """Cameras are stills here: every pause in typing would start their streams again."""
    for node in nodes:
        node.pop("webrtc", None)
        _without_video(node.get("children", []))
    return nodes

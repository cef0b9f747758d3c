"""A document as a display would get it, for the composer to draw."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
import secrets

from aiohttp import hdrs, web
from homeassistant.helpers.http import KEY_HASS, HomeAssistantView
from homeassistant.util.hass_dict import HassKey
import orjson

from ..const import DOMAIN
from ..displays.presentation import MediaLink
from ..document.model import Node
from ..sources.camera_feed import CameraFeed
from ..sources.live_document import LiveDocument
from ..sources.pictures import Picture
from ..web.streaming import INERT

PREVIEWS: HassKey[Previews] = HassKey(f"{DOMAIN}_previews")

_PATH = "/api/display/preview"
_SCREEN = (1920, 1080)


class Previews(HomeAssistantView):
    """The open previews, and their pictures.

    An <img> cannot log in, so each preview has a secret address that ends with it.
    """

    url = f"{_PATH}/{{token}}/{{media_id}}"
    name = f"{DOMAIN}:preview"
    requires_auth = False

    def __init__(self) -> None:
        self._open: dict[str, LiveDocument] = {}

    @contextmanager
    def follow(self, content: LiveDocument, send: Callable[[Node], None]) -> Iterator[None]:
        """Send the whole tree, then the nodes that change."""
        token = secrets.token_urlsafe()

        def drawable(nodes: object) -> list[Node]:
            def url_of(link: MediaLink) -> str:
                return f"{_PATH}/{token}/{link.media_id}"

            return _without_video(orjson.loads(orjson.dumps(nodes, default=url_of)))

        self._open[token] = content
        stop_watching = content.watch(lambda nodes: send({"patch": drawable(nodes)}))
        try:
            send({"nodes": drawable(content.nodes()), "warnings": content.warnings()})
            yield
        finally:
            stop_watching()
            del self._open[token]

    async def get(self, request: web.Request, token: str, media_id: str) -> web.Response:
        content = self._open.get(token)
        media = content.media.get(media_id) if content else None
        if isinstance(media, CameraFeed):
            media = Picture(request.app[KEY_HASS], media.async_still)
        if media and (picture := await media.async_fit(_SCREEN)):
            headers = INERT | {hdrs.CONTENT_TYPE: picture.content_type}
            return web.Response(body=picture.data, headers=headers)
        return web.Response(status=404)


def _without_video(nodes: list[Node]) -> list[Node]:
    """Cameras are stills here: every pause in typing would start their streams again."""
    for node in nodes:
        node.pop("webrtc", None)
        _without_video(node.get("children", []))
    return nodes

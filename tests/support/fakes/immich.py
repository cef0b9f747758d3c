"""An Immich server with one album, as far as Home Assistant's integration asks."""

import mimetypes

from aiohttp import web

from .server import StandInServer

ALBUM = "media-source://immich/owner|albums|holidays"

_THEN = "2026-08-01T10:00:00Z"
_USER = {
    **dict.fromkeys(("email", "name", "profileImagePath", "oauthId", "storageLabel"), "owner"),
    **dict.fromkeys(("profileChangedAt", "createdAt", "updatedAt"), _THEN),
    **dict.fromkeys(("deletedAt", "quotaSizeInBytes", "quotaUsageInBytes")),
    **dict.fromkeys(("isAdmin", "shouldChangePassword"), False),
    "id": "owner",
    "avatarColor": "blue",
    "status": "active",
}
_STORAGE = {
    **dict.fromkeys(("diskAvailableRaw", "diskSizeRaw", "diskUseRaw", "diskUsagePercentage"), 1),
    **dict.fromkeys(("diskAvailable", "diskSize", "diskUse"), "1 B"),
}
_ALBUM = {
    **dict.fromkeys(("id", "albumName"), "holidays"),
    **dict.fromkeys(("createdAt", "updatedAt"), _THEN),
    **dict.fromkeys(("hasSharedLink", "isActivityEnabled", "shared"), False),
    "albumThumbnailAssetId": None,
    "albumUsers": [],
    "assetCount": 1,
}
_ASSET = {
    **dict.fromkeys(("checksum", "duration", "originalPath", "ownerId", "thumbhash"), ""),
    **dict.fromkeys(("fileCreatedAt", "fileModifiedAt", "localDateTime", "updatedAt"), _THEN),
    **dict.fromkeys(("hasMetadata", "isArchived", "isFavorite", "isOffline", "isTrashed"), False),
    "resized": True,
    "people": [],
    "type": "IMAGE",
}


class Immich(StandInServer):
    def __init__(self):
        super().__init__()
        self.photos = {}
        """Their bytes, by file name."""
        self.is_down = False
        self.app.middlewares.append(self._unless_down)
        self.answer("/api/server/version", {"major": 2, "minor": 7, "patch": 0})
        self.answer("/api/server/about", {"licensed": False, "versionUrl": "", "version": "v2.7.0"})
        self.answer("/api/server/version-check", {"checkedAt": None, "releaseVersion": "v2.7.0"})
        self.answer("/api/server/storage", _STORAGE)
        self.answer("/api/users/me", _USER)
        self.answer("/api/albums/holidays", lambda: _ALBUM | {"assets": self._assets()})
        self.answer("/api/search/metadata", lambda: {"assets": {"items": self._assets()}})
        self.app.router.add_get("/api/assets/{number}/thumbnail", self._photo)

    async def add_to(self, api):
        flow = await api.config_flow("immich")
        step = await flow.submit(url=self.url, api_key="key", verify_ssl=False)
        self.entry_id = step["result"]["entry_id"]

    def _assets(self):
        return [
            _ASSET
            | {"id": str(number), "originalFileName": name}
            | {"originalMimeType": mimetypes.guess_file_type(name)[0]}
            for number, name in enumerate(self.photos)
        ]

    async def _photo(self, request):
        return web.Response(body=list(self.photos.values())[int(request.match_info["number"])])

    @web.middleware
    async def _unless_down(self, request, handler):
        """As a proxy in front of it would answer. Immich's library does not expect that."""
        return (
            web.Response(status=502, text="Bad Gateway") if self.is_down else await handler(request)
        )

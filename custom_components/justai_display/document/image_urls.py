"""The addresses that a picture or a video may come from."""

import re
from urllib.parse import unquote

from yarl import URL

from .context import ValidationContext
from .limits import MAX_BYTES, MAX_INLINE_IMAGE, MAX_TEXT
from .problems import Problem
from .record import Kind
from .values import read_string

REMOTE = "https://"
INLINE = "data:image/"
MEDIA_FOLDER = "/api/media/"
WWW_FOLDER = "/local/"
MEDIA_SOURCE = "media-source://"
_VALID = ", ".join(
    f"{start}…" for start in (REMOTE, INLINE, MEDIA_FOLDER, MEDIA_SOURCE, WWW_FOLDER)
)

# These name entities, and would get past the checks that `entity_id` gets.
_ENTITY_SOURCES = re.compile(r"media-source://(camera|image)(/|$)")
# Browsers drop or reinterpret these, and could reach another host than the one parsed here.
_AMBIGUOUS = re.compile(r"[\x00-\x1f\x7f\\]")


def remote_host(url: str) -> str | None:
    """Return the host that a browser would fetch this from."""
    try:
        return URL(url).host if url.startswith(REMOTE) else None
    except ValueError:
        return None


def read_image_url(raw: object, path: str, context: ValidationContext) -> str:
    url = read_string(raw, path, MAX_BYTES).strip()
    url = re.sub(r"^[A-Za-z-]+:", lambda scheme: scheme[0].lower(), url)
    if url.startswith(INLINE) and "," in url:
        if len(url.partition(",")[2]) * 3 // 4 > MAX_INLINE_IMAGE + 2:
            raise Problem("image_too_large", path)
    elif len(url) > MAX_TEXT:
        raise Problem("text_too_long", path, limit=MAX_TEXT)
    elif _AMBIGUOUS.search(url) or _ENTITY_SOURCES.match(url):
        raise Problem("bad_image_url", path, valid=_VALID)
    elif url.startswith((MEDIA_FOLDER, WWW_FOLDER, MEDIA_SOURCE)):
        if ".." in unquote(url).split("/"):
            raise Problem("outside_folder", path)
    elif not remote_host(url):
        raise Problem("bad_image_url", path, valid=_VALID)
    return context.refer(path, "image", url)


IMAGE_URL = Kind(read_image_url, "[image URL](#image-urls)")


def read_video_url(raw: object, path: str, context: ValidationContext) -> str:
    try:
        url = read_image_url(raw, path, context)
    except Problem as problem:
        if problem.code != "bad_image_url":
            raise
        url = None
    if url is None or url.startswith(INLINE):
        raise Problem("bad_video_url", path, valid=_VALID.replace(f"{INLINE}…, ", ""))
    return url


VIDEO_URL = Kind(read_video_url, "[video URL](#videos)")

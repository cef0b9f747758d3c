"""The built client, held in memory and ready to send."""

from base64 import b64encode
from dataclasses import dataclass
import gzip
from hashlib import sha256
import mimetypes
from pathlib import Path

from aiohttp import hdrs, web

STATIC_PATH = "/api/display/static"

_WWW = Path(__file__).parent.parent / "www"


@dataclass(frozen=True)
class File:
    data: bytes
    compressed: bytes
    headers: dict[str, str]

    @classmethod
    def of(cls, data: bytes, headers: dict[str, str]) -> File:
        return cls(data, gzip.compress(data), headers | {hdrs.VARY: hdrs.ACCEPT_ENCODING})

    def respond(self, request: web.Request) -> web.Response:
        if "gzip" in request.headers.get(hdrs.ACCEPT_ENCODING, ""):
            headers = self.headers | {hdrs.CONTENT_ENCODING: "gzip"}
            return web.Response(body=self.compressed, headers=headers)
        return web.Response(body=self.data, headers=self.headers)


@dataclass(frozen=True)
class ClientFiles:
    build: str
    page: File
    worker: File
    assets: dict[str, File]

    @classmethod
    def read(cls) -> ClientFiles:
        """Blocks."""
        files = {file.name: file.read_bytes() for file in sorted(_WWW.iterdir())}
        build = sha256(b"".join(files.values())).hexdigest()[:12]
        page = _page(build, *(files.pop(f"display.{kind}") for kind in ("html", "js", "css")))
        worker_headers = _headers("worker.js", "no-cache") | {"Service-Worker-Allowed": "/display"}
        worker = File.of(files.pop("worker.js"), worker_headers)
        forever = "public, max-age=31536000, immutable"
        assets = {name: File.of(data, _headers(name, forever)) for name, data in files.items()}
        return cls(build, page, worker, assets)


def _headers(name: str, cache_control: str) -> dict[str, str]:
    content_type = mimetypes.guess_file_type(name)[0] or "application/octet-stream"
    if content_type.startswith("text/"):
        content_type += "; charset=utf-8"
    return {hdrs.CONTENT_TYPE: content_type, hdrs.CACHE_CONTROL: cache_control}


def _page(build: str, html: bytes, script: bytes, style: bytes) -> File:
    """Script and style are inlined: one request, and a policy that names exactly these two."""

    def allowed(source: bytes) -> str:
        return f"'sha256-{b64encode(sha256(source).digest()).decode()}'"

    policy = (
        "default-src 'none'",
        f"script-src {allowed(script)} 'self'",
        f"style-src {allowed(style)}",
        # Old browsers look for a worker's permission here, and not under script-src.
        "child-src 'self'",
        "frame-src 'none'",
        "img-src 'self' https:",
        "media-src 'self'",
        # In old browsers 'self' does not cover sockets, and a proxy hides the host from us.
        "connect-src 'self' ws: wss:",
        "base-uri 'none'",
        "form-action 'none'",
    )
    page = html.replace(b"%BUILD%", build.encode())
    page = page.replace(b"%STYLE%", style).replace(b"%SCRIPT%", script)
    headers = _headers("display.html", "no-store")
    return File.of(page, headers | {"Content-Security-Policy": "; ".join(policy)})

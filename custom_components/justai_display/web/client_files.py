"""The built client, held in memory and ready to send."""

from base64 import b64encode
from dataclasses import dataclass
import gzip
from hashlib import sha256
from html import escape
import mimetypes
from pathlib import Path

from aiohttp import hdrs, web
import orjson

from .words import Words, read_words

STATIC_PATH = "/api/display/static"
SCRIPT_PATH = "/api/display/script"
_PAGE_SCRIPTS = ("display.js", "app.js", "preview.js")
MANIFEST_PATH = "/api/display/manifest.json"
APP_ICONS = {"icon.png": "256x256", "icon@2x.png": "512x512"}

_WWW = Path(__file__).parent.parent / "www"
_BRAND = _WWW.with_name("brand")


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
    app_page: File
    worker: File
    scripts: dict[str, File]
    """By address."""
    assets: dict[str, File]
    words: dict[str, Words]

    @classmethod
    def read(cls) -> ClientFiles:
        """Blocks."""
        files = {file.name: file.read_bytes() for file in sorted(_WWW.iterdir())}
        words = read_words()
        files |= {f"words-{language}.json": orjson.dumps(one) for language, one in words.items()}
        build = sha256(b"".join(files.values())).hexdigest()[:12]
        html = files.pop("display.html").replace(b"%BUILD%", build.encode())
        html = html.replace(b"%LANGUAGES%", escape(_in_each(words, "language")).encode())
        scripts = {name: files.pop(name) for name in _PAGE_SCRIPTS}
        retry = files.pop("retry.js")

        def page_of(html: bytes, script: str, style: bytes) -> File:
            return _page(html, f"{SCRIPT_PATH}/{script}?{build}", retry, style)

        style = files.pop("display.css")
        page = page_of(html, "display.js", style)
        preview_page = page_of(html, "preview.js", style)
        app_head = (
            f'<link rel="manifest" href="{MANIFEST_PATH}">'
            f'<link rel="apple-touch-icon" href="{STATIC_PATH}/{build}/icon.png"></head>'
        )
        app_html = html.replace(b"</head>", app_head.encode())
        app_page = page_of(app_html, "app.js", files.pop("app.css"))
        worker_headers = _headers("worker.js", "no-cache") | {"Service-Worker-Allowed": "/"}
        connecting = _in_each(words, "connecting").encode()
        worker_script = files.pop("worker.js").replace(b"CONNECTING_WORDS", connecting)
        worker = File.of(worker_script, worker_headers)
        files |= {name: (_BRAND / name).read_bytes() for name in APP_ICONS}
        forever = "public, max-age=31536000, immutable"
        # A cached page of an earlier build gets the present script, which then reloads it.
        by_url = {
            f"{SCRIPT_PATH}/{name}": File.of(data, _headers(name, forever))
            for name, data in scripts.items()
        }
        assets = {name: File.of(data, _headers(name, forever)) for name, data in files.items()}
        return cls(
            build, page, app_page, worker, by_url, assets | {"preview.html": preview_page}, words
        )

    def url_of(self, asset: str) -> str:
        return f"{STATIC_PATH}/{self.build}/{asset}"

    def manifest(self, app_path: str) -> File:
        """What makes the device app installable."""
        icons = [{"src": self.url_of(name), "sizes": size} for name, size in APP_ICONS.items()]
        manifest = dict.fromkeys(("id", "start_url", "scope"), app_path) | {
            "name": "JuStAI Display",
            "short_name": "Display",
            "display": "fullscreen",
            "background_color": "#0b0f17",
            "theme_color": "#0b0f17",
            "icons": icons,
        }
        return File.of(orjson.dumps(manifest), _headers("manifest.json", "no-cache"))


def _in_each(words: dict[str, Words], key: str) -> str:
    return orjson.dumps({language: one[key] for language, one in words.items()}).decode()


def _headers(name: str, cache_control: str) -> dict[str, str]:
    content_type = mimetypes.guess_file_type(name)[0] or "application/octet-stream"
    if content_type.startswith("text/"):
        content_type += "; charset=utf-8"
    return {hdrs.CONTENT_TYPE: content_type, hdrs.CACHE_CONTROL: cache_control}


def _page(html: bytes, script_url: str, retry: bytes, style: bytes) -> File:
    """The script is a file, which a browser compiles beside its main thread and keeps compiled."""

    def allowed(source: bytes) -> str:
        return f"'sha256-{b64encode(sha256(source).digest()).decode()}'"

    policy = (
        "default-src 'none'",
        f"script-src {allowed(retry)} 'self'",
        f"style-src {allowed(style)}",
        # Old browsers look for a worker's permission here, and not under script-src.
        "child-src 'self'",
        "frame-src 'none'",
        "img-src 'self' blob: https:",
        "media-src 'self' blob: https:",
        "manifest-src 'self'",
        # In old browsers 'self' does not cover sockets, and a proxy hides the host from us.
        "connect-src 'self' ws: wss:",
        "base-uri 'none'",
        "form-action 'none'",
    )
    page = html.replace(b"%STYLE%", style).replace(b"%RETRY%", retry)
    page = page.replace(b"%SCRIPT_URL%", script_url.encode())
    # A browser that starts before Home Assistant does needs its own copy. A stale one reloads.
    headers = _headers("display.html", "private, max-age=31536000")
    return File.of(page, headers | {"Content-Security-Policy": "; ".join(policy)})

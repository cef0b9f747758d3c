"""The system's Chromium, driven by Playwright."""

from contextlib import AsyncExitStack
from dataclasses import dataclass
import json
import os
import shutil
import time
from typing import Any, Self

from playwright.async_api import ConsoleMessage, Page, WebError, async_playwright

from . import auth
from .api import Api, PairedDisplay
from .home_assistant import HomeAssistant
from .waiting import PATIENCE_S

TABLET = (1280, 800)

# Any name under .test reaches loopback as an insecure origin. No other name resolves.
HOST_RULES = "MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


@dataclass(frozen=True)
class BrowserDisplay(PairedDisplay):
    page: Page


class Chromium:
    """Use it with `async with`. CHROMIUM names the program if it is not `chromium` on the PATH."""

    def __init__(self, *arguments: str) -> None:
        self.problems: list[str] = []
        """Uncaught errors and Content-Security-Policy violations, from all pages."""

        self._arguments = [f"--host-resolver-rules={HOST_RULES}", *arguments]

    async def __aenter__(self) -> Self:
        program = shutil.which(os.environ.get("CHROMIUM", "chromium"))
        if program is None:
            raise FileNotFoundError("Chromium was not found. Install it, or set CHROMIUM.")
        async with AsyncExitStack() as cleanup:
            playwright = await cleanup.enter_async_context(async_playwright())
            self._browser = await playwright.chromium.launch(
                executable_path=program, args=self._arguments
            )
            cleanup.push_async_callback(self._browser.close)
            self._cleanup = cleanup.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._cleanup.aclose()

    @property
    def version(self) -> str:
        return self._browser.version

    async def process_ids(self) -> list[int]:
        devtools = await self._browser.new_browser_cdp_session()
        processes = (await devtools.send("SystemInfo.getProcessInfo"))["processInfo"]
        return [process["id"] for process in processes]

    async def new_page(
        self, *, size: tuple[int, int] = TABLET, language: str = "en-US", **context_options: Any
    ) -> Page:
        """A blank page with its own storage and cache, like another device."""
        context = await self._browser.new_context(
            viewport={"width": size[0], "height": size[1]}, locale=language, **context_options
        )
        context.set_default_timeout(PATIENCE_S * 1000)
        context.on("weberror", self._note_uncaught_error)
        context.on("console", self._note_policy_violation)
        return await context.new_page()

    async def open_display(self, ha: HomeAssistant, **page_options: Any) -> Page:
        """A new device on /display, not yet paired."""
        page = await self.new_page(**page_options)
        await page.goto(f"{ha.url}/display")
        return page

    async def pair_display(
        self,
        ha: HomeAssistant,
        name: str = "Browser",
        area_id: str | None = None,
        **page_options: Any,
    ) -> BrowserDisplay:
        """A new device on /display, paired and showing its clock."""
        return await pair_page(ha, await self.open_display(ha, **page_options), name, area_id)

    async def open_frontend(self, api: Api, path: str = "/", **page_options: Any) -> Page:
        """Home Assistant's own frontend, logged in as the user of `api`."""
        page = await self.new_page(**page_options)
        await log_in(page, api)
        await page.goto(api.url + path)
        return page

    async def close_pages(self) -> None:
        for context in self._browser.contexts:
            await context.close()

    def _note_uncaught_error(self, event: WebError) -> None:
        self.problems.append(f"Uncaught in a page: {event.error.message}\n{event.error.stack}")

    def _note_policy_violation(self, message: ConsoleMessage) -> None:
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)


async def pairing_code(page: Page) -> str:
    """The code on the screen, as a person reads it."""
    return await page.locator(".pairing-code").inner_text()


async def pair_page(
    ha: HomeAssistant, page: Page, name: str = "Browser", area_id: str | None = None
) -> BrowserDisplay:
    """Pair a page that is on /display, at whatever address."""
    paired = await ha.api.pair(await pairing_code(page), name, area_id)
    await page.locator(".idle").wait_for()
    return BrowserDisplay(paired.entry_id, paired.device_id, page)


async def log_in(page: Page, api: Api) -> None:
    """Give the frontend its tokens, for every later navigation of this page."""
    tokens = {
        **api.tokens,
        "hassUrl": api.url,
        "clientId": auth.client_id(api.url),
        "expires": (time.time() + api.tokens["expires_in"]) * 1000,
    }
    await page.add_init_script(
        f"if (location.origin === {json.dumps(api.url)})"
        f"  localStorage.hassTokens = {json.dumps(json.dumps(tokens))};"
    )

"""Watch what a page does with its microphone, camera and speaker."""

import json

import numpy as np

from script.harness import pair_page, until
from script.harness.voice import choose, open_app_to_speak_to, satellite_of

SPY = """
window.tracks = [];
window.asked = [];
const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (ask) navigator.mediaDevices.getUserMedia = async (constraints) => {
  asked.push(constraints);
  const stream = await ask(constraints);
  tracks.push(...stream.getTracks());
  return stream;
};
window.audios = [];
window.Audio = class extends Audio { constructor() { super(); audios.push(this); } };
const unsent = Object.getOwnPropertyDescriptor(WebSocket.prototype, "bufferedAmount").get;
Object.defineProperty(WebSocket.prototype, "bufferedAmount", {
  get() { return window.isLinkSlow ? 100000 : unsent.call(this); },
});
"""
SOUNDING = "audios.filter((one) => !one.paused && one.currentTime > 0).map((one) => one.volume)"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def frames_sent(page):
    """A list that grows by each binary frame on the sockets that the page opens from now on."""
    frames = []

    def keep(payload):
        if isinstance(payload, bytes):
            frames.append(payload)

    page.on("websocket", lambda socket: socket.on("framesent", keep))
    return frames


def of_type(frames, kind):
    return [frame[1:] for frame in frames if frame[0] == kind]


async def played(page, seconds):
    """Wait for that much sound from Web Audio, and return it with its rate."""
    await until(lambda: page.evaluate(f"played.samples.length > played.rate * {seconds}"))
    return np.array(await page.evaluate("played.samples")), await page.evaluate("played.rate")


class Untouched:
    """A paired page that nobody has touched. Playwright's own questions would count as a touch."""

    @classmethod
    async def open(cls, browser, url, token, choice=None, **page_options):
        self = cls()
        self.page = await browser.new_page(**page_options)
        stored = {"justai_display.token": token, "justai_display.choice": json.dumps(choice)}
        await self.page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)});{SPY}")
        self.frames = frames_sent(self.page)
        self._devtools = await self.page.context.new_cdp_session(self.page)
        await self._devtools.send("Page.navigate", {"url": url})
        await until(lambda: self.value("!!document.querySelector('.idle')"))
        return self

    async def value(self, expression):
        question = {"expression": expression, "returnByValue": True}
        return (await self._devtools.send("Runtime.evaluate", question))["result"].get("value")

    async def shows(self, text):
        return text in await self.value("document.body.innerText")


def spoken_to(ha, browser):
    """`await start(name, area_id, …)` pairs a device app whose microphone a test speaks into."""

    async def start(name, area_id, *, url=None, size=(1280, 800), **choices):
        page = await open_app_to_speak_to(browser, "about:blank", size=size)
        page.frames_sent = frames_sent(page)
        await page.goto(f"{url or ha.url}/display/app")
        await choose(page, **choices)
        display = await pair_page(ha, page, name, area_id)
        await satellite_of(ha.api, display.device_id)
        return display

    return start

"""A network camera on loopback. Each frame carries its number as a bar code."""

import asyncio
from contextlib import contextmanager, suppress
from io import BytesIO
import time

from aiohttp import web
import av
from PIL import Image, ImageDraw

from script.harness import until

from .server import StandInServer, entity_of_entry

FRAMES_PER_SECOND = 15
SIZE = (640, 360)
BITS = 8

# Chromium 56 runs this too. The last picture in the box is the one on top.
READ_FRAME = """(function () {
  var layers = document.querySelectorAll(".camera img, .camera video, .camera canvas");
  var top = layers[layers.length - 1];
  if (!top || !(top.getContext ? top.width : top.naturalWidth || top.videoWidth)) return null;
  window.barCode = window.barCode || document.createElement("canvas");
  var context = window.barCode.getContext("2d");
  context.drawImage(top, 0, 0, 80, 8);
  var pixels = context.getImageData(0, 4, 80, 1).data, number = 0;
  for (var bit = 0; bit < 8; bit++) if (pixels[(bit * 10 + 5) * 4] > 127) number += 1 << bit;
  return number;
})()"""


async def wait_for_motion(page):
    """Wait until several different frames have been on the screen."""
    seen = set()

    async def has_moved():
        seen.add(await page.evaluate(READ_FRAME))
        return len(seen - {None}) >= 5

    await until(has_moved)


async def add_generic_camera(api, advanced=None, **urls):
    """Set up Home Assistant's Generic camera, and return its component."""
    flow = await api.config_flow("generic")
    step = await flow.submit(
        **urls, advanced={"framerate": 2, "verify_ssl": False, **(advanced or {})}
    )
    assert not step["errors"], step["errors"]
    entry = (await flow.submit(confirmed_ok=True))["result"]
    return {"type": "camera", "entity_id": await entity_of_entry(api, entry["entry_id"], "camera")}


def picture():
    number = int(time.monotonic() * FRAMES_PER_SECOND)
    image = Image.new("RGB", SIZE)
    draw, width = ImageDraw.Draw(image), SIZE[0] // BITS
    for bit in range(BITS):
        if number >> bit & 1:
            draw.rectangle((bit * width, 0, (bit + 1) * width, SIZE[1]), "white")
    draw.text((0, 0), str(number), "grey")  # As with a real sensor, no picture comes twice.
    return image


def jpeg(comment=b""):
    file = BytesIO()
    picture().save(file, "JPEG", comment=comment)
    return file.getvalue()


class IpCamera(StandInServer):
    def __init__(self):
        super().__init__()
        self.viewers = 0
        """How many streams are open now."""
        self.streams_opened = 0
        self.has_stills = True
        self.has_video = True
        self.is_frozen = False
        """Streams stay open, and carry nothing."""
        self.sends_lengths = True
        self.stills_asked_at = []
        self.still_seconds = 0
        self.padding = b""
        """Makes each MJPEG frame as large as a real camera's."""
        self.app.router.add_get("/still.jpg", self._still)
        self.app.router.add_get("/video.mjpeg", self._mjpeg)
        self.app.router.add_get("/video.ts", self._h264)

    async def add_to(self, api):
        """Set it up with Home Assistant's MJPEG integration, and return its component."""
        flow = await api.config_flow("mjpeg")
        urls = {"mjpeg_url": f"{self.url}/video.mjpeg", "still_image_url": f"{self.url}/still.jpg"}
        # Home Assistant 2026.12 no longer asks for a name.
        has_name = any(field["name"] == "name" for field in flow.step["data_schema"])
        entry = (await flow.submit(**urls, **({"name": "Garden"} if has_name else {})))["result"]
        self.entry_id = entry["entry_id"]
        # The flow tries the address.
        await until(lambda: self.viewers == 0)
        self.streams_opened = 0
        return {"type": "camera", "entity_id": await entity_of_entry(api, self.entry_id, "camera")}

    async def next_frame(self):
        await asyncio.sleep(-time.monotonic() % (1 / FRAMES_PER_SECOND) + 0.002)
        await until(lambda: not self.is_frozen, timeout=120)

    async def _still(self, request):
        self.stills_asked_at.append(time.monotonic())
        await asyncio.sleep(self.still_seconds)
        if not self.has_stills:
            return web.Response(status=503)
        return web.Response(body=jpeg(), content_type="image/jpeg")

    async def _mjpeg(self, request):
        def encode():
            frame = jpeg(self.padding)
            length = b"Content-Length: %d\r\n" % len(frame) if self.sends_lengths else b""
            return b"--next\r\nContent-Type: image/jpeg\r\n%b\r\n%b\r\n" % (length, frame)

        return await self._stream(request, "multipart/x-mixed-replace; boundary=next", encode)

    async def _h264(self, request):
        output = BytesIO()
        with av.open(output, "w", "mpegts", options={"flush_packets": "1"}) as container:
            options = {"preset": "ultrafast", "tune": "zerolatency", "g": "15"}
            video = container.add_stream("h264", FRAMES_PER_SECOND, options)
            video.width, video.height = SIZE

            def encode():
                container.mux(video.encode(av.VideoFrame.from_image(picture())))
                data = output.getvalue()
                output.seek(0)
                output.truncate()
                return data

            return await self._stream(request, "video/mp2t", encode)

    async def _stream(self, request, content_type, encode):
        if not self.has_video:
            return web.Response(status=503)
        response = web.StreamResponse(headers={"Content-Type": content_type})
        with self._viewer(), suppress(ConnectionError):
            await response.prepare(request)
            while self.has_video:
                await self.next_frame()
                await response.write(encode())
        return response

    @contextmanager
    def _viewer(self):
        self.viewers += 1
        self.streams_opened += 1
        try:
            yield
        finally:
            self.viewers -= 1

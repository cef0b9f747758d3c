"""A network camera that also answers WebRTC offers, with aiortc on loopback."""

from fractions import Fraction
import time
from unittest.mock import patch

from aiohttp import web
from aiortc import (
    AudioStreamTrack,
    MediaStreamTrack,
    RTCConfiguration,
    RTCPeerConnection,
    RTCSessionDescription,
)
import av
import numpy as np

from .ip_camera import IpCamera, picture

_CLOCK_RATE = 90_000


class _Track(MediaStreamTrack):
    kind = "video"

    def __init__(self, camera):
        super().__init__()
        self._camera = camera
        self._start = time.monotonic()

    async def recv(self):
        await self._camera.next_frame()
        frame = av.VideoFrame.from_image(picture())
        frame.pts = int((time.monotonic() - self._start) * _CLOCK_RATE)
        frame.time_base = Fraction(1, _CLOCK_RATE)
        return frame


class _Hum(AudioStreamTrack):
    async def recv(self):
        frame = await super().recv()
        times = np.arange(frame.samples) / frame.sample_rate
        frame.planes[0].update((np.sin(2 * np.pi * 400 * times) * 16_000).astype("<i2").tobytes())
        return frame


class WebRtcCamera(IpCamera):
    def __init__(self):
        super().__init__()
        self.peers = {}
        """The open sessions, by id."""
        self.has_audio = False
        self.offers = 0
        self.candidates = 0
        self.on_offer = "answer"
        """Or "refuse", "garble" or "ignore"."""
        self.app.router.add_post("/offer/{session}", self._offer)
        self.app.router.add_post("/candidate/{session}", self._candidate)
        self.app.router.add_post("/close/{session}", self._close)

    async def __aexit__(self, *_):
        for peer in list(self.peers.values()):
            await peer.close()
        await super().__aexit__()

    async def _offer(self, request):
        self.offers += 1
        if self.on_offer == "refuse":
            return web.Response(status=503)
        if self.on_offer != "answer":
            return web.Response(text="nonsense" if self.on_offer == "garble" else "")
        peer = RTCPeerConnection(RTCConfiguration(iceServers=[]))
        self.peers[request.match_info["session"]] = peer
        await peer.setRemoteDescription(RTCSessionDescription(await request.text(), "offer"))
        peer.addTrack(_Track(self))
        if self.has_audio:
            peer.addTrack(_Hum())
        with patch("aioice.ice.get_host_addresses", return_value=["127.0.0.1"]):
            await peer.setLocalDescription(await peer.createAnswer())
        return web.Response(text=peer.localDescription.sdp)

    async def _candidate(self, request):
        # Only counted: the browser calls us, so we need no address of its own.
        self.candidates += 1
        return web.Response()

    async def _close(self, request):
        if peer := self.peers.pop(request.match_info["session"], None):
            await peer.close()
        return web.Response()

"""Cameras for the network camera whose URL is the state of sensor.camera_address."""

from io import BytesIO

from homeassistant.components.camera import Camera, CameraEntityFeature, async_get_still_stream
from homeassistant.components.camera.webrtc import (
    WebRTCAnswer,
    WebRTCClientConfiguration,
    WebRTCError,
)
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from PIL import Image


async def async_setup_platform(hass, config, add_entities, discovery_info):
    add_entities([StillsCamera(), StreamCamera(), BrokenStreamCamera(), WebRtcCamera()])
    add_entities([RecordingCamera(), Doorbell()])


class StillsCamera(Camera):
    _attr_name = "Stills"
    _attr_frame_interval = 0.1

    def url(self, path):
        return f"{self.hass.states.get('sensor.camera_address').state}/{path}"

    async def request(self, method, path, data=None):
        session = async_get_clientsession(self.hass)
        async with session.request(method, self.url(path), data=data) as response:
            response.raise_for_status()
            return await response.read()

    async def async_camera_image(self, width=None, height=None):
        return await self.request("GET", "still.jpg")


class StreamCamera(StillsCamera):
    _attr_name = "Stream"

    async def stream_source(self):
        return self.url("video.ts")


class BrokenStreamCamera(StillsCamera):
    _attr_name = "Broken stream"

    async def stream_source(self):
        raise RuntimeError("The cloud is down")


class WebRtcCamera(StreamCamera):
    _attr_name = "WebRTC"
    _attr_supported_features = CameraEntityFeature.STREAM | CameraEntityFeature.ON_OFF
    _refused = None

    async def async_turn_on(self):
        self._attr_is_on = True

    async def async_turn_off(self):
        self._attr_is_on = False

    def async_get_webrtc_client_configuration(self):
        """Without the public STUN servers that Home Assistant would add."""
        return WebRTCClientConfiguration()

    async def async_handle_async_webrtc_offer(self, offer_sdp, session_id, send_message):
        if offer_sdp == "refuse me":
            self._refused = session_id
            send_message(WebRTCError("failed", "rtsp://user:password@camera.test"))
        elif answer := await self.request("POST", f"offer/{session_id}", offer_sdp):
            send_message(WebRTCAnswer(answer.decode()))

    async def async_on_webrtc_candidate(self, session_id, candidate):
        await self.request("POST", f"candidate/{session_id}")

    def close_webrtc_session(self, session_id):
        if session_id != self._refused:  # The peer never heard of that one, and may be gone.
            self.hass.async_create_task(self.request("POST", f"close/{session_id}"))


class RecordingCamera(Camera):
    """As Ring's: its still and its MJPEG are the last recording."""

    _attr_name = "Recording"

    def _frames(self):
        for grey in (60, 120, 180):
            file = BytesIO()
            Image.new("L", (64, 36), grey).save(file, "JPEG")
            yield file.getvalue()

    async def async_camera_image(self, width=None, height=None):
        return next(self._frames())

    async def handle_async_mjpeg_stream(self, request):
        frames = self._frames()

        async def next_frame():
            return next(frames, None)

        return await async_get_still_stream(request, next_frame, "image/jpeg", 0.1)


class Doorbell(RecordingCamera, WebRtcCamera):
    """As Ring's live view: only its WebRTC shows the present."""

    _attr_name = "Doorbell"

    async def stream_source(self):
        return None

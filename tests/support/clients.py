"""A socket with a microphone and a speaker, and ways to make and judge sound."""

import asyncio
from io import BytesIO
import secrets
import wave

import numpy as np

from script.harness import ApiError, SocketDisplay, until
from tests.support.observing import entity_of

VOICE = ("audio.input", "audio.output")
EXTENSIONS = ("play", "repeat", "stream", "microphone", "conversation")
RATE = 16_000
MEDIA = "media-source://media_source/local"


def tone(hertz, seconds):
    times = np.arange(round(RATE * seconds)) / RATE
    return (np.sin(2 * np.pi * hertz * times) * 16_000).astype("<i2").tobytes()


def tone_file(hertz, seconds):
    output = BytesIO()
    with wave.open(output, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(tone(hertz, seconds))
    return output.getvalue()


SPEECH = tone(440, 0.5)
"""What the scripted engine says."""


def pitch(samples, rate=RATE):
    return round(np.abs(np.fft.rfft(samples)).argmax() * rate / len(samples), -1)


async def reaches(api, display, key, expected):
    entity_id = await entity_of(api, display, key)

    async def reached():
        try:
            return (await api.state(entity_id))["state"] == expected
        except ApiError:  # Registered, and about to get its state.
            return False

    await until(reached)
    return entity_id


async def act(api, display, key, action, **data):
    """Call an action on one of a display's entities, and return any response."""
    entity_id = await entity_of(api, display, key)
    has_response = action == "ask_question"
    name = f"{entity_id.partition('.')[0]}.{action}"
    return await api.call(name, data | {"entity_id": entity_id}, response=has_response)


async def play(api, display, media_id, **data):
    data |= {"media_content_id": media_id, "media_content_type": "music"}
    await act(api, display, "player", "play_media", **data)


class Client:
    """With extensions, it reports streamed sound as played. With none, it is a basic client."""

    token = None

    def __init__(self, ha, extensions):
        self.reports = {"stream": "playing", "drain": "ended", "play": "playing"}
        self.socket = None
        self._ha = ha
        self._extensions = extensions

    async def connect(self, capabilities=None):
        await self.close()
        self._capabilities = capabilities or self._capabilities
        self.socket = await SocketDisplay.connect(self._ha)
        await self.socket.hello(
            self._capabilities,
            token=self.token,
            basic=not self._extensions,
            more_extensions=self._extensions,
        )
        self._reporter = asyncio.create_task(self._report())
        if self.token:
            await self.socket.receive("ready")

    async def pair(self, name, area_id):
        paired = await self.socket.pair(name, area_id)
        self.token, self.target = self.socket.token, paired.target
        self.device_id, self.entry_id = paired.device_id, paired.entry_id
        if set(VOICE) <= set(self._capabilities):
            await self.reaches("idle")
            await self.reaches("preferred", "pipeline")
            await self.reaches("default", "vad_sensitivity")

    async def close(self):
        if self.socket:
            self._reporter.cancel()
            await self.socket.close()

    def latest(self, kind):
        return (self.socket.received(kind) or [{}])[-1]

    @property
    def pcm(self):
        return b"".join(frame[1:] for frame in self.socket.binary_frames)

    @property
    def captions(self):
        messages = self.socket.received("conversation")
        return [one[key] for one in messages for key in ("heard", "answer") if one.get(key)]

    async def reaches(self, state, key="satellite"):
        return await reaches(self._ha.api, self, key, state)

    async def act(self, key, action, **data):
        return await act(self._ha.api, self, key, action, **data)

    async def hear(self, pcm):
        for start in range(0, len(pcm), 640):
            await self.socket.socket.send_bytes(
                b"\x01" + pcm[start : start + 640].ljust(640, b"\0")
            )

    async def wake(self, phrase=None):
        """Say a wake word until it is heard. A new one, because a repeat within 2 s is ignored."""
        word = f"<wake {phrase or secrets.token_hex(4)}>".encode()
        entity_id = await entity_of(self._ha.api, self, "satellite")

        async def is_awake():
            if (await self._ha.api.state(entity_id))["state"] == "listening":
                return True
            await self.hear(word)
            return False

        await until(is_awake)

    async def say(self, text):
        await self.hear(f"<say {text}>".encode())

    async def converse(self, text):
        """Wake it, speak, and wait for the end of the answer."""
        before = len(self.pcm)
        await self.wake()
        await self.say(text)
        await until(lambda: len(self.pcm) > before)
        await self.reaches("idle")

    async def _report(self):
        done = 0
        while True:
            for message in self.socket.messages[done:]:
                done += 1
                if state := self.reports.get(message["type"]):
                    await self.socket.send("playback", sound=message["sound"], state=state)
            await asyncio.sleep(0.01)

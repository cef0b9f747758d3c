"""A Wyoming server on loopback: it wakes on the bytes `<wake`, and speaks a tone for any text."""

import asyncio
from contextlib import suppress

from wyoming import audio, info, tts, wake
from wyoming.event import async_read_event, async_write_event

from tests.support.clients import RATE, SPEECH

_ABOUT = {
    "attribution": info.Attribution("", ""),
    "installed": True,
    "description": None,
    "version": None,
}
_INFO = info.Info(
    wake=[
        info.WakeProgram(
            name="waker",
            models=[info.WakeModel(name="word", languages=["en"], phrase=None, **_ABOUT)],
            **_ABOUT,
        )
    ],
    tts=[
        info.TtsProgram(
            name="speaker",
            voices=[info.TtsVoice(name="voice", languages=["en"], **_ABOUT)],
            supports_synthesize_streaming=True,
            **_ABOUT,
        )
    ],
)


def _answers_to(event):
    if info.Describe.is_type(event.type):
        return [_INFO]
    if audio.AudioChunk.is_type(event.type) and b"<wake" in event.payload:
        return [wake.Detection("word")]
    if tts.SynthesizeStart.is_type(event.type):
        return [audio.AudioStart(RATE, 2, 1)]
    if tts.SynthesizeChunk.is_type(event.type):
        return [audio.AudioChunk(RATE, 2, 1, SPEECH)]
    if tts.SynthesizeStop.is_type(event.type):
        return [audio.AudioStop(), tts.SynthesizeStopped()]
    return []


class WyomingServer:
    port = 0

    async def start(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", self.port)
        self.port = self._server.sockets[0].getsockname()[1]

    def stop(self):
        self._server.close()
        self._server.abort_clients()

    async def _serve(self, reader, writer):
        with suppress(ConnectionError, asyncio.IncompleteReadError):
            while event := await async_read_event(reader):
                for answer in _answers_to(event):
                    await async_write_event(answer.event(), writer)
        writer.close()

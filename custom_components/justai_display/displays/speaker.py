"""The sound of a display: fetched and played by its browser, or streamed over the socket."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing
from datetime import UTC, datetime
from typing import Literal

import numpy as np

from ..protocol.capabilities import SPEAKER
from ..protocol.frames import FRAME_BYTES, FRAME_SECONDS, Frame
from ..protocol.from_client import PlaybackReport
from ..protocol.to_client import Play
from ..protocol.values import Channel
from .client import Client
from .playback import Phase, Playable, Playback, Progress, SoundFailed

type Talk = Literal["assistant", "call"]

SOUND_PATH = "/api/display/sound"

_LEAD_SECONDS = 0.25
_BATCH_SECONDS = 0.06
_DRAIN_SECONDS = 3
_DUCKED = 0.2


class Speaker:
    def __init__(self, device_id: str, changed: Callable[[], None]) -> None:
        self.volume = 1.0
        self.muted = False
        self.repeats = False
        self.is_blocked: bool | None = None
        """What the page last said of its sound. It finds out only when it has some to play."""
        self.playing: dict[Channel, Playback] = {}
        self._line: list[Playback] = []
        """Speech that waits for its turn, oldest first."""
        self._device_id = device_id
        self._changed = changed
        self._client: Client | None = None
        self._talks: set[Talk] = set()
        self._levels = (1.0, 1.0)
        self._turn_may_have_come = asyncio.Event()

    def attach(self, client: Client | None) -> None:
        self._client, self.is_blocked = None, None
        for playback in [*self._line, *self.playing.values()]:
            playback.enter(Phase.DISCONNECTED)
        if client and SPEAKER in client.capabilities:
            self._client = client
            self._levels = (1.0, 1.0)
            self._send_levels()
            if self.repeats:
                client.send({"type": "repeat", "repeat": True})

    @property
    def is_playing_a_film(self) -> bool:
        playback = self.playing.get(Channel.MEDIA)
        return playback is not None and playback.is_film and playback.phase is Phase.PLAYING

    def check_audible(self) -> None:
        """For the sound of a video or a camera, which the page plays by itself."""
        if self._client is None:
            raise SoundFailed(Phase.DISCONNECTED)
        if self.is_blocked:
            raise SoundFailed(Phase.BLOCKED)

    def play(
        self, sound: Playable, channel: Channel, *, at_once: bool = False, is_film: bool = False
    ) -> Playback:
        """Speech waits for its turn. Any other sound takes the place of its channel's last."""
        playback = Playback(sound, channel, self._on_phase, at_once=at_once, is_film=is_film)
        if channel is Channel.ANNOUNCEMENT and channel in self.playing:
            self._line.append(playback)
        else:
            self.stop(channel)
            self._start(playback)
        return playback

    def stop(self, channel: Channel) -> None:
        if playback := self.playing.get(channel):
            playback.enter(Phase.ENDED)

    def stop_speech(self) -> None:
        for playback in self._line.copy():
            playback.enter(Phase.SKIPPED)
        self.stop(Channel.ANNOUNCEMENT)

    def stop_all(self) -> None:
        self.stop_speech()
        for channel in Channel:
            self.stop(channel)

    def pause(self, *, on_request: bool = True) -> None:
        if (playback := self.playing.get(Channel.MEDIA)) is None:
            return
        playback.is_paused_on_request |= on_request
        if playback.stream:
            playback.enter(Phase.PAUSED)
        else:
            self._tell("pause", playback)

    def go_on(self) -> None:
        if (playback := self.playing.get(Channel.MEDIA)) is None:
            return
        if playback.stream:
            playback.enter(Phase.PLAYING)
            return
        if playback.phase is Phase.PAUSED:
            playback.enter(Phase.LOADING)
        self._tell("resume", playback)

    async def resume(self) -> None:
        """Return once the music really plays again."""
        self.go_on()
        if playback := self.playing.get(Channel.MEDIA):
            await playback.started()

    def set_volume(self, volume: float, *, muted: bool) -> None:
        self.volume, self.muted = volume, muted
        self._send_levels()
        self._changed()

    def set_repeat(self, *, repeats: bool) -> None:
        self.repeats = repeats
        if self._client:
            self._client.send({"type": "repeat", "repeat": repeats})
        self._changed()

    def note_blocked(self, *, is_blocked: bool | None) -> None:
        self.is_blocked = is_blocked
        self._changed()

    def duck(self, talk: Talk, *, is_on: bool) -> None:
        """Keep music down while someone is talking to the display."""
        if is_on:
            self._talks.add(talk)
        else:
            self._talks.discard(talk)
        self._send_levels()

    def relay(self, pcm: bytes) -> None:
        """Play the other side of a call, beside all other sound."""
        if self._client:
            frame = bytes([Frame.CALL_SOUND]) + _scaled(pcm, self._levels[0])
            self._client.connection.send_audio(frame)

    def find(self, sound_id: str) -> Playback | None:
        return next((one for one in self.playing.values() if one.id == sound_id), None)

    def receive(self, report: PlaybackReport) -> None:
        if playback := self.find(report["sound"]):
            if duration_s := report.get("duration_s"):
                position_s = report.get("position_s", 0)
                playback.progress = Progress(position_s, duration_s, datetime.now(UTC))
            playback.enter(Phase(report["state"]))
            self._changed()

    def _start(self, playback: Playback) -> None:
        self.playing[playback.channel] = playback
        if (client := self._client) is None:
            playback.enter(Phase.DISCONNECTED)
            return
        if client.takes_as_stream(at_once=playback.at_once):
            playback.stream = asyncio.create_task(self._stream(client, playback))
        else:
            url = f"{SOUND_PATH}/{self._device_id}/{playback.id}"
            play = Play(type="play", sound=playback.id, channel=playback.channel, url=url)
            if playback.is_film:
                play["film"] = True
            client.send(play)
        self._send_levels()
        playback.enter(Phase.LOADING)

    def _on_phase(self, playback: Playback) -> None:
        if playback in self._line:
            self._line.remove(playback)
            return
        if not playback.is_open:
            del self.playing[playback.channel]
            self._tell("stop", playback)
            if playback.stream and self._client:
                self._client.drop_audio()
            if playback.channel is Channel.ANNOUNCEMENT and self._line:
                self._start(self._line.pop(0))
            self._send_levels()
        self._turn_may_have_come.set()
        self._changed()

    def _tell(self, kind: Literal["pause", "resume", "stop"], playback: Playback) -> None:
        if self._client:
            self._client.send({"type": kind, "sound": playback.id})

    def _send_levels(self) -> None:
        level = 0.0 if self.muted else self.volume
        is_ducked = bool(self._talks) or Channel.ANNOUNCEMENT in self.playing
        levels = (level, level * _DUCKED if is_ducked else level)
        if levels != self._levels and self._client:
            self._client.send({"type": "volume", "level": levels[0], "media": levels[1]})
        self._levels = levels

    def _has_turn(self, playback: Playback) -> bool:
        """There is one stream, so music waits for a chime, and both for an announcement."""
        order = (Channel.ANNOUNCEMENT, Channel.CHIME, Channel.MEDIA)
        streams = [one for channel in order if (one := self.playing.get(channel)) and one.stream]
        return streams[0] is playback and playback.phase is not Phase.PAUSED

    async def _stream(self, client: Client, playback: Playback) -> None:
        try:
            ends_at = await self._pace(client, playback)
        except SoundFailed as failure:
            playback.enter(failure.phase)
            return
        client.send({"type": "drain", "sound": playback.id})
        left = ends_at - asyncio.get_running_loop().time()
        # The client's report ends it sooner, with what really happened.
        await asyncio.sleep(left + _DRAIN_SECONDS)
        playback.enter(Phase.FAILED)

    async def _pace(self, client: Client, playback: Playback) -> float:
        """Send frames a little ahead of time. Return when the last will have been played."""
        ends_at = 0.0
        async with aclosing(playback.sound.pcm()) as chunks:
            async for frame in _frames(chunks):
                await self._room_for_a_frame(client, playback)
                if not ends_at:
                    client.send({"type": "stream", "sound": playback.id})
                level = self._levels[playback.channel is Channel.MEDIA]
                client.send_audio(_scaled(frame, max(level, playback.quietest)))
                ends_at = client.audio_ends_at
        if not ends_at:
            raise SoundFailed
        return ends_at

    async def _room_for_a_frame(self, client: Client, playback: Playback) -> None:
        while True:
            ahead = client.audio_ends_at + FRAME_SECONDS - asyncio.get_running_loop().time()
            if not self._has_turn(playback):
                self._turn_may_have_come.clear()
                await self._turn_may_have_come.wait()
            elif ahead > _LEAD_SECONDS:
                await asyncio.sleep(ahead - _LEAD_SECONDS + _BATCH_SECONDS)
            else:
                return


async def _frames(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    rest = b""
    async for chunk in chunks:
        data = rest + chunk
        whole = len(data) - len(data) % FRAME_BYTES
        for start in range(0, whole, FRAME_BYTES):
            yield data[start : start + FRAME_BYTES]
        rest = data[whole:]
    if len(rest) > 1:
        yield rest[: len(rest) // 2 * 2].ljust(FRAME_BYTES, b"\0")


def _scaled(frame: bytes, level: float) -> bytes:
    return frame if level == 1 else (np.frombuffer(frame, "<i2") * level).astype("<i2").tobytes()

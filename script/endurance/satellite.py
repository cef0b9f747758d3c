"""A socket that talks to the scripted speech engines."""

from itertools import count

from script.harness import HomeAssistant, SocketDisplay, until

_CAPABILITIES = ("display.text", "audio.input", "audio.output")
_EXTENSIONS = ("stream", "microphone", "conversation")
_FRAME_BYTES = 640


class Satellite:
    entry_id: str
    device_id: str
    _client: SocketDisplay

    def __init__(self, ha: HomeAssistant) -> None:
        self._ha = ha
        self._token: str | None = None
        # Home Assistant ignores a repeated wake word, and caches a repeated answer.
        self._words = (f"word{number}" for number in count())

    async def pair(self) -> None:
        await self._say_hello()
        paired = await self._client.pair("Satellite", "bedroom")
        self.entry_id, self.device_id = paired.entry_id, paired.device_id
        self._token = self._client.token

    async def reconnect(self) -> None:
        async def is_welcome() -> bool:
            await self.disconnect()
            await self._say_hello()
            await until(lambda: self._client.messages or self._client.socket.closed)
            assert not self._client.received("pairing"), "The satellite has lost its pairing"
            return bool(self._client.received("ready"))

        await until(is_welcome)

    async def disconnect(self) -> None:
        await self._client.close()

    async def wake(self) -> None:
        word = next(self._words)

        async def is_awake() -> bool:
            if self._state() == "listening":
                return True
            await self._hear(f"<wake {word}>")
            return False

        await until(is_awake)

    async def take_turn(self) -> None:
        """Wake it, speak, and wait for the whole spoken answer."""
        await self.wake()
        self._client.binary_frames.clear()
        await self._hear(f"<say {next(self._words)}>")
        for message, state in (("stream", "playing"), ("drain", "ended")):
            sound = (await self._client.receive(message))["sound"]
            await self._client.send("playback", sound=sound, state=state)
        assert self._client.binary_frames, "The answer was silent"
        await until(lambda: self._state() == "idle")

    async def _say_hello(self) -> None:
        self._client = await SocketDisplay.connect(self._ha)
        await self._client.hello(_CAPABILITIES, token=self._token, more_extensions=_EXTENSIONS)

    async def _hear(self, text: str) -> None:
        await self._client.socket.send_bytes(b"\x01" + text.encode().ljust(_FRAME_BYTES, b"\0"))

    def _state(self) -> str | None:
        return (self._client.received("indicator") or [{}])[-1].get("state")

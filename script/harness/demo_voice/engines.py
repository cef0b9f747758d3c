"""Home Assistant's end of speech_process.py, which ends when its input does."""

import asyncio
from base64 import b64decode, b64encode
import json
from pathlib import Path
from typing import Self

_PROGRAM = Path(__file__).with_name("speech_process.py")


class Engines:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self._process = process
        self._lock = asyncio.Lock()

    @classmethod
    async def start(cls, python: str) -> Self:
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            python, "-P", _PROGRAM, stdin=pipe, stdout=pipe, limit=2**27
        )
        engines = cls(process)
        await engines.run("transcribe", bytes(640))  # The first one is slow.
        return engines

    async def run(self, task: str, data: bytes) -> bytes:
        # A cancelled turn must not leave its answer in the pipe for the next.
        return await asyncio.shield(self._exchange(task, data))

    async def _exchange(self, task: str, data: bytes) -> bytes:
        stdin, stdout = self._process.stdin, self._process.stdout
        assert stdin is not None
        assert stdout is not None
        async with self._lock:
            stdin.write(json.dumps([task, b64encode(data).decode()]).encode() + b"\n")
            return b64decode(json.loads(await stdout.readline()))

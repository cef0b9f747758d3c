"""Models in a shared Home Assistant's folder, and devices that listen with them."""

import asyncio
from contextlib import asynccontextmanager
import shutil

from script.harness import until
from script.harness.wake_word import model_files
from tests.support.clients import EXTENSIONS

LISTENS_ITSELF = (*EXTENSIONS, "wake_word", "intercom")


async def add_files(ha, files):
    for name, data in files.items():
        (ha.config_dir / name).parent.mkdir(exist_ok=True)
        (ha.config_dir / name).write_bytes(data)
    await ha.api.call("justai_display.reload", {}, response=False)


@asynccontextmanager
async def models_in(ha, *names):
    await add_files(ha, model_files(*names))
    try:
        yield
    finally:
        shutil.rmtree(ha.config_dir / "custom_wake_words", ignore_errors=True)
        await add_files(ha, {})


def wakings(device):
    return sum(bool(one.get("woken")) for one in device.socket.received("conversation"))


async def wake(device, then=""):
    """Report the wake word until it is taken. Home Assistant ignores a repeat within 2 s."""
    before = wakings(device)

    async def is_woken():
        if wakings(device) == before and not device.latest("microphone")["streaming"]:
            await device.socket.send("woken", clarity=20)
            await device.hear(f"<say {then}>".encode() if then else bytes(640))
            await asyncio.sleep(0.3)
        return wakings(device) > before

    await until(is_woken)

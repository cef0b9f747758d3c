"""The models that the makers of microWakeWord publish, under the Apache License 2.0."""

from hashlib import sha256
from pathlib import Path
from typing import Final

from aiohttp import ClientError, ClientTimeout
from homeassistant.core import HomeAssistant
from homeassistant.helpers.aiohttp_client import async_get_clientsession
from homeassistant.util.file import WriteError, write_utf8_file

from .folder import MAX_FILE_BYTES

SOURCE: Final = (
    "https://raw.githubusercontent.com/esphome/micro-wake-word-models"
    "/40ff33f57f8fc6ad71a75ef085abbf742495b225/models/v2"
)
SHA256: Final = {
    "okay_nabu.tflite": "0689abe1912a95a3318a0d8cb2e67bad0cbcfe3e24dd6e050c75debddfb6f891",
    "okay_nabu.json": "6dd65604f70fe5ea9d1af73a7bf239529d1fbabc363807f45d2b22ce464ddbed",
    "hey_jarvis.tflite": "21a7976add39ee24ec96c63d96b7aaa18e24d1d9824b963e451da8feb4b78b77",
    "hey_jarvis.json": "b153867d818675d8abcc9dace474afe7f83551ae0d5a9b1d71a98681320185af",
    "hey_mycroft.tflite": "c2a9b6ed51182db72e014781d5a4ece1929dc232a40b5b4be384f0295f0e1571",
    "hey_mycroft.json": "57b2b06fe5fdbbe834a242fabc7af31e4194a550fc382b2c88636a6d62d0d57e",
    "alexa.tflite": "9011a8155b04de858c48038529235cbc0e42e9fca05a55bf588cb80a653a723b",
    "alexa.json": "1d999798b35b1fe2606465b75ab840be51c1811d2909d5e620cefb6e96f8abd0",
}
_TIMEOUT = ClientTimeout(total=30)


class DownloadFailed(Exception):
    """Its argument names the sentence that says why."""


async def async_download(hass: HomeAssistant, folder: Path) -> None:
    """Nothing is written unless all files are right."""
    files = {name: await _async_fetch(hass, name) for name in SHA256}
    try:
        await hass.async_add_executor_job(_write, folder, files)
    except OSError, WriteError:
        raise DownloadFailed("cannot_write") from None


async def _async_fetch(hass: HomeAssistant, name: str) -> bytes:
    session, data = async_get_clientsession(hass), b""
    try:
        async with session.get(f"{SOURCE}/{name}", timeout=_TIMEOUT) as response:
            response.raise_for_status()
            async for chunk in response.content.iter_any():
                data += chunk
                if len(data) > MAX_FILE_BYTES:
                    break
    except ClientError, TimeoutError:
        raise DownloadFailed("cannot_connect") from None
    if sha256(data).hexdigest() != SHA256[name]:
        raise DownloadFailed("wrong_hash")
    return data


def _write(folder: Path, files: dict[str, bytes]) -> None:
    """A model of the same name that is there already is someone's own, and stays whole."""
    folder.mkdir(exist_ok=True)
    own = {
        one.stem
        for one in map(folder.joinpath, files)
        if one.exists() and one.read_bytes() != files[one.name]
    }
    for name, data in files.items():
        if Path(name).stem not in own:
            write_utf8_file(str(folder / name), data, mode="wb")

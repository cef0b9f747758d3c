"""A Home Assistant with the integration in fake_devices, and ways to look at what it runs."""

from contextlib import asynccontextmanager
from pathlib import Path

import psutil

from script.harness import INTEGRATION, Configuration, HomeAssistant
from script.harness.baseline import Baseline
from tests.e2e.conftest import SharedHomeAssistant

FAKE_DEVICES = Path(__file__).with_name("fake_devices")


@asynccontextmanager
async def house_with_fake_devices(yaml="", **fields):
    """What a module's own `shared_ha` fixture yields."""
    integrations = (INTEGRATION, FAKE_DEVICES)
    configuration = Configuration(
        yaml=f"fake_devices:\n{yaml}", custom_components=integrations, **fields
    )
    async with HomeAssistant(configuration) as ha:
        yield SharedHomeAssistant(ha, await Baseline.take(ha.api))


async def act(api, action, **data):
    await api.call(f"fake_devices.{action}", data, response=False)


def child_processes(ha):
    return psutil.Process(ha.pid).children()

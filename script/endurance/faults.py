"""What goes wrong in a house. Each function returns once its fault is over."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from script.harness import DOMAIN, until

from .rig import RETURN_WITHIN_S, Rig

type Fault = Callable[[Rig], Awaitable[None]]


async def drop_sockets(rig: Rig) -> None:
    rig.cable.unplug()
    await rig.satellite.disconnect()
    await rig.wait_for_wall(connected=False)
    rig.cable.plug()


async def silent_link(rig: Rig) -> None:
    """Nothing is closed, so each end has to notice by itself."""
    rig.cable.drops_traffic = True
    await rig.wait_for_wall(connected=False)
    await until(
        lambda: rig.devtools.evaluate("!!document.querySelector('.offline')"), RETURN_WITHIN_S
    )
    # Connections that have lost bytes would be reset by now.
    rig.cable.unplug()
    rig.cable.drops_traffic = False
    rig.cable.plug()


async def reload_entries(rig: Rig) -> None:
    for entry_id in (rig.wall.entry_id, rig.satellite.entry_id):
        await rig.ha.api.rest("POST", f"/api/config/config_entries/entry/{entry_id}/reload")


async def restart(rig: Rig) -> None:
    await rig.ha.restart()


async def kill_while_saving_content(rig: Rig) -> None:
    await _arm(rig, f"{DOMAIN}.presentations")
    content = {"message": "Kept", "presentation_id": "kept", "priority": "low", "queue": True}
    await _die_after(rig, rig.ha.api.call("display.show", content, target=rig.wall.target))


async def kill_while_saving_pairings(rig: Rig) -> None:
    await _arm(rig, "core.config_entries")
    await _die_after(
        rig, rig.ha.api.ws("config_entries/update", entry_id=rig.wall.entry_id, title="Renamed")
    )


async def _arm(rig: Rig, store: str) -> None:
    # Home Assistant saves a new device 10 s late, and would give it another id after a kill.
    devices = rig.ha.config_dir / ".storage" / "core.device_registry"
    await until(lambda: devices.exists() and rig.wall.device_id in devices.read_text(), 60)
    await rig.ha.api.call("soak_probe.die_while_writing", {"store": store}, response=False)


async def _die_after(rig: Rig, change: Awaitable[object]) -> None:
    with suppress(ConnectionError):
        await change
    await until(lambda: not rig.ha.is_running)
    await rig.ha.start()

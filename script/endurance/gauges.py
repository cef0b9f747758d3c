"""What must level off, and how it is read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import psutil  # type: ignore[import-untyped]

from script.harness import until

from .rig import Rig

type Reading = dict[str, float]


@dataclass(frozen=True)
class Gauge:
    key: str
    label: str
    allowance: float | None
    """The growth that still counts as noise. With None, the gauge is only reported."""
    is_memory: bool = False

    def quarters(self, readings: Sequence[Reading]) -> list[float]:
        """The median of each quarter. Single readings of memory stray far, in both directions."""
        values = [reading[self.key] for reading in readings]
        cuts = [round(len(values) * quarter / 4) for quarter in range(5)]
        return [median(values[start:end]) for start, end in pairwise(cuts)]

    def grows(self, readings: Sequence[Reading]) -> bool:
        *_warm_up, third, last = self.quarters(readings)
        return self.allowance is not None and last - third > self.allowance


GAUGES = (
    Gauge("nodes", "Browser: nodes", 10),
    Gauge("page_listeners", "Browser: listeners", 3),
    Gauge("heap", "Browser: JS heap, MB", 0.3, is_memory=True),
    Gauge("browser_memory", "Browser: memory of all processes, MB", 40, is_memory=True),
    Gauge("server_memory", "Server: memory, MB", 20, is_memory=True),
    # Home Assistant's own caches are still filling when a run ends.
    Gauge("objects", "Server: Python objects", None),
    Gauge("own_objects", "Server: objects of the integration", 10, is_memory=True),
    Gauge("tasks", "Server: tasks", 2),
    Gauge("listeners", "Server: listeners", 2),
    Gauge("subprocesses", "Server: subprocesses", 0),
    Gauge("handles", "Server: file handles", 4),
)


async def read(rig: Rig) -> Reading:
    """Read all gauges, with nothing on the screen and the garbage collected."""
    return await _read_browser(rig) | await _read_server(rig)


async def _read_browser(rig: Rig) -> Reading:
    metrics = await rig.devtools.retained()
    browser = rig.wall.page.context.browser
    assert browser
    session = await browser.new_browser_cdp_session()
    processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
    await session.detach()
    return {
        "nodes": metrics["Nodes"],
        "page_listeners": metrics["JSEventListeners"],
        "heap": metrics["JSHeapUsedSize"] / 1e6,
        "browser_memory": sum(_memory_mb(process["id"]) for process in processes),
    }


async def _read_server(rig: Rig) -> Reading:
    process = psutil.Process(rig.ha.pid)
    # An ffmpeg may still be on its way out. One that stays shows in the reading.
    with suppress(TimeoutError):
        await until(lambda: not process.children(), 5)
    counts: Reading = await rig.ha.api.call("soak_probe.count")
    return counts | {
        "server_memory": _memory_mb(rig.ha.pid),
        "subprocesses": len(process.children(recursive=True)),
        "handles": process.num_fds(),
    }


def _memory_mb(pid: int) -> float:
    """Resident memory, which unlike the private share does not depend on other programs."""
    try:
        return float(psutil.Process(pid).memory_info().rss / 1e6)
    except psutil.NoSuchProcess:
        return 0

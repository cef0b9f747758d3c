"""What it takes to get from an empty cache to content."""

from statistics import median

from .contenders import Contender
from .device import Device, switch_on
from .report import Row, against_stock
from .testbed import Testbed

LOADS = 9


async def cold_load(testbed: Testbed) -> list[Row]:
    async def seconds(contender: Contender) -> float:
        async with switch_on(testbed.browser, contender) as device:
            return (await device.painted()).since_navigation_ms / 1000

    # In turns, so that a busy moment of the machine falls on both.
    pairs = [(await seconds(testbed.stock), await seconds(testbed.ours)) for _ in range(LOADS)]
    stock, ours = map(median, zip(*pairs, strict=True))
    return [against_stock("Empty cache to content painted", "s", stock, ours, factor=12)]


async def bytes_loaded(testbed: Testbed) -> list[Row]:
    async with switch_on(testbed.browser, testbed.stock) as device:
        await device.settle()
        stock = await _kilobytes(device)

    async with switch_on(testbed.browser, testbed.ours) as device:
        paint = await device.painted()
        await device.settle()
        first = await _kilobytes(device, until_ms=paint.since_navigation_ms)
        await testbed.ours.show_dashboard("With a chart")
        ours = await _kilobytes(device)

    return [
        against_stock("Bytes loaded, chart code included", "kB", stock, ours, factor=18),
        Row("Bytes before first paint, gzip", "kB", None, first),
    ]


async def _kilobytes(device: Device, until_ms: float = float("inf")) -> float:
    transfers = await device.evaluate(
        "performance.getEntries().filter(entry => entry.transferSize)"
        ".map(entry => [entry.responseEnd, entry.transferSize])"
    )
    return float(sum(size for end_ms, size in transfers if end_ms <= until_ms)) / 1000

"""What it takes to get from an empty cache to content."""

from statistics import median

from script.harness import Chromium

from .contenders import Contender
from .device import Device, switch_on
from .report import Row, against_stock
from .testbed import Testbed

LOADS = 9


async def load_seconds(browser: Chromium, stock: Contender, ours: Contender) -> tuple[float, float]:
    async def seconds(contender: Contender) -> float:
        async with switch_on(browser, contender) as device:
            return (await device.painted()).since_navigation_ms / 1000

    # In turns, so that a busy moment of the machine falls on both.
    pairs = [(await seconds(stock), await seconds(ours)) for _ in range(LOADS)]
    return median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)


async def cold_load(testbed: Testbed) -> list[Row]:
    seconds = await load_seconds(testbed.browser, testbed.stock, testbed.ours)
    return [against_stock("Empty cache to content painted", "s", *seconds, factor=12)]


async def bytes_loaded(testbed: Testbed) -> list[Row]:
    async with switch_on(testbed.browser, testbed.stock) as device:
        await device.settle()
        stock = await kilobytes(device)

    async with switch_on(testbed.browser, testbed.ours) as device:
        paint = await device.painted()
        await device.settle()
        first = await kilobytes(device, until_ms=paint.since_navigation_ms)
        await testbed.ours.show_dashboard("With a chart")
        ours = await kilobytes(device)

    return [
        Row("Bytes loaded, chart code included", "kB", stock, ours),
        Row("Bytes before first paint, gzip", "kB", None, first),
    ]


async def kilobytes(
    device: Device, until_ms: float = float("inf"), *, with_charts: bool = True
) -> float:
    """Pictures are left out: their size is the song's or the camera's."""
    transfers = await device.evaluate(
        "performance.getEntries()"
        ".filter(entry => entry.transferSize && entry.initiatorType != 'img')"
        ".map(entry => [entry.name, entry.responseEnd, entry.transferSize])"
    )
    sizes = [
        size
        for name, end_ms, size in transfers
        if end_ms <= until_ms and (with_charts or not name.endswith("/chart.js"))
    ]
    return float(sum(sizes)) / 1000

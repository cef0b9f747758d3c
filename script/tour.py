"""Show every component, a dashboard and a doorbell on the displays of a running demo."""

import argparse
import asyncio
from contextlib import suppress

from aiohttp import ClientError, ClientSession

from custom_components.justai_display.components.registry import CATALOG
from script.harness import OWNER, Api, auth
from script.harness.ports import LOOPBACK
from script.harness.project import Json

DASHBOARD: list[Json] = [
    {"type": "heading", "text": "Good morning", "icon": "mdi:weather-sunset-up"},
    {
        "type": "row",
        "children": [
            {"type": "stock-quote", **CATALOG["stock-quote"].example},
            {"type": "chart", "series": [{"entity_id": "sensor.outside_temperature"}]},
        ],
    },
    {
        "type": "kv",
        "items": [
            {"entity_id": "sensor.living_room_temperature"},
            {"entity_id": "sensor.kitchen_humidity"},
            {"entity_id": "sensor.power"},
            {"entity_id": "binary_sensor.front_door"},
        ],
    },
]
DOORBELL: list[Json] = [
    {"type": "heading", "text": "Someone is at the door", "icon": "mdi:doorbell"},
    {"type": "camera", "entity_id": "camera.front_door"},
    {"type": "button", "label": "Open", "action": "open_door", "icon": "mdi:door-open"},
]
STOPS: dict[str, Json | list[Json]] = {
    **{name: component.example_document for name, component in CATALOG.items()},
    "dashboard": DASHBOARD,
    "doorbell": DOORBELL,
}


async def walk(api: Api, seconds: float) -> None:
    displays = (await api.call("display.list"))["displays"]
    target = {"device_id": [each["device_id"] for each in displays if each["connected"]]}
    if not target["device_id"]:
        raise SystemExit(f"No display is connected. Open {api.url}/display, and pair it.")
    try:
        for name, document in STOPS.items():
            show = {"presentation_id": "tour", "document": document}
            result = await api.call("display.show", show, target=target)
            print(f"{name:14}{'; '.join(map(_describe, result['displays']))}", flush=True)
            await asyncio.sleep(seconds if name in CATALOG else 3 * seconds)
    finally:
        await api.call("display.close", {"presentation_id": "tour"}, response=False)


def _describe(display: Json) -> str:
    outcome = display.get("message") or display["status"]
    return ", ".join([f"{display['name']}: {outcome}", *display.get("warnings", [])])


async def run(port: int, seconds: float) -> None:
    url = f"http://{LOOPBACK}:{port}"
    try:
        tokens = await auth.log_in(url, OWNER)
    except ClientError, KeyError:
        raise SystemExit(f"No demo answers at {url}. Start one with script/demo.") from None
    async with ClientSession() as session:
        api = Api(url, session, tokens)
        await api.connect()
        await walk(api, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/tour", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="default: %(default)s")
    parser.add_argument("--seconds", type=float, default=3, help="for each; default: %(default)s")
    arguments = parser.parse_args()
    with suppress(KeyboardInterrupt):
        asyncio.run(run(arguments.port, arguments.seconds))


if __name__ == "__main__":
    main()

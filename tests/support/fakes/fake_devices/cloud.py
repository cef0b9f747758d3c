"""fake_devices.stand_in_for sends what integrations ask of a cloud's `host` to a `url` instead."""

from aiohttp import ClientSession
from yarl import URL


def register_cloud_actions(hass):
    stand_ins = {}
    request = ClientSession._request  # noqa: SLF001

    def redirected(session, method, url, **options):
        if stand_in := stand_ins.get(URL(url).host):
            url = URL(stand_in).join(URL(url).relative())
        return request(session, method, url, **options)

    async def stand_in_for(call):
        stand_ins[call.data["host"]] = call.data["url"]
        ClientSession._request = redirected  # noqa: SLF001

    hass.services.async_register("fake_devices", "stand_in_for", stand_in_for)

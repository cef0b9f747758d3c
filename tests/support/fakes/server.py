"""What the stand-ins for devices and clouds share."""

from aiohttp import web

from script.harness import until


class StandInServer:
    """Add routes to `app`, and use it with `async with`."""

    def __init__(self):
        self.app = web.Application()

    async def __aenter__(self):
        self._runner = web.AppRunner(self.app, handler_cancellation=True, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def answer(self, path, data):
        """`data` is JSON, or a function that returns it."""

        async def respond(request):
            return web.json_response(data() if callable(data) else data)

        self.app.router.add_route("*", path, respond)


async def entity_of_entry(api, entry_id, domain):
    async def find():
        entities = await api.ws("config/entity_registry/list")
        own = (one["entity_id"] for one in entities if one["config_entry_id"] == entry_id)
        return next((one for one in own if one.startswith(f"{domain}.")), None)

    return await until(find)

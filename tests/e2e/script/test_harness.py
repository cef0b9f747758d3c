"""The harness keeps the promises that the other tests rely on."""

import asyncio
from subprocess import PIPE

from aiohttp import ClientSession, web
from aiohttp.test_utils import TestServer as Server
import pytest

from script.demo import configuration as demo_configuration, expose_the_house
from script.harness import ROOT, ApiError, SocketDisplay, free_port, until
from script.harness.baseline import Baseline
from script.harness.launcher import refuse_other_addresses
from script.harness.log import problems_in

REST_COMMAND = "rest_command: {fetch: {url: '{{ url }}'}}"
FAULTY_PAGE = """
<meta http-equiv="Content-Security-Policy" content="img-src 'none'">
<img src="/picture.png"><p>Faulty</p><script>throw new Error("on purpose")</script>
"""


@pytest.fixture
async def faulty_page_url():
    async def serve(_request):
        return web.Response(text=FAULTY_PAGE, content_type="text/html")

    application = web.Application()
    application.router.add_get("/", serve)
    async with Server(application) as server:
        yield str(server.make_url("/"))


@pytest.mark.parametrize("host", ["192.0.2.1", "0.0.0.0", "", "example.invalid", None])
def test_the_launcher_refuses_other_hosts(host):
    with pytest.raises(PermissionError):
        refuse_other_addresses("socket.getaddrinfo", (host, 80))


@pytest.mark.parametrize("host", ["127.0.0.1", "::1", "localhost", b"localhost"])
def test_the_launcher_allows_loopback(host):
    refuse_other_addresses("socket.getaddrinfo", (host, 80))


@pytest.mark.parametrize(
    ("record", "is_problem"),
    [
        ("INFO (MainThread) [other] Oops\nTraceback (most recent call last):\n  File", True),
        ("WARNING (MainThread) [custom_components.justai_display.web] Odd", True),
        ("WARNING (MainThread) [homeassistant.util.loop] Blocking call by 'justai_display'", True),
        ("DEBUG (MainThread) [custom_components.justai_display] Fine", False),
        ("WARNING (MainThread) [other] Not ours", False),
        ("ERROR (MainThread) [homeassistant.helpers.script] justai_display.show refused", False),
    ],
)
def test_problems_are_found_in_a_log(record, is_problem):
    assert bool(problems_in(f"2026-10-01 12:00:00.000 {record}\n")) is is_problem


async def test_the_baseline_undoes_a_test(api):
    baseline = await Baseline.take(api)
    await api.create_area("Attic")
    await api.create_user()
    await api.set_state("sensor.extra", 1)
    await api.set_state("sensor.kitchen_humidity", "unavailable")
    await api.call("light.turn_on", target={"area_id": "kitchen"}, response=False)
    await api.call(
        "input_text.set_value", {"entity_id": "input_text.note", "value": "New"}, response=False
    )

    await baseline.restore(api)

    assert await Baseline.take(api) == baseline
    areas = await api.ws("config/area_registry/list")
    assert {area["area_id"] for area in areas} == {"living_room", "kitchen", "bedroom", "hall"}


async def test_the_baseline_removes_displays(api, browser_display, socket_display):
    baseline = await Baseline.take(api)
    await browser_display("Fridge", "kitchen", size=(360, 740), language="de")
    socket = await socket_display("Shelf", "kitchen")
    result = await api.call("display.show", {"message": "Hi"}, target={"area_id": "kitchen"})
    assert [display["status"] for display in result["displays"]] == ["displayed", "displayed"]

    await baseline.restore(api)

    await socket.closed_by_server()
    assert await Baseline.take(api) == baseline


async def test_scripts_render_templates(api):
    steps = "variables: {result: {sum: '{{ one + 1 }}'}}"
    assert await api.run_script(steps, one=1) == {"sum": 2}


async def test_a_refusal_carries_its_translation_key(api):
    with pytest.raises(ApiError, match="not found") as refusal:
        await api.call("light.explode", response=False)
    assert refusal.value.translation_key == "service_not_found"


async def test_events_are_collected(api):
    events = await api.subscribe("ping")
    await api.ws("fire_event", event_type="ping", event_data={"count": 1})
    await until(lambda: events)
    assert events[0]["data"] == {"count": 1}


@pytest.mark.slow
async def test_a_private_instance_survives_a_restart_and_reaches_loopback(
    private_ha, faulty_page_url
):
    ha = await private_ha(yaml=REST_COMMAND)
    await ha.restart()
    answer = await ha.api.call("rest_command.fetch", {"url": faulty_page_url})
    assert "Faulty" in answer["content"]


async def test_the_frontend_opens_logged_in(api, browser):
    page = await browser.open_frontend(api, "/config/areas/dashboard")
    await page.get_by_text("Bedroom").wait_for()


@pytest.mark.allow_problems("on purpose", "img-src")
async def test_page_errors_are_noticed(browser, faulty_page_url):
    page = await browser.new_page()
    await page.goto(faulty_page_url)
    await until(lambda: "on purpose" in str(browser.problems))
    await until(lambda: "img-src" in str(browser.problems))


@pytest.mark.allow_problems("on purpose", "img-src")
async def test_the_old_engine_is_chromium_56(old_chromium, faulty_page_url, tmp_path):
    await old_chromium.goto(faulty_page_url)
    assert await old_chromium.text("p") == "Faulty"
    assert "Chrome/56." in await old_chromium.evaluate("navigator.userAgent")
    await until(lambda: "on purpose" in str(old_chromium.problems))
    await until(lambda: "img-src" in str(old_chromium.problems))

    await old_chromium.evaluate("onkeydown = event => document.title = event.keyCode")
    await old_chromium.press("Down")
    await until(lambda: old_chromium.evaluate("document.title == 40"))

    await old_chromium.resize(1920, 1080)
    await old_chromium.screenshot(tmp_path / "screen.png")
    assert (tmp_path / "screen.png").read_bytes().startswith(b"\x89PNG")


async def test_the_demo_serves_the_display_and_stops_cleanly():
    port = free_port()
    demo = await asyncio.create_subprocess_exec(ROOT / "script/demo", f"--port={port}", stdout=PIPE)
    try:
        address = f"http://127.0.0.1:{port}/display"
        await demo.stdout.readuntil(address.encode())
        async with ClientSession() as session, session.get(address) as response:
            assert response.status == 200
    finally:
        demo.terminate()
    assert await demo.wait() == 0


@pytest.mark.slow
async def test_the_demo_has_what_a_first_try_needs(private_ha):
    ha = await private_ha(**vars(demo_configuration(voice=False)))
    api = ha.api
    await expose_the_house(api)
    display = await SocketDisplay.paired(ha, "Fridge", "kitchen")

    form = (await api.config_flow()).step
    assert form["description_placeholders"]["url"] == f"{ha.url}/display"

    assert "justai_display/doorbell.yaml" in await api.ws("blueprint/list", domain="automation")
    automation = {"alias": "Mine", "triggers": [], "actions": []}
    await api.rest("POST", "/api/config/automation/config/mine", automation)

    async def has_saved_it():
        return "automation.mine" in [one["entity_id"] for one in await api.ws("get_states")]

    async def shows_the_weather():
        await api.ws("conversation/process", text="show the weather", device_id=display.device_id)
        return display.received("show")

    await until(has_saved_it)
    await until(shows_the_weather)


async def test_an_old_access_token_is_renewed(api):
    user = await api.create_user("system-read-only")
    user.tokens |= {"access_token": "expired", "expires_in": 0}

    assert (await user.state("sensor.power"))["entity_id"] == "sensor.power"

"""The HTTPS listener and its authority, as real TLS clients and Chromium meet them."""

import asyncio
from datetime import timedelta
import json
import socket
import ssl
import stat
import time

from aiohttp import ClientConnectorError
from playwright.async_api import Error as BrowserError
import pytest

from custom_components.justai_display.media.qr_codes import qr_picture
from custom_components.justai_display.web.https import certificates
from custom_components.justai_display.web.https.certificates import Authority, Leaf
from script.harness import DOMAIN, ApiError, SocketDisplay, free_port, pairing_code
from script.harness.ports import LOOPBACK
from script.harness.trust import Https, chromium_trusting, turn_on_https
from tests.support.observing import caught_up

GET, SET = f"{DOMAIN}/device_app/get", f"{DOMAIN}/device_app/set"
STORE = f".storage/{DOMAIN}.https"


@pytest.fixture
async def https(api):
    yield await turn_on_https(api)
    await api.ws(SET, enabled=False)


async def served_certificate(https, name=LOOPBACK):
    """Connect to loopback, and verify the certificate for `name`."""
    _, writer = await asyncio.open_connection(
        LOOPBACK, https.port, ssl=https.client_context(), server_hostname=name
    )
    certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
    writer.transport.abort()
    return certificate


async def secure_socket(ha, https):
    url = f"{https.url}/api/display/ws"
    opened = await ha.session.ws_connect(url, ssl=https.client_context())
    return SocketDisplay(ha, opened, auto_ack=True)


async def announced_port(ha):
    return (await (await ha.session.get(f"{ha.url}/api/display/https")).json())["port"]


async def repairs(api):
    issues = (await api.ws("repairs/list_issues"))["issues"]
    return [issue["issue_id"] for issue in issues if issue["domain"] == DOMAIN]


async def test_it_serves_the_display_routes_and_nothing_else(ha, https):
    async def get(path):
        async with ha.session.get(https.url + path, ssl=https.client_context()) as response:
            await response.read()
            return response

    app = await get("/")
    assert (app.status, app.url.path) == (200, "/app")
    assert app.headers["X-Content-Type-Options"] == "nosniff"
    assert (await get("/display")).status == 200
    for path in ("/api/", "/api/websocket", "/auth/providers", "/local/a.png", "/justai-display"):
        assert (await get(path)).status == 404
    assert await announced_port(ha) == https.port
    assert await (await ha.session.get(f"{ha.url}/api/display/ca.crt")).text() == https.ca_pem


async def test_turning_it_off_closes_the_port_and_its_sockets(ha, https):
    display = await secure_socket(ha, https)
    await display.hello()

    state = await ha.api.ws(SET, enabled=False)

    await display.closed_by_server()
    assert (state["running"], state["ca_pem"]) == (False, https.ca_pem)
    assert await announced_port(ha) is None
    with pytest.raises(ClientConnectorError):
        await secure_socket(ha, https)


@pytest.mark.parametrize(
    ("typed", "address"),
    [("Küche.fritz.box.", "xn--kche-0ra.fritz.box"), ("[FD00:0::7]", "fd00::7"), ("10.1.2.3",) * 2],
)
async def test_an_added_address_works_at_once_and_drops_no_socket(ha, https, typed, address):
    display = await secure_socket(ha, https)
    await display.hello()
    await display.pair()
    with pytest.raises(ssl.SSLCertVerificationError):
        await served_certificate(https, address)

    state = await ha.api.ws(SET, add_address=typed)

    assert address in state["addresses"]
    assert await served_certificate(https, address)
    shown = await ha.api.call("display.show", {"message": "Hi"}, target=display.target)
    assert shown["status"] == "displayed"
    await display.close()


async def test_an_address_outside_the_constraints_takes_a_new_authority(api, https):
    before = await api.ws(GET)
    with pytest.raises(ApiError, match="install it again") as refused:
        await api.ws(SET, add_address="ha.example.org", port=free_port())
    assert refused.value.code == "outside_constraints"
    assert await api.ws(GET) == before

    state = await api.ws(SET, add_address="ha.example.org", new_authority=True)

    assert set(state["addresses"]) >= {*before["addresses"], "ha.example.org"}
    assert await served_certificate(Https(https.port, state["ca_pem"]), "ha.example.org")
    with pytest.raises(ssl.SSLCertVerificationError):
        await served_certificate(https)


async def test_bad_settings_change_nothing(api, https):
    before = await api.ws(GET)
    addresses = ("", "*.lan", "a b.lan", "http://a.lan", "a.lan:8123", "1.2.3", ".lan", "a" * 300)
    for fields in ({"port": 0}, {"port": 70000}, *({"add_address": one} for one in addresses)):
        with pytest.raises(ApiError) as refused:
            await api.ws(SET, **fields)
        assert refused.value.code == "invalid_format", fields
    with pytest.raises(ApiError) as refused:
        await api.ws(SET, add_address="box", new_authority=True)
    assert refused.value.code == "unsafe_address"
    assert await api.ws(GET) == before


async def test_only_admins_may_ask(api):
    user = await api.create_user("system-users")
    for command in (GET, SET):
        with pytest.raises(ApiError, match="Unauthorized"):
            await user.ws(command)


async def test_moving_to_a_busy_port_is_refused_and_the_old_one_stays(ha, https):
    with socket.create_server((LOOPBACK, 0)) as occupant, pytest.raises(ApiError) as refusal:
        await ha.api.ws(SET, port=occupant.getsockname()[1])

    assert refusal.value.translation_key == "port_busy"
    assert (await ha.api.ws(GET))["port"] == https.port
    assert await served_certificate(https)


async def test_a_busy_port_is_a_repair(ha, https):
    await ha.api.ws(SET, enabled=False)
    with socket.create_server((LOOPBACK, 0)) as occupant:
        state = await ha.api.ws(SET, enabled=True, port=occupant.getsockname()[1])
        assert (state["enabled"], state["running"]) == (True, False)
        assert await repairs(ha.api) == ["https_port"]
        assert await announced_port(ha) is None

    assert (await ha.api.ws(SET))["running"]
    assert await repairs(ha.api) == []


async def test_the_pairing_link_leads_to_home_assistant(ha, https):
    display = await secure_socket(ha, https)
    await display.hello(origin=https.url)

    link = await display.receive("pairing_link")

    form = f"{ha.url}/config/integrations/dashboard/add?domain={DOMAIN}"
    assert link["picture"] == qr_picture(form)
    await display.close()


async def test_an_origin_that_is_no_address_gets_a_code_and_no_link(ha, https):
    display = await secure_socket(ha, https)
    await display.hello(origin="https://[home")

    await display.receive("pairing")
    await caught_up(display)

    assert display.received("pairing_link") == []
    await display.close()


async def test_chromium_trusts_it_for_the_house_and_for_no_other_site(ha, https):
    # A machine called "test" stands for one whose name is also a top-level domain.
    state = await ha.api.ws(SET, add_address="test", new_authority=True)
    https = Https(https.port, state["ca_pem"])
    assert await served_certificate(https, "test")
    stolen = Authority.load(json.loads((ha.config_dir / STORE).read_text())["data"]["authority"])
    forged = stolen.issue(["bank.test"]).server_context()

    async with (
        await asyncio.start_server(lambda _, out: out.close(), LOOPBACK, 0, ssl=forged) as bank,
        chromium_trusting(https.ca_pem) as browser,
    ):
        page = await browser.new_page()
        await page.goto(f"{https.url}/display")
        assert await pairing_code(page)
        # A browser registers no worker behind a warning that was only clicked away.
        assert await page.evaluate("navigator.serviceWorker.ready.then(() => true)")

        port = bank.sockets[0].getsockname()[1]
        with pytest.raises(BrowserError, match=r"ERR_CERT_(INVALID|NAME_CONSTRAINT)"):
            await page.goto(f"https://bank.test:{port}")
        with pytest.raises(ssl.SSLCertVerificationError, match="subtree violation"):
            await served_certificate(Https(port, https.ca_pem), "bank.test")


@pytest.mark.slow
@pytest.mark.allow_problems("Skipped damaged https")
async def test_its_life_across_restarts(private_ha, monkeypatch):
    ha = await private_ha(recorder=False)
    state = await ha.api.ws(GET)
    assert (state["enabled"], state["port"], state["ca_pem"]) == (False, 8443, None)
    https = await turn_on_https(ha.api)
    first = await served_certificate(https)
    store = ha.config_dir / STORE
    assert stat.S_IMODE(store.stat().st_mode) == 0o600

    async def restart_with_leaf(pem):
        await ha.stop()
        stored = json.loads(store.read_text())
        stored["data"]["leaf"] = pem
        store.write_text(json.dumps(stored))
        await ha.start()

    display = await secure_socket(ha, https)
    await display.hello()
    with socket.create_connection((LOOPBACK, https.port)):  # It never starts its handshake.
        started = time.monotonic()
        await ha.stop()
        assert time.monotonic() - started < 8
    assert await display.closed_by_server() == 1001
    await ha.start()
    assert await served_certificate(https) == first

    monkeypatch.setattr(certificates, "_LEAF_LIFE", timedelta(days=10))
    authority = Authority.load(json.loads(store.read_text())["data"]["authority"])
    await restart_with_leaf(authority.issue([LOOPBACK, "old.lan"]).dump())
    assert await served_certificate(https, "old.lan")
    assert not Leaf.load(json.loads(store.read_text())["data"]["leaf"]).is_due

    await restart_with_leaf("damaged")
    assert not (await ha.api.ws(GET))["enabled"]
    assert (await ha.session.get(f"{ha.url}/display")).status == 200


@pytest.mark.slow
@pytest.mark.allow_problems("Skipped damaged https")
@pytest.mark.parametrize(
    "stored",
    [
        {"version": 99, "data": {"enabled": True}},
        {"version": 1, "data": ["a", "list"]},
        {"version": 1, "data": {"enabled": True, "port": "x", "authority": 7, "leaf": None}},
    ],
    ids=["newer", "wrong shape", "wrong types"],
)
async def test_an_unreadable_store_costs_only_https_and_is_kept(private_ha, stored):
    ha = await private_ha(recorder=False, files={STORE: json.dumps(stored)})

    assert await repairs(ha.api) == ["https_store"]
    assert await served_certificate(await turn_on_https(ha.api))
    assert await repairs(ha.api) == []
    assert json.loads((ha.config_dir / f"{STORE}.unreadable").read_text()) == stored

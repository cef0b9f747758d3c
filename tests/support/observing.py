"""What a user can see of a display, on its screen and in Home Assistant."""

from playwright.async_api import expect

from script.harness import DOMAIN, until
from script.harness.waiting import PATIENCE_S

PATIENCE_MS = PATIENCE_S * 1000


async def listed(api, display):
    return (await api.call("display.list", target=display.target))["displays"][0]


async def stack_of(api, display):
    """The id and state of each open presentation, from the top down."""
    presentations = (await listed(api, display))["presentations"]
    return [(each["presentation_id"], each["state"]) for each in presentations]


async def entity_of(api, display, key):
    async def find():
        entities = await api.entities_of(display.device_id)
        return next((one["entity_id"] for one in entities if one["translation_key"] == key), None)

    return await until(find)


async def wait_for_state(api, display, key, expected, patience=PATIENCE_S):
    entity_id = await entity_of(api, display, key)

    async def reached():
        state = await api.state(entity_id)
        return state if state["state"] == expected else None

    return await until(reached, patience)


async def wait_for_discovery_cards(api, count):
    cards = []

    async def has_that_many():
        flows = await api.ws("config_entries/flow/progress")
        cards[:] = [flow for flow in flows if flow["handler"] == DOMAIN]
        return len(cards) == count

    await until(has_that_many)
    return cards


async def expect_text(page, text, selector=".presentation.full"):
    await expect(page.locator(selector)).to_have_text(text, timeout=PATIENCE_MS)


async def set_hidden(page, hidden):
    """A headless page is always visible, so this tells it otherwise."""
    await page.evaluate(
        """(hidden) => {
          Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


async def caught_up(socket):
    """Return once the server has handled all that this socket sent, and the reverse."""
    await socket.send("ping")
    await socket.receive("pong")


async def takes_presses(page):
    """Wait until what is on the page has been there long enough to be pressed."""
    await until(lambda: page.evaluate("!document.querySelector('[aria-disabled]')"))


async def stop_the_guards_clock(page):
    """From now on a hold on presses lasts until `start_the_guards_clock`, however slow we are."""
    await takes_presses(page)
    await page.evaluate(
        """() => {
          const real = (window.realTimeout ??= setTimeout);
          window.heldBack = [];
          window.setTimeout = (act, ms) => (ms === 600 ? heldBack.push(act) : real(act, ms));
        }"""
    )


async def start_the_guards_clock(page):
    await page.evaluate("window.setTimeout = realTimeout; for (const act of heldBack) act()")
    await takes_presses(page)


async def note_pictures_at_each_ack(page):
    """`window.widths` grows by the width of the widest picture, as each confirmation leaves."""
    await page.evaluate(
        """() => {
          window.widths = [];
          const send = WebSocket.prototype.send;
          WebSocket.prototype.send = function (data) {
            const all = Array.from(document.querySelectorAll(".picture img, .picture canvas"));
            const widest = Math.max(0, ...all.map((one) => one.naturalWidth ?? one.width));
            if (data.includes('"displayed"')) widths.push(widest);
            send.call(this, data);
          };
        }"""
    )

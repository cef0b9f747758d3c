"""Using a control: over a socket, or with a finger."""

from script.harness import until
from tests.support.observing import takes_presses


async def operate(socket, offer, value=None, *, code=None, key="0", presentation_id="shown"):
    """Return the server's answer, without what every answer has."""
    args = {"offer": offer} | ({} if value is None else {"value": value})
    fields = {"key": key, "name": "operate", "args": args} | (
        {} if code is None else {"code": code}
    )
    await socket.send("command", **socket.seen(presentation_id), **fields, press=0)
    answer = await socket.receive("pressed")
    return {name: answer[name] for name in answer.keys() - {"type", "press"}}


def offers_in(node):
    offers = [node["tap"], node["drag"], *node["keys"], *node["steppers"], *node["details"]]
    return {offer["name"]: offer for offer in filter(None, offers)}


async def attribute_becomes(api, entity_id, name, is_right):
    async def is_reached():
        return is_right((await api.state(entity_id))["attributes"].get(name))

    await until(is_reached)


async def drag(locator, start, end, *, by="mouse", steps=8, lift=True):
    """Sideways, between two shares of an element's width."""
    page = locator.page
    await takes_presses(page)
    box = await locator.bounding_box()
    y = box["y"] + box["height"] * 0.6
    shares = [start + (end - start) * step / steps for step in range(steps + 1)]
    first, *rest = [box["x"] + box["width"] * share for share in shares]
    if by == "mouse":
        await page.mouse.move(first, y)
        await page.mouse.down()
        for x in rest:
            await page.mouse.move(x, y)
        if lift:
            await page.mouse.up()
        return
    session = await page.context.new_cdp_session(page)
    touches = [("touchStart", [{"x": first, "y": y}])]
    touches += [("touchMove", [{"x": x, "y": y}]) for x in rest] + [("touchEnd", [])]
    for kind, points in touches:
        await session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

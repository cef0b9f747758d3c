"""Shorthands for tests that show something on one display."""

from tests.support.observing import set_hidden


async def show(api, display, document, presentation_id="shown", **options):
    """Return the display's own result."""
    data = {"presentation_id": presentation_id, "document": document, **options}
    (result,) = (await api.call("display.show", data, target=display.target))["displays"]
    return result


async def show_message(api, display, message="Hello", **fields):
    """Show a message, and return that display's part of the response."""
    result = await api.call("display.show", {"message": message, **fields}, target=display.target)
    return result["displays"][0]


async def close(api, presentation_id="shown", target=None):
    await api.call(
        "display.close", {"presentation_id": presentation_id}, target=target, response=False
    )


async def first_node(api, socket, document, **options):
    """Show a document on a socket display, and return the first node that it was sent."""
    result = await show(api, socket, document, **options)
    assert result["status"] == "displayed", result
    return socket.received("show")[-1]["document"][0]


async def status_of(ha, path):
    async with ha.session.get(ha.url + path) as response:
        return response.status


async def end(api, display, document, ending):
    match ending:
        case "close":
            await close(api)
        case "replace":
            await show(api, display, {"type": "text", "text": "Something else"})
        case "expiry":
            await show(api, display, document, duration_s=0.2)
        case "cover":
            await show(api, display, {"type": "text", "text": "Something else"}, "cover")
        case "hide":
            await set_hidden(display.page, True)
        case "disconnect":
            await display.page.close()
        case "removal":
            await api.remove_entry(display.entry_id)

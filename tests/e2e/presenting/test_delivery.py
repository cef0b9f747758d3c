"""An action tells the truth about whether its content appeared."""

import asyncio

import pytest

from script.harness import ApiError
from tests.support.intermediaries import rewrite_messages
from tests.support.observing import (
    caught_up,
    expect_text,
    set_hidden,
    stack_of,
    wait_for_state,
)
from tests.support.showing import show_message


def failure(delivery):
    assert delivery["status"] == "failed"
    return delivery["reason"], delivery["message"]


async def offline(api, display):
    await display.close()
    await wait_for_state(api, display, "connected", "off")
    return display


async def test_an_offline_display_fails_and_the_content_is_dropped(api, socket_display):
    display = await offline(api, await socket_display())

    assert failure(await show_message(api, display)) == ("not_connected", "display not connected")
    assert await stack_of(api, display) == []


async def test_a_hidden_page_fails_unless_the_content_may_wait(api, browser_display):
    display = await browser_display()
    await set_hidden(display.page, True)
    await wait_for_state(api, display, "visible", "off")

    assert (await show_message(api, display, "Kept", queue=True))["status"] == "queued"
    assert failure(await show_message(api, display, "Lost")) == ("hidden", "display is not visible")

    await set_hidden(display.page, False)
    await expect_text(display.page, "Kept")


async def test_a_missing_capability_is_named(api, socket_display):
    display = await socket_display(capabilities=["display.text"])
    button = {"type": "button", "label": "Open", "action": "open"}

    result = await api.call("display.show", {"document": button}, target=display.target)

    reason, message = failure(result["displays"][0])
    assert reason == "unsupported"
    assert "display.interactive" in message


@pytest.mark.parametrize("presentation_id", ["good", "another"])
async def test_a_render_error_keeps_the_previous_content(api, browser_display, presentation_id):
    def spoil(message):
        if "Spoil this" in str(message):
            message["document"][0]["type"] = "hologram"
        return message

    display = await browser_display()
    await rewrite_messages(display.page, spoil)
    await show_message(api, display, "Good", presentation_id="good")
    await display.page.reload()
    await expect_text(display.page, "Good")

    delivery = await show_message(api, display, "Spoil this", presentation_id=presentation_id)

    assert failure(delivery) == ("render_error", "content could not be shown")
    await expect_text(display.page, "Good")
    assert (await show_message(api, display, "Next"))["status"] == "displayed"


async def test_a_silent_display_times_out_and_delays_no_other(api, socket_display):
    silent = await socket_display("Silent", "kitchen", auto_ack=False)
    healthy = await socket_display("Healthy", "kitchen")
    data = {"message": "Hello", "presentation_id": "note"}

    call = asyncio.create_task(api.call("display.show", data, target={"area_id": "kitchen"}))

    await wait_for_state(api, healthy, "showing", "note")
    assert await stack_of(api, silent) == [("note", "sent")]
    result = await call
    assert result["status"] == "displayed"
    by_name = {one["name"]: one for one in result["displays"]}
    assert failure(by_name["Silent"]) == ("timeout", "no confirmation from the display")
    assert (await silent.receive("close"))["presentation_id"] == "note"

    late = await silent.receive("show")
    retry = asyncio.create_task(show_message(api, silent, presentation_id="note"))
    current = await silent.receive("show")
    await silent.ack(late)
    await caught_up(silent)
    assert await stack_of(api, silent) == [("note", "sent")]
    await silent.ack(current)
    assert (await retry)["status"] == "displayed"


async def test_an_ack_for_an_older_revision_confirms_nothing(api, socket_display):
    display = await socket_display(auto_ack=False)
    first = asyncio.create_task(show_message(api, display, "One", presentation_id="note"))
    older = await display.receive("show")
    second = asyncio.create_task(show_message(api, display, "Two", presentation_id="note"))
    newer = await display.receive("show")

    await display.ack(older)
    await display.ack(older)
    await display.ack(newer, "failed", reason="render_error")

    assert (await first)["status"] == "displayed"
    assert (await second)["reason"] == "render_error"


async def test_a_disconnect_before_the_ack_is_a_failure(api, socket_display):
    display = await socket_display(auto_ack=False)
    call = asyncio.create_task(show_message(api, display))
    await display.receive("show")

    await display.close()

    assert (await call)["reason"] == "not_connected"


async def test_without_a_response_only_a_total_failure_raises(api, socket_display):
    dead = await offline(api, await socket_display("Fridge", "kitchen"))
    await socket_display("Radio", "kitchen")
    data = {"message": "Hello"}

    with pytest.raises(ApiError, match="Fridge: display not connected"):
        await api.call("display.show", data, target=dead.target, response=False)

    await api.call("display.show", data, target={"area_id": "kitchen"}, response=False)
    await api.call("display.show", data | {"queue": True}, target=dead.target, response=False)


async def test_queued_and_updated_content_appears_on_return(ha, api, browser_display):
    display = await browser_display()
    await display.page.goto("about:blank")
    await wait_for_state(api, display, "connected", "off")

    queued = await show_message(api, display, "First", presentation_id="note", queue=True)
    data = {"presentation_id": "note", "document": {"type": "text", "text": "Second"}}
    updated = await api.call("display.update", data)
    await display.page.goto(f"{ha.url}/display")

    assert queued["status"] == updated["status"] == "queued"
    await expect_text(display.page, "Second")


async def test_a_burst_of_calls_ends_with_the_last_on_screen(api, browser_display):
    display = await browser_display()

    calls = [show_message(api, display, f"Call {number}") for number in range(200)]
    deliveries = await asyncio.gather(*calls)

    assert {one.get("reason") for one in deliveries} <= {None, "withdrawn"}
    assert deliveries[-1]["status"] == "displayed"
    await expect_text(display.page, "Call 199")
    assert len(await stack_of(api, display)) == 1

"""`display.ask`."""

import asyncio

from playwright.async_api import expect
import pytest

from script.harness import ApiError, until
from tests.support.observing import stack_of, takes_presses
from tests.support.showing import show_message
from tests.support.using import reload, stack_becomes

QUESTION = {"message": "Close it?", "options": [{"label": "Close it", "value": "close"}, "Leave"]}


def ask(api, *displays, **fields):
    target = {"device_id": [one.device_id for one in displays]}
    data = QUESTION | {"presentation_id": "q"} | fields
    return asyncio.create_task(api.call("display.ask", data, target=target))


async def answer(socket, value):
    action = socket.received("show")[-1]["document"][-1]["action"]
    await socket.press("q", action, value)


async def test_a_remote_answers_and_the_screens_return(api, browser_display, socket_display):
    television, other = await browser_display("TV"), await socket_display()
    await show_message(api, television, "Film night")
    asking = ask(api, television, other)

    await expect(television.page.get_by_role("button", name="Close it")).to_be_focused()
    await takes_presses(television.page)
    await television.page.keyboard.press("ArrowRight")
    await television.page.keyboard.press("Enter")

    reply = await asking
    assert (reply["answer"], reply["answered_by"]) == ("Leave", television.device_id)
    assert reply["status"] == "displayed"
    await television.page.get_by_text("Film night").wait_for()
    assert await stack_of(api, other) == []


async def test_the_first_answer_on_offer_wins(api, socket_display):
    first, silent = await socket_display("A"), await socket_display("B", auto_ack=False)
    closed = await api.subscribe("display.closed")
    asking = ask(api, first, silent)
    await stack_becomes(api, first, ("q", "displayed"))

    for value in ("burn it", "close", "Leave"):
        await answer(first, value)

    reply = await asking
    assert (reply["answer"], reply["answered_by"]) == ("close", first.device_id)
    assert {one.get("reason") for one in reply["displays"]} == {None, "withdrawn"}
    assert [one["data"]["reason"] for one in await until(lambda: closed)] == ["answered"]


@pytest.mark.parametrize("ending", ["expired", "dismissed", "closed", "unloaded"])
async def test_it_ends_without_an_answer(api, socket_display, ending):
    display = await socket_display()
    closed = await api.subscribe("display.closed")
    asking = ask(api, display, timeout_s=0.5 if ending == "expired" else 600)
    await display.receive("show")

    if ending != "expired":
        await stack_becomes(api, display, ("q", "displayed"))
    if ending == "dismissed":
        await display.dismiss("q")
    elif ending == "closed":
        await api.call("display.close", {"presentation_id": "q"})
    elif ending == "unloaded":
        await reload(api, display)

    reply = await asking
    assert (reply["answer"], reply["answered_by"]) == (None, None)
    assert await stack_of(api, display) == []
    assert [one["data"]["reason"] for one in await until(lambda: closed)] == [ending]


async def test_it_stays_open_while_one_display_is_left(api, socket_display):
    leaving, staying = await socket_display("A"), await socket_display("B")
    asking = ask(api, leaving, staying)
    await stack_becomes(api, staying, ("q", "displayed"))

    await api.remove_entry(leaving.entry_id)
    await answer(staying, "close")

    assert (await asking)["answer"] == "close"


async def test_an_answer_belongs_to_the_question_that_replaced_another(api, socket_display):
    display = await socket_display()
    older = ask(api, display, timeout_s=600)
    await stack_becomes(api, display, ("q", "displayed"))
    newer = ask(api, display)

    assert (await older)["answer"] is None
    await answer(display, "close")
    assert (await newer)["answer"] == "close"


async def test_nobody_waits_for_a_display_that_is_away(api, socket_display):
    display = await socket_display()
    await display.close()

    reply = await ask(api, display, timeout_s=600)

    assert (reply["status"], reply["answer"]) == ("failed", None)


async def test_a_question_needs_options(api, socket_display):
    display = await socket_display()
    with pytest.raises(ApiError, match="options"):
        await ask(api, display, options=[])
    assert display.received("show") == []

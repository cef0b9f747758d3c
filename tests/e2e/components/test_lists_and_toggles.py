"""Home Assistant's own calendars and to-do lists, and what a guest can reach with a toggle."""

from datetime import datetime, time, timedelta

from playwright.async_api import expect
import pytest

from script.harness import ApiError, until
from tests.support.observing import takes_presses
from tests.support.showing import close, first_node, show
from tests.support.using import HOUSE_ZONE, becomes, state_of

LAMP = {"type": "toggle", "entity_id": "light.kitchen"}


async def add_local(api, domain, entity_id, **form):
    step = await (await api.config_flow(domain)).submit(**form)

    async def exists():
        return any(one["entity_id"] == entity_id for one in await api.ws("get_states"))

    await until(exists)
    return step["result"]["entry_id"]


async def test_an_agenda_keeps_the_houses_days_and_follows_changes(api, browser_display):
    entry_id = await add_local(api, "local_calendar", "calendar.trips", calendar_name="Trips")
    display = await browser_display(language="en-GB", timezone_id="Pacific/Honolulu")
    days = [datetime.now(HOUSE_ZONE).date() + timedelta(days=n) for n in range(6)]

    async def add(summary, **when):
        data = {"entity_id": "calendar.trips", "summary": summary}
        data |= {name: value.isoformat() for name, value in when.items()}
        await api.call("calendar.create_event", data, response=False)

    def at(day, hour):
        return datetime.combine(days[day], time(hour), HOUSE_ZONE)

    await show(api, display, {"type": "calendar", "entity_id": "calendar.trips"})
    await display.page.get_by_text("Nothing planned").wait_for()
    await add("Fair", start_date=days[1], end_date=days[3])
    await expect(display.page.locator(".entry")).to_have_count(2)
    await api.rest("POST", f"/api/config/config_entries/entry/{entry_id}/reload")
    await add("Night train", start_date_time=at(2, 22), end_date_time=at(3, 7))

    sections = display.page.locator(".calendar section")
    await expect(sections.locator(".entry")).to_contain_text(
        ["All dayFair", "All dayFair", "22:00Night train", "7:00Night train"]
    )
    await expect(sections.locator("h4")).to_contain_text(
        ["Tomorrow", days[2].strftime("%A"), days[3].strftime("%A")]
    )


async def test_items_are_ticked_and_unticked_and_come_and_go(api, browser_display):
    await add_local(api, "local_todo", "todo.chores", todo_list_name="Chores")
    display, chores = await browser_display(), {"entity_id": "todo.chores"}

    async def do(action, **data):
        await api.call(f"todo.{action}", data, target=chores, response=False)

    async def statuses():
        items = (await api.call("todo.get_items", target=chores))["todo.chores"]["items"]
        return [one["status"] for one in items]

    for item in ("Done before", "Water plants", "Water plants"):
        await do("add_item", item=item)
    await do("update_item", item="Done before", status="completed")
    await show(api, display, {"type": "todo", **chores})
    items = display.page.locator(".todo .entries button")
    await expect(items).to_have_text(["Water plants"] * 2)

    await items.last.click()
    await expect(items.last).to_have_attribute("aria-pressed", "true")
    assert await statuses() == ["completed", "needs_action", "completed"]
    await expect(items.last).to_have_class("plain ready")
    await items.last.click()
    await becomes(statuses, ["completed", "needs_action", "needs_action"])

    await do("update_item", item="Water plants", rename="Sweep")
    await expect(items).to_have_text(["Sweep", "Water plants"])


async def test_items_have_due_dates_and_are_added_on_the_screen(api, browser_display):
    await add_local(api, "local_todo", "todo.errands", todo_list_name="Errands")
    display, errands = (
        await browser_display(timezone_id="Pacific/Honolulu"),
        {"entity_id": "todo.errands"},
    )
    page, today = display.page, datetime.now(HOUSE_ZONE).date()
    for item, days in (("Tax", -1), ("Bins", 1)):
        due = {"item": item, "due_date": (today + timedelta(days=days)).isoformat()}
        await api.call("todo.add_item", due, target=errands, response=False)
    await show(api, display, {"type": "todo", **errands})
    await expect(page.get_by_role("button", name="Tax").locator(".overdue")).to_be_visible()
    await expect(page.locator(".due:not(.overdue)")).to_have_text("Tomorrow")

    await page.get_by_role("button", name="Add an item").click()
    await takes_presses(page)
    await page.keyboard.type(" Crème  <b>fraîchee")
    for key in ("Backspace", "Enter", "Enter"):
        await page.keyboard.press(key)

    await expect(page.locator(".todo .label")).to_have_text(["Tax", "Bins", "Crème <b>fraîche"])
    await expect(page.get_by_role("textbox")).to_have_value("")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.locator(".todo .label")).to_have_count(3)


async def test_calendars_are_merged_each_in_its_colour(api, socket_display):
    await add_local(api, "local_calendar", "calendar.club", calendar_name="Club")
    options = {"options_domain": "calendar", "options": {"color": "#2196f3"}}
    await api.ws("config/entity_registry/update", entity_id="calendar.club", **options)
    calendars = ["calendar.family", "calendar.school", "calendar.club"]
    document = {"type": "calendar", "entity_id": calendars, "view": "days", "days": 5}

    node = await first_node(api, await socket_display(), document)

    assert [one["colour"] for one in node["calendars"]] == ["green", "pink", "blue"]
    days = [[(one["summary"], one["calendar"]) for one in day["events"]] for day in node["agenda"]]
    assert days[2:] == [[], [("Car service", 0), ("Football", 1)], [("School trip", 1)]]


async def test_a_toggle_follows_the_lamp_and_acts_as_whoever_showed_it(api, browser_display):
    display, member = await browser_display(), await api.create_user("system-users")
    calls = await api.subscribe("call_service")
    await show(member, display, LAMP)
    switch = display.page.get_by_role("switch", name="Kitchen")

    await switch.click()

    await expect(switch).to_be_checked()
    (call,) = [one for one in calls if one["data"]["domain"] == "light"]
    assert call["context"]["user_id"] == (await member.ws("auth/current_user"))["id"]
    await api.set_state("light.kitchen", "unavailable", friendly_name="Kitchen")
    await expect(switch).to_be_disabled()


@pytest.mark.parametrize("entity_id", ["lock.door", "cover.garage", "alarm_control_panel.home"])
async def test_there_is_no_toggle_for_what_guards_the_house(api, socket_display, entity_id):
    display = await socket_display()
    await api.set_state(entity_id, "off")
    with pytest.raises(ApiError, match="entity_id"):
        await show(api, display, {"type": "toggle", "entity_id": entity_id})


async def test_a_guest_reaches_the_lamp_and_nothing_else(api, socket_display):
    guest, other = await socket_display("Guest room"), await socket_display("Hall")
    door = {"entity_id": "input_boolean.front_door"}
    await show(api, other, {"type": "toggle", **door}, "elsewhere")
    await show(api, guest, {"type": "toggle", **door}, "covered")
    await show(api, guest, [LAMP, {"type": "stat", **door}])
    lamp, stat = [node["key"] for node in guest.received("show")[-1]["document"]]
    calls = await api.subscribe("call_service")

    for presentation_id, key, more in [
        ("elsewhere", lamp, {}),
        ("covered", lamp, {}),
        ("shown", stat, {}),
        ("shown", door["entity_id"], {}),
        ("shown", lamp, {"item": "milk"}),
        ("shown", lamp, {"brightness": 1, **door}),
    ]:
        assert not await guest.command(presentation_id, key, "set", on=True, **more)
    assert not await guest.command("shown", lamp, "set_done", item="milk", done=True)
    assert await guest.command("shown", lamp, "set", on=True)
    await api.call("display.close", target=guest.target)
    assert not await guest.command("shown", lamp, "set", on=False)

    changes = [one["data"] for one in calls if one["data"]["domain"] != "display"]
    assert [(one["service"], one["service_data"]) for one in changes] == [
        ("turn_on", {"entity_id": "light.kitchen"})
    ]


@pytest.mark.parametrize("item", ["", "no such item"])
async def test_an_item_that_is_not_there_is_refused(api, socket_display, item):
    display = await socket_display()
    node = await first_node(api, display, {"type": "todo", "entity_id": "todo.shopping_list"})
    assert not await display.command("shown", node["key"], "set_done", done=True, item=item)
    await close(api)


@pytest.mark.parametrize("loss", [{"group_ids": ["system-read-only"]}, {"is_active": False}])
async def test_a_toggle_dies_with_its_authors_permission(api, socket_display, loss):
    display, member = await socket_display(), await api.create_user("system-users")
    node = await first_node(member, display, LAMP)

    await api.ws("config/auth/update", user_id=(await member.ws("auth/current_user"))["id"], **loss)

    assert not await display.command("shown", node["key"], "set", on=True)
    assert await state_of(api, "light.kitchen") == "off"

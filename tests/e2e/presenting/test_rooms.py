"""Origins, other rooms, personal content and users' permissions."""

import json

import pytest

from script.harness import ApiError, until
from script.harness.log import complete_log
from tests.support.observing import stack_of
from tests.support.showing import show_message

SECRET = "Dentist at nine"
TEXT = {"type": "text", "text": SECRET}


async def set_policy(api, display, **policy):
    flow = await api.options_flow(display.entry_id)
    return await flow.submit(**policy)


async def refusal(call):
    with pytest.raises(ApiError) as caught:
        await call
    return caught.value


async def test_an_origin_stays_in_its_room(api, socket_display):
    kitchen = await socket_display("Fridge", "kitchen")
    hall = await socket_display("Mirror", "hall")

    result = await api.call("display.show", {"message": "Hi", "origin": "light.kitchen"})
    assert [(one["name"], one["status"]) for one in result["displays"]] == [("Fridge", "displayed")]

    await kitchen.close()
    for origin, room in [("light.kitchen", "Kitchen"), ("light.living_room", "Living room")]:
        await until(lambda: is_offline(api, kitchen))
        error = await refusal(api.call("display.show", {"message": "Hi", "origin": origin}))
        assert room in str(error)
    assert hall.received("show") == []


async def is_offline(api, display):
    return not (await api.call("display.list", target=display.target))["displays"][0]["connected"]


@pytest.mark.parametrize("origin", ["", None, "light.nowhere"])
async def test_an_origin_that_is_not_there_lifts_no_rule(api, socket_display, origin):
    display = await socket_display("Fridge", "kitchen")
    data = {"message": "Hi", "origin": origin}
    assert "origin" in str(await refusal(api.call("display.show", data, target=display.target)))


async def test_another_room_needs_the_request_and_the_permission(api, socket_display):
    hall = await socket_display("Mirror", "hall")
    data = {"message": "Hi", "origin": "light.kitchen", "presentation_id": "p"}

    def show(**more):
        return api.call("display.show", data | more, target=hall.target)

    assert "cross_room" in str(await refusal(show()))
    assert "options of Mirror" in str(await refusal(show(cross_room=True)))
    assert hall.received("show") == []

    await set_policy(api, hall, accept_other_rooms=True)
    assert "cross_room" in str(await refusal(show()))
    assert (await show(cross_room=True))["status"] == "displayed"

    await set_policy(api, hall, accept_other_rooms=False)
    assert (await hall.receive("close"))["presentation_id"] == "p"


async def test_a_policy_belongs_to_the_area(api, socket_display):
    first, second = [await socket_display(name, "bedroom") for name in "AB"]
    shared = await socket_display("C", "kitchen")
    loose = await socket_display("D")
    await set_policy(api, first, shared_space=False)
    assert (await set_policy(api, loose, shared_space=False))["errors"] == {"base": "no_area"}

    target = {"device_id": [one.device_id for one in (first, second, shared, loose)]}
    result = await api.call("display.show", {"message": SECRET, "personal": True}, target=target)

    reasons = {one["name"]: one.get("reason") for one in result["displays"]}
    assert reasons == {"A": None, "B": None, "C": "shared_space", "D": "shared_space"}
    assert SECRET not in json.dumps(shared.messages + loose.messages)


@pytest.mark.parametrize("change", ["policy", "move", "area removed"])
async def test_personal_content_closes_when_its_room_becomes_shared(api, browser_display, change):
    display = await browser_display("Desk", "bedroom")
    await set_policy(api, display, shared_space=False)
    await api.call("display.show", {"message": SECRET, "personal": True}, target=display.target)
    await display.page.get_by_text(SECRET).wait_for()

    if change == "policy":
        await set_policy(api, display, shared_space=True)
    elif change == "move":
        await api.ws("config/device_registry/update", device_id=display.device_id, area_id="hall")
    else:
        await api.ws("config/area_registry/delete", area_id="bedroom")

    await display.page.locator(".idle").wait_for()
    assert SECRET not in await display.page.content()


async def test_queued_personal_content_does_not_follow_a_display_to_a_shared_room(
    api, socket_display, open_socket
):
    display = await socket_display("Desk", "bedroom")
    await set_policy(api, display, shared_space=False)
    await display.close()
    data = {"message": SECRET, "personal": True, "queue": True}
    assert (await api.call("display.show", data, target=display.target))["status"] == "queued"
    await api.ws("config/device_registry/update", device_id=display.device_id, area_id="hall")

    returned = await open_socket()
    await returned.hello(token=display.token)
    await returned.receive("ready")
    await api.call("display.show", {"message": "Next", "priority": "low"}, target=display.target)
    assert SECRET not in json.dumps(returned.messages)


async def test_an_update_of_personal_content_is_personal_everywhere(api, socket_display):
    desk, fridge = (
        await socket_display("Desk", "bedroom"),
        await socket_display("Fridge", "kitchen"),
    )
    await set_policy(api, desk, shared_space=False)
    data = {"presentation_id": "p", "message": "Hi"}
    await api.call("display.show", data | {"personal": True}, target=desk.target)
    await api.call("display.show", data, target=fridge.target)

    result = await api.call("display.update", {"presentation_id": "p", "document": TEXT})

    assert [one.get("reason") for one in result["displays"]] == [None, "shared_space"]
    assert SECRET not in json.dumps(fridge.messages)


async def test_personal_content_is_in_no_state_log_or_diagnostics(ha, api, socket_display):
    display = await socket_display("Desk", "bedroom")
    await set_policy(api, display, shared_space=False)
    events = await api.subscribe("display.interaction")
    button = {"type": "button", "label": SECRET, "action": SECRET, "value": SECRET}
    data = {"presentation_id": SECRET, "personal": True}
    await api.call("display.show", data | {"document": button}, target=display.target)
    await display.press(SECRET, SECRET, SECRET)
    await until(lambda: events)
    mistake = {"type": "progress", "value": SECRET}
    error = await refusal(
        api.call("display.show", data | {"document": mistake}, target=display.target)
    )

    diagnostics = await api.rest("GET", f"/api/diagnostics/config_entry/{display.entry_id}")
    assert SECRET not in json.dumps([await api.ws("get_states"), diagnostics, str(error), ha.log])


@pytest.mark.allow_problems("Unauthorized")
async def test_a_read_only_user_can_look_but_not_touch(api, socket_display):
    display = await socket_display()
    await api.call("display.show", {"presentation_id": "p", "message": "Hi"}, target=display.target)
    reader = await api.create_user("system-read-only")

    for action, data in [
        ("display.show", {"message": SECRET, **display.target}),
        ("display.show", {"message": SECRET, "origin": display.device_id}),
        ("justai_display.update", {"presentation_id": "p", "document": TEXT}),
        ("display.close", {"presentation_id": "p"}),
        ("justai_display.reload", {}),
    ]:
        assert "Unauthorized" in str(await refusal(reader.call(action, data, response=False)))
    assert [message["type"] for message in display.messages[4:]] == ["show"]
    assert len((await reader.call("display.list"))["displays"]) == 1

    member = await api.create_user("system-users")
    result = await member.call("display.show", {"message": "Hi"}, target=display.target)
    assert result["status"] == "displayed"


@pytest.mark.parametrize("template", ["{{ '' }}", "{{ none }}", "{{ ' ' }}"])
async def test_a_personal_that_came_out_empty_is_refused(api, socket_display, template):
    display = await socket_display("Fridge", "kitchen")
    data = {"message": SECRET, "personal": template}

    with pytest.raises(ApiError, match="personal"):
        await api.run_script({"action": "display.show", "target": display.target, "data": data})

    assert display.received("show") == []


async def test_a_form_left_open_does_not_give_its_policy_to_another_room(api, socket_display):
    display = await socket_display("Tablet", "bedroom")
    form = await api.options_flow(display.entry_id)
    await api.ws("config/device_registry/update", device_id=display.device_id, area_id="kitchen")

    step = await form.submit(shared_space=False)

    assert step["errors"] == {"base": "moved"}
    assert step["description_placeholders"]["room"] == "Kitchen"
    assert (await form.submit())["type"] == "create_entry"
    assert (await show_message(api, display, personal=True))["reason"] == "shared_space"


@pytest.mark.parametrize("meanwhile", ["moved", "made shared"])
async def test_a_form_left_open_does_not_bring_an_old_policy_back(api, socket_display, meanwhile):
    display = await socket_display("Tablet", "bedroom")
    await set_policy(api, display, shared_space=False)
    form = await api.options_flow(display.entry_id)
    if meanwhile == "moved":
        await api.ws("config/device_registry/update", device_id=display.device_id, area_id="hall")
    else:
        await set_policy(api, display, shared_space=True)

    await form.submit(shared_space=False, appearance={"theme": "light"})

    assert (await show_message(api, display, personal=True))["reason"] == "shared_space"


async def test_a_form_left_open_does_not_bring_an_old_theme_back(api, socket_display):
    display = await socket_display()
    older, newer = [await api.options_flow(display.entry_id) for _ in range(2)]
    await newer.submit(appearance={"theme": "light"})

    await older.submit(appearance={"theme": "dark", "night": True})

    fields = (await api.options_flow(display.entry_id)).step["data_schema"]
    (saved,) = (one["default"] for one in fields if one["name"] == "appearance")
    assert (saved["theme"], saved["night"]) == ("light", True)


async def test_only_admins_and_its_author_learn_a_personal_id(api, socket_display):
    display = await socket_display("Desk", "bedroom")
    await set_policy(api, display, shared_space=False)
    author, other = await api.create_user("system-users"), await api.create_user("system-users")
    await show_message(author, display, presentation_id=SECRET, personal=True)

    told = [await stack_of(one, display) for one in (api, author, other, await api.create_user())]

    assert [one[0][0] for one in told] == [SECRET, SECRET, "personal", "personal"]
    assert await other.call("display.close", target=display.target) == {"closed": ["personal"]}


@pytest.mark.parametrize("fields", [{}, {"personal": True, "presentation_id": f"{SECRET} 2"}])
async def test_a_late_update_does_not_log_a_personal_id(ha, api, socket_display, fields):
    display = await socket_display("Desk", "bedroom")
    await set_policy(api, display, shared_space=False)
    await show_message(api, display, presentation_id=SECRET, personal=True)
    await api.call("display.close", target=display.target)
    data = {"presentation_id": SECRET, "message": "Moved to ten"} | fields

    error = await refusal(api.run_script({"action": "display.update", "data": data}))

    assert "No presentation" in str(error)
    assert SECRET not in await complete_log(ha)


async def test_content_goes_when_its_author_loses_the_right_to_it(api, socket_display):
    display = await socket_display()
    author = await api.create_user("system-users")
    closed = await api.subscribe("display.closed")
    await show_message(author, display)

    await api.ws("config/auth/delete", user_id=(await author.ws("auth/current_user"))["id"])

    assert (await until(lambda: closed))[0]["data"]["reason"] == "not_allowed"

"""`visibility`, `attribute`, and the live templates of a saved screen."""

from playwright.async_api import expect
import pytest

from script.harness import ApiError, until
from tests.support.laying_out import control
from tests.support.observing import expect_text
from tests.support.operating import operate
from tests.support.showing import first_node, show
from tests.support.using import choose, reload, stack_becomes

DOOR = "input_boolean.front_door"
IS_OPEN = {"condition": "state", "entity_id": DOOR, "state": "on"}
ALWAYS = {"type": "text", "text": "Always"}
SECRET = {"type": "button", "label": "Secret", "action": "secret"}


async def move_door(api, action):
    await api.call(f"input_boolean.turn_{action}", {"entity_id": DOOR}, response=False)


async def set_note(api, value):
    await api.call(
        "input_text.set_value", {"entity_id": "input_text.note", "value": value}, response=False
    )


async def save_screen(api, display, document):
    await choose(api, display, idle_screen={"idle": "document", "idle_document": document})


@pytest.mark.parametrize(
    "condition",
    [
        IS_OPEN,
        [{"not": [IS_OPEN | {"state": "off"}]}, {"condition": "time", "after": "00:00:00"}],
        f"{{{{ is_state('{DOOR}', 'on') }}}}",
    ],
    ids=["state", "nested", "template"],
)
async def test_what_is_hidden_is_not_sent_and_cannot_be_pressed(api, socket_display, condition):
    display = await socket_display()
    hidden = {
        "type": "row",
        "visibility": condition,
        "children": [SECRET, control("light.kitchen")],
    }
    await show(api, display, [ALWAYS, hidden])

    async def works():
        switched = await operate(display, "power", False, key="1.1")
        return [await display.press("shown", "secret"), switched["accepted"]]

    assert "Secret" not in str(display.messages)
    assert await works() == [False, False]
    await move_door(api, "on")
    await until(lambda: "'control'" in str(display.received("patch")))
    assert await works() == [True, True]
    await move_door(api, "off")
    await until(lambda: len(display.received("patch")[-1].get("document", ())) == 1)
    assert await works() == [False, False]


async def test_conditions_outlast_a_reload_and_leave_no_empty_frame(api, browser_display):
    display = await browser_display()
    card = {"type": "card", "children": [SECRET | {"visibility": [IS_OPEN]}]}
    result = await show(api, display, card)
    assert result["warnings"] == ["document: all of it is hidden by its visibility"]
    await expect_text(display.page, "Nothing to show")

    await reload(api, display)
    await stack_becomes(api, display, ("shown", "displayed"))
    await move_door(api, "on")

    await expect(display.page.locator(".card")).to_have_text("Secret")


async def test_an_automation_fixes_a_template_condition_unless_it_is_raw(api, socket_display):
    display = await socket_display()
    template = f"{{{{ is_state('{DOOR}', 'off') }}}}"
    document = [
        ALWAYS | {"visibility": [template]},
        SECRET | {"visibility": [f"{{% raw %}}{template}{{% endraw %}}"]},
    ]
    await api.run_script(
        {"action": "display.show", "target": display.target, "data": {"document": document}}
    )

    await move_door(api, "on")

    assert [one["type"] for one in (await display.receive("patch"))["document"]] == ["text"]


async def test_a_condition_that_cannot_be_judged_hides_and_warns(api, socket_display):
    above = {"condition": "numeric_state", "entity_id": "input_text.note", "above": 3}

    result = await show(api, await socket_display(), [ALWAYS, SECRET | {"visibility": above}])

    assert [one.partition(" fails")[0] for one in result["warnings"]] == [
        "document[1]: hidden, because its condition"
    ]


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ({"condition": "state", "entity": DOOR, "state": "on"}, "no valid condition"),
        ({"condition": "no_such_kind"}, "no valid condition"),
        ("sometimes", "no valid condition"),
        (IS_OPEN | {"entity_id": "sensor.typo"}, "no entity sensor.typo"),
        ([IS_OPEN] * 100, "4000"),
    ],
)
async def test_mistakes_in_conditions_are_named(api, socket_display, condition, message):
    with pytest.raises(ApiError, match=f"document.visibility.*{message}"):
        await show(api, await socket_display(), ALWAYS | {"visibility": condition})


async def test_conditions_are_for_admins(api, socket_display):
    display, admin = await socket_display(), await api.create_user("system-admin")
    document = [ALWAYS, SECRET | {"visibility": IS_OPEN}]
    with pytest.raises(ApiError, match="only an admin"):
        await show(await api.create_user("system-users"), display, document)

    await show(admin, display, document)
    user_id = (await admin.ws("auth/current_user"))["id"]
    await api.ws("config/auth/update", user_id=user_id, group_ids=["system-users"])

    await stack_becomes(api, display)


async def test_templates_in_a_saved_screen_are_live_and_their_results_are_data(
    api, browser_display
):
    display = await browser_display()
    note = "{{ states('input_text.note') }}"
    card = {"type": "card", "title": f"Note: {note}", "children": [{"type": "text", "text": note}]}
    plugin = {"type": "weather-card", "city": note, "temperature": "{{ 20 + 1 }}"}
    await save_screen(
        api,
        display,
        [
            card,
            plugin,
            {"type": "list", "items": "{{ [1, 2] }}"},
            {"type": "stat", "value": "{{ '%.2f' | format(3.5) }}"},
        ],
    )
    page = display.page
    await expect(page.locator(".card").first).to_have_text("Note: Back at sixBack at six")

    await set_note(api, "{{ 6 * 7 }} <b>")

    await expect(page.locator(".card .text").first).to_have_text("{{ 6 * 7 }} <b>")
    await expect(page.locator(".card").last).to_contain_text("{{ 6 * 7 }} <b>")
    await expect(page.locator(".list li")).to_have_text(["1", "2"])
    await expect(page.locator(".figure").last).to_have_text("3.50")
    await show(api, display, {"type": "text", "text": note})
    await expect_text(page, note)


async def test_a_template_that_fails_later_costs_only_its_tile(api, browser_display):
    display = await browser_display()
    await set_note(api, "5")
    number = "states('input_text.note')"
    document = [
        {"type": "text", "text": f"{{{{ {number} | int + 1 }}}}"},
        {"type": "progress", "value": f"{{{{ {number} }}}}"},
        {"type": "list", "items": f"{{{{ range({number} | int) | list }}}}"},
        ALWAYS,
    ]
    await save_screen(api, display, document)
    nodes = display.page.locator(".sheet > .node")
    await expect(nodes).to_have_text(["6", "5 %", "01234", "Always"])

    await set_note(api, "many")
    await expect(nodes).to_have_text(["–", "– %", "Unavailable", "Always"])

    await set_note(api, "2")
    await expect(nodes).to_have_text(["3", "2 %", "01", "Always"])


@pytest.mark.parametrize(
    ("document", "message"),
    [
        ({"type": "text", "text": "{{ 1 + }}"}, "document.text: the template fails"),
        ({"type": "progress", "value": "{{ 'many' }}"}, "document.value"),
        ({"type": "text", "txt": "{{ 1 }}"}, "document.txt"),
        (control("{{ 'light.kitchen' }}"), "cannot choose an entity"),
        ({"type": "stat", "entity_id": "sensor.typo", "label": "{{ 1 }}"}, "no entity sensor.typo"),
        (ALWAYS | {"visibility": [{"condition": "state"}]}, "no valid condition"),
    ],
)
async def test_mistakes_in_a_saved_screen_are_named(api, socket_display, document, message):
    flow = await api.options_flow((await socket_display()).entry_id)

    step = await flow.submit(idle_screen={"idle": "document", "idle_document": document})

    assert message in step["description_placeholders"]["problem"]


async def test_a_screen_follows_a_rename_and_is_the_clock_while_hidden(api, browser_display):
    display = await browser_display()
    is_on = {"condition": "state", "entity_id": "light.worktop", "state": "on"}
    await save_screen(
        api, display, {"type": "text", "text": "{{ states('light.worktop') }}", "visibility": is_on}
    )
    rename = {"entity_id": "light.worktop", "new_entity_id": "light.counter"}
    await api.ws("config/entity_registry/update", **rename)
    try:
        await expect(display.page.locator(".idle")).to_be_visible()

        async def is_switched_on():
            await api.call("light.turn_on", {"entity_id": "light.counter"}, response=False)
            return await display.page.locator(".full").count()

        await until(is_switched_on)
        await expect_text(display.page, "on")
    finally:
        await api.ws(
            "config/entity_registry/update",
            entity_id="light.counter",
            new_entity_id="light.worktop",
        )


async def test_attributes_have_home_assistants_names_words_and_units(api, socket_display):
    display = await socket_display(language="de")
    await api.call(
        "light.turn_on", {"entity_id": "light.ceiling", "brightness": 51}, response=False
    )
    odd = {"list": ["a", 1], "flag": True, "ratio": 1 / 3, "due": "2027-01-05", "code": "007"}
    await api.set_state("sensor.odd", 1, **odd)
    items = [
        {"entity_id": "climate.thermostat", "attribute": "current_temperature"},
        {"entity_id": "climate.thermostat", "attribute": "hvac_action"},
        {"entity_id": "light.ceiling", "attribute": "brightness"},
        {"entity_id": "weather.home", "attribute": "temperature"},
        *({"entity_id": "sensor.odd", "attribute": name} for name in [*odd, "ratoi"]),
    ]

    result = await show(api, display, {"type": "kv", "items": items})

    words = await api.ws("frontend/get_translations", language="de", category="entity_component")

    def said(domain, key):
        return words["resources"][f"component.{domain}.entity_component._.state_attributes.{key}"]

    sent = display.received("show")[-1]["document"][0]["items"]
    assert [(one["label"], one["value"], one.get("unit")) for one in sent] == [
        (said("climate", "current_temperature.name"), 21.4, "°C"),
        (said("climate", "hvac_action.name"), said("climate", "hvac_action.state.heating"), None),
        (said("light", "brightness.name"), 20, "%"),
        (said("weather", "temperature.name"), 16.4, "°C"),
        ("List", "a, 1", None),
        ("Flag", True, None),
        ("Ratio", 0.33, None),
        ("Due", {"moment": "2027-01-05"}, None),
        ("Code", "007", None),
        ("Ratoi", None, None),
    ]
    assert "Did you mean ratio?" in result["warnings"][0]


async def test_an_attribute_is_live_and_has_a_past(api, socket_display):
    display = await socket_display()
    for level in (10, 30):
        await api.set_state("cover.hatch", "open", current_position=level)
    subject = {"entity_id": "cover.hatch", "attribute": "current_position"}

    async def charted():
        node = await first_node(api, display, {"type": "chart", "hours": 0.01, "series": [subject]})
        return node if {10, 30} <= set(node["series"][0]["values"]) else None

    assert (await until(charted))["series"][0]["unit"] == "%"
    assert (await first_node(api, display, {"type": "progress", **subject}))["value"] == 30
    await api.set_state("cover.hatch", "open", current_position=55)
    await until(
        lambda: any(one["nodes"][0].get("value") == 55 for one in display.received("patch"))
    )

    unrecorded = {"entity_id": "light.ceiling", "attribute": "brightness"}
    result = await show(api, display, {"type": "chart", "series": [unrecorded]})
    assert "recorder excludes brightness of light.ceiling" in result["warnings"][0]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"entity_id": "camera.front_door", "attribute": "access_token"}, "holds a key"),
        ({"entity_id": "camera.front_door", "attribute": "entity_picture"}, "holds a key"),
        ({"value": 1, "attribute": "level"}, "entity_id"),
    ],
)
async def test_attributes_that_are_refused(api, socket_display, fields, message):
    with pytest.raises(ApiError, match=message):
        await show(api, await socket_display(), {"type": "stat", **fields})

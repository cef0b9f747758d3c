"""What the panel asks of the server about settings and saved screens."""

import json

import pytest

from script.harness import DOMAIN, ApiError, SocketDisplay, until
from tests.support.using import change

HELLO = "# Mine\n- {type: text, text: 19:30}\n- {type: control, entity_id: light.worktop}"


def save(api, name, text=HELLO, **fields):
    return api.ws(f"{DOMAIN}/screens/save", name=name, yaml=text, **fields)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"night": True, "night_start": "07:00:00"}, "same time"),
        ({"idle": "screen"}, "Choose a saved screen"),
        ({"idle": "room", "rest": "photos", "photo_folder": "nowhere"}, "no photo"),
        ({"cameras": [f"camera.n{n}" for n in range(5)]}, "room for 4"),
        ({"cameras": ["light.kitchen"]}, "cameras"),
        ({"pin": "12a4"}, "4 to 12 digits"),
        ({"pin_hash": "mine"}, "pin_hash"),
        ({"rest_seconds": 0}, "rest_seconds"),
    ],
)
async def test_a_mistake_is_named_and_changes_nothing(api, socket_display, changes, words):
    display = await socket_display()

    with pytest.raises(ApiError, match=words):
        await change(api, display, theme="light", **changes)

    assert (await change(api, display))["own"] == []


async def test_the_pin_never_comes_back(api, socket_display):
    described = await change(api, await socket_display(), pin="2580", weather=None)

    assert described["settings"]["pin_hash"] is True
    assert "scrypt" not in str(described)


async def test_a_screen_needs_a_name_of_its_own_and_a_valid_text(api):
    screen = await save(api, " Hall  way ")
    refused = {"already a screen": ("hall WAY",), "a name": (" ",), "text": ("New", "type: txt")}
    try:
        for words, arguments in refused.items():
            with pytest.raises(ApiError, match=words):
                await save(api, *arguments)
        assert await save(api, "Hall way", screen=screen) == screen
    finally:
        await api.ws(f"{DOMAIN}/screens/delete", screen=screen)


async def test_a_display_that_is_removed_is_gone_from_its_page(api, socket_display):
    display = await socket_display()
    await change(api, display, idle="document", idle_document={"type": "text", "text": "19:30"})
    told = await api.follow(f"{DOMAIN}/display/subscribe", device_id=display.device_id)
    assert "'19:30'" in await api.ws(f"{DOMAIN}/display/as_yaml", device_id=display.device_id)

    await api.remove_entry(display.entry_id)

    await until(lambda: told[-1] is None)
    with pytest.raises(ApiError):
        await change(api, display, theme="light")


@pytest.mark.slow
async def test_a_screen_for_all_outlasts_a_rename_and_a_restart(private_ha):
    ha = await private_ha()
    api = ha.api
    first = await SocketDisplay.paired(ha, "First")
    screen = await save(api, "Hall")
    await change(api, first, idle="screen", screen=screen)
    await api.ws(
        f"{DOMAIN}/display/make_default", device_id=first.device_id, names=["idle", "screen"]
    )
    with pytest.raises(ApiError, match="default"):
        await api.ws(f"{DOMAIN}/screens/delete", screen=screen)
    await api.ws(
        "config/entity_registry/update", entity_id="light.worktop", new_entity_id="light.counter"
    )
    await first.close()
    own = ha.config_dir / "blueprints" / "automation" / DOMAIN / "doorbell.yaml"
    own.write_text(edited := own.read_text().replace("Doorbell on", "My bell on"))

    await ha.restart()

    second = await SocketDisplay.connect(ha)
    await second.hello(keeps_idle_screen=True)
    await (await api.config_flow()).submit(
        code=(await second.receive("pairing"))["code"], name="Second"
    )
    await until(lambda: "19:30" in json.dumps(second.messages))
    await second.close()
    screens = await api.follow(f"{DOMAIN}/screens/subscribe")
    (saved,) = (await until(lambda: screens))[-1]
    assert saved == {"id": screen, "name": "Hall", "yaml": HELLO.replace("worktop", "counter")}
    listed = await api.ws("blueprint/list", domain="automation")
    assert {f"{DOMAIN}/reminder.yaml", "homeassistant/motion_light.yaml"} <= listed.keys()
    assert own.read_text() == edited

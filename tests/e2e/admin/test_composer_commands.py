"""What the composer asks of the server."""

from contextlib import asynccontextmanager
import json

import pytest

from script.harness import DOMAIN, ApiError, until

PREVIEW = f"{DOMAIN}/composer/preview"
NESTED = "- type: card\n  children:\n    - type: stat\n      entity_id: sensor.nowhere"
ENDLESS = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"


@asynccontextmanager
async def previewing(ha, text, **fields):
    """Yield a preview's first event, on a socket that closes afterwards."""
    async with ha.session.ws_connect(f"{ha.url}/api/websocket") as socket:
        await socket.send_json({"type": "auth", "access_token": ha.api.tokens["access_token"]})
        while (await socket.receive_json())["type"] != "auth_ok":
            pass
        await socket.send_json({"id": 1, "type": PREVIEW, "yaml": text, **fields})
        assert (await socket.receive_json())["success"]
        yield (await socket.receive_json(timeout=15))["event"]


async def test_every_example_is_valid_in_this_house(ha):
    examples = await ha.api.ws(f"{DOMAIN}/composer/examples")

    assert "camera.front_door" in examples["doorbell"]
    assert "weather.home" in examples["dashboard"]
    for name, text in examples.items():
        async with previewing(ha, text) as event:
            assert event.get("warnings") == [], (name, event)


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (NESTED, 4, "document[0].children[0].entity_id"),
        ("", None, "document"),
        ("type: text\ntext: a: b", 2, "not valid YAML"),
        ("type: text\ntext: !include secrets.yaml", 2, "not valid YAML"),
        ("type: text\ntext: !!timestamp 2027-02-30", 1, "not valid YAML"),
        ("&self [*self]", 1, "aliases"),
        pytest.param("[" * 5000, 1, "too deeply", id="deep"),
        ("type: text\ntext: '{{ trigger.id }}'", 2, "document.text: the template fails"),
        ("type: text\ntext: '{{ 1 +'", 2, "document.text: the template fails"),
        pytest.param(f"type: text\ntext: '{ENDLESS}'", 2, "too long", marks=pytest.mark.slow),
    ],
)
async def test_a_problem_comes_with_its_place(ha, text, line, words):
    async with previewing(ha, text) as event:
        (problem,) = event["problems"]

    assert problem["line"] == line
    assert words in problem["message"]


async def test_problems_are_in_the_admins_language(ha):
    async with previewing(ha, "type: txt", language="de") as event:
        assert "Meintest du text?" in event["problems"][0]["message"]


@pytest.mark.allow_problems("mended")
async def test_a_mended_plugin_is_no_problem_any_more(ha, api):
    file = ha.config_dir / DOMAIN / "components" / "mended.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)

    async def load(name):
        template = {"type": name, "text": "Fine"}
        file.write_text(
            json.dumps({"description": "A", "schema": {"type": "object"}, "template": template})
        )
        await api.call(f"{DOMAIN}.reload", response=False)

    await load("txt")
    events = await api.follow(PREVIEW, yaml="type: mended")
    await until(lambda: events)
    await load("text")

    await until(lambda: "quoted" in events[-1])
    assert "problems" in events[0]
    file.unlink()
    await api.call(f"{DOMAIN}.reload", response=False)


async def test_a_picture_is_served_only_while_its_preview_is_open(ha):
    async def status_of(path):
        async with ha.session.get(ha.url + path) as response:
            return response.status

    async with previewing(ha, "{type: camera, entity_id: camera.front_door}") as event:
        path = event["nodes"][0]["src"]
        assert await status_of(path) == 200
        assert await status_of(path.replace("camera.front_door", "camera.other")) == 404

    async def is_gone():
        return await status_of(path) == 404

    await until(is_gone)


async def test_it_is_for_admins_only(api):
    user = await api.create_user("system-users")
    commands = {
        "composer/examples": {},
        "composer/preview": {"yaml": ""},
        "composer/send": {"yaml": "", "fields": {}},
        "displays/subscribe": {},
        "qr": {"text": "a"},
        **{f"display/{name}": {"device_id": "a"} for name in ("subscribe", "preview", "as_yaml")},
        **{
            f"display/{name}": {"device_id": "a", "names": []}
            for name in ("make_default", "inherit")
        },
        "display/change": {"device_id": "a", "changes": {}},
        "screens/subscribe": {},
        "screens/save": {"name": "a", "yaml": ""},
        "screens/delete": {"screen": "a"},
        "screens/import": {"view": {}},
    }

    for command, fields in commands.items():
        with pytest.raises(ApiError, match="Unauthorized"):
            await user.ws(f"{DOMAIN}/{command}", **fields)
    assert "justai-display" not in await user.ws("get_panels")
    assert (await api.ws("get_panels"))["justai-display"]["title"] == "Displays"

"""Components from the user's files and from other integrations."""

import json
import shutil

import pytest

from script.harness import ApiError, Configuration

GREETING = """\
description: A greeting
schema:
  required: [name]
  properties: {name: {type: string}}
template:
  type: text
  text: "Grüß dich, {{ name }}"
"""


@pytest.fixture
async def load(ha):
    folder = ha.config_dir / "justai_display" / "components"

    async def write_and_reload(files):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        for name, content in files.items():
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        await ha.api.call("justai_display.reload", response=False)
        issues = (await ha.api.ws("repairs/list_issues"))["issues"]
        details = (
            one["translation_placeholders"] for one in issues if one["domain"] == "justai_display"
        )
        return {one["file"].rpartition("/")[2]: one["problem"] for one in details}

    yield write_and_reload
    assert await write_and_reload({}) == {}


async def sent_for(api, display, document):
    await api.call("display.show", {"document": document}, target=display.target)
    return (await display.receive("show"))["document"]


async def test_the_shipped_example_repeats_over_a_list(api, browser_display):
    display = await browser_display()
    days = [{"day": "Mon", "high": 24}, {"day": "Tue", "high": "18.5"}]
    card = {"type": "weather-card", "city": "{{ 6 * 7 }}", "temperature": "21", "days": days}
    await api.call("display.show", {"document": card}, target=display.target)
    text = " ".join((await display.page.locator(".card").inner_text()).split())
    assert text == "{{ 6 * 7 }} 21 °C Mon 24 °C Tue 18.5 °C"


async def test_files_load_however_they_were_saved(api, socket_display, load):
    files = {
        "plain.yaml": GREETING,
        "marked.yaml": GREETING.encode("utf-8-sig"),
        "windows.yaml": GREETING.replace("\n", "\r\n"),
        "wide.yaml": GREETING.encode("utf-16"),
        "Short_Name.YML": GREETING,
    }
    assert await load(files | {"._plain.yaml": b"\0\5", "notes.txt": "{"}) == {}
    display = await socket_display()
    for file in files:
        sent = await sent_for(api, display, {"type": file.partition(".")[0], "name": "Ada"})
        assert sent == [{"type": "text", "key": "0", "text": "Grüß dich, Ada"}]


async def test_a_broken_file_raises_a_repair_and_the_others_keep_working(api, socket_display, load):
    looping = "description: x\nschema: {}\ntemplate: {type: %s}"
    broken = {
        "typo.yaml": (GREETING.replace("text: ", "txt: "), "template.txt"),
        "syntax.yaml": (GREETING + "  [", "line 8"),
        "unquoted.yaml": (GREETING.replace('"Grüß dich, {{ name }}"', "{{ name }}"), "line 7"),
        "latin.yaml": (GREETING.encode("latin-1"), "UTF-8"),
        "empty.yaml": ("", "description, schema, template"),
        "text.yaml": (GREETING, "already in use"),
        "good.yml": (GREETING, "already in use"),
        "ping.yaml": (looping % "pong", "cycle"),
        "pong.yaml": (looping % "ping", "cycle"),
    }
    repairs = await load({"good.yaml": GREETING} | {name: one[0] for name, one in broken.items()})

    assert repairs.keys() == broken.keys()
    assert {name: text for name, text in repairs.items() if broken[name][1] not in text} == {}
    display = await socket_display()
    assert await sent_for(api, display, {"type": "good", "name": "Ada"})
    with pytest.raises(ApiError, match=r"document\.name"):
        await sent_for(api, display, {"type": "good"})


OTHER_INTEGRATION = """
from custom_components.justai_display import async_register_component

async def async_setup(hass, config):
    remove = await async_register_component(
        hass,
        "parcel",
        description="A parcel on its way",
        schema={"properties": {"carrier": {"type": "string"}}},
        template={"type": "heading", "text": "With {{ carrier }}"},
    )
    async def forget(call):
        remove()
    hass.services.async_register("parcels", "forget", forget)
    return True
"""


async def test_another_integration_registers_a_component(private_ha, browser, tmp_path):
    folder = tmp_path / "parcels"
    folder.mkdir()
    (folder / "__init__.py").write_text(OTHER_INTEGRATION)
    manifest = {"domain": "parcels", "name": "Parcels", "version": "1.0.0"}
    (folder / "manifest.json").write_text(
        json.dumps(manifest | {"dependencies": ["justai_display"]})
    )
    ha = await private_ha(
        yaml="parcels:", custom_components=[*Configuration().custom_components, folder]
    )
    display = await browser.pair_display(ha)
    data = {"document": {"type": "parcel", "carrier": "the post"}}

    await ha.api.call("justai_display.reload", response=False)
    await ha.api.call("display.show", data, target=display.target)
    assert await display.page.locator(".presentation").inner_text() == "With the post"

    await ha.api.call("parcels.forget", response=False)
    with pytest.raises(ApiError, match="no component parcel"):
        await ha.api.call("display.show", data, target=display.target)


@pytest.mark.allow_problems("shows its clock instead")
async def test_an_idle_document_whose_plugin_is_gone_gives_way_to_the_clock(ha, browser_display):
    file = ha.config_dir / "justai_display" / "components" / "motto.yaml"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("{description: A motto, schema: {}, template: {type: text, text: Onward}}")
    await ha.api.call("justai_display.reload", response=False)
    display = await browser_display()
    flow = await ha.api.options_flow(display.entry_id)
    await flow.submit(idle_screen={"idle": "document", "idle_document": {"type": "motto"}})
    await display.page.get_by_text("Onward").wait_for()

    file.unlink()
    await ha.api.call("justai_display.reload", response=False)

    await display.page.locator(".idle").wait_for()
    assert await display.page.get_by_text("Onward").count() == 0


async def test_using_a_broken_component_points_to_its_repair(api, socket_display, load):
    display = await socket_display()
    repairs = await load({"greeting.yaml": f"{GREETING}  size: huge\n"})

    with pytest.raises(ApiError, match=r"greeting cannot be loaded.*Repairs"):
        await sent_for(api, display, {"type": "greeting", "name": "you"})

    assert repairs["greeting.yaml"].startswith("template.size: huge is not one of")
    assert "Did you mean" not in repairs["greeting.yaml"]

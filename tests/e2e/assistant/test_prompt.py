"""The prompt and the tools, as a model receives them."""

import re

from custom_components.justai_display.components.registry import CATALOG
from script.harness import until
from tests.e2e.assistant.conftest import PLUGINS
from tests.support.observing import listed
from tests.support.showing import show_message
from tests.support.using import choose

# GPT-2's tokenizer needs a token for every 3.4 characters of it.
MOST_CHARACTERS = 900 * 3.3


async def prompt_of(satellite):
    await satellite.say("Good morning")
    system = satellite.model.requests[-1]["messages"][0]["content"]
    found = re.search(r"## Displays\n.*?\nDisplay Good luck[^\n]*", system, re.DOTALL)
    return found and found[0]


def types_in(prompt):
    return set(re.findall(r"^([a-z][\w-]*): ", prompt, re.MULTILINE))


async def test_with_no_display_there_is_no_prompt_and_no_tool(satellite, model):
    await satellite.say("Good morning")

    assert model.requests[-1]["tools"]
    assert "justai_display" not in str(model.requests[-1])


async def test_it_describes_the_catalog_and_the_plugins_briefly(satellite, fridge):
    prompt = await prompt_of(satellite)
    print(prompt)  # noqa: T201 - to count its tokens, run this test with -s.

    assert types_in(prompt) == {*CATALOG, *PLUGINS, "weather-card"}
    assert "weather-card: city,temperature:number,days?:[{day,high:number}]." in prompt
    assert "Set personal to true" in prompt
    built_in = [line for line in prompt.splitlines() if line.partition(":")[0] not in PLUGINS]
    assert len("\n".join(built_in)) < MOST_CHARACTERS


async def test_it_is_cut_to_the_displays_of_the_room(satellite, socket_display):
    await socket_display("TV", "living_room")
    await socket_display("Label", "kitchen", capabilities=["display.text"])

    types = types_in(await prompt_of(satellite))

    assert types >= {"text", "heading", "markdown"}
    assert not types & {"camera", "image", "button", "chart", "poster", "opener"}


async def test_it_names_only_the_rooms_that_accept_others(api, satellite, fridge, socket_display):
    await socket_display("Bedside", "bedroom")
    await choose(api, await socket_display("TV", "living_room"), accept_other_rooms=True)

    prompt = await prompt_of(satellite)

    assert "Living room" in prompt
    assert "Bedroom" not in prompt


async def test_it_is_the_same_whatever_happens_between_turns(api, satellite, model, fridge):
    first = await prompt_of(satellite), model.requests[-1]["tools"]
    await show_message(api, fridge)
    await api.set_state("sensor.bedroom_temperature", 30)
    await fridge.close()

    async def is_offline():
        return not (await listed(api, fridge))["connected"]

    await until(is_offline)

    assert first[0]
    assert (await prompt_of(satellite), model.requests[-1]["tools"]) == first

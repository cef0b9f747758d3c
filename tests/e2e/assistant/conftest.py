"""The demo house with a satellite in the kitchen, a scripted model and the MCP server."""

from pathlib import Path

import pytest

from script.harness import DOMAIN, INTEGRATION, Configuration, HomeAssistant, SocketDisplay, until
from script.harness.baseline import Baseline
from tests.e2e.conftest import SharedHomeAssistant
from tests.support.fakes import voice_house
from tests.support.fakes.scripted_model import ScriptedModel
from tests.support.fakes.voice_house import Satellite, add_agent, add_entry, expose
from tests.support.using import choose

CONVERTERS = Path(voice_house.__file__).with_name("schema_converters")
PLUGINS = {
    "power-card": "{type: stat, entity_id: sensor.power}",
    "any-stat": "{type: stat, entity_id: '{{ of }}'}",
    "poster": "{type: image, url: '{{ of }}'}",
    "opener": "{type: button, label: Open, action: open_door}",
}
DEFAULT_SETTINGS = {"sentences": True, "image_hosts": [], "cloud_engines": [], "local_engines": []}


@pytest.fixture(scope="session")
async def shared_model():
    async with ScriptedModel().serving() as model:
        yield model


@pytest.fixture(scope="session")
async def shared_ha(shared_model):
    files = voice_house.satellite_integrations() | {
        f"justai_display/components/{name}.yaml": (
            f"description: The {name} plugin\ntemplate: {template}\n"
            "schema: {type: object, properties: {of: {type: string}}}\n"
        )
        for name, template in PLUGINS.items()
    }
    configuration = Configuration(
        yaml="schema_converters:", files=files, custom_components=(INTEGRATION, CONVERTERS)
    )
    async with HomeAssistant(configuration) as ha:
        api = ha.api
        for domain, name in zip(voice_house.IOT_CLASSES, ("Puck", "Cloudy", "Vague"), strict=True):
            await add_entry(api, domain, name=name)
        await add_entry(api, "mcp_server")
        ollama = await add_entry(api, "ollama", url=shared_model.url)
        await add_agent(api, ollama, "Model", "scripted")
        await add_agent(api, ollama, "Relayed", "scripted:cloud")
        await add_agent(api, ollama, "Small", "scripted", DOMAIN)
        await api.ws("assist_pipeline/pipeline/create", **voice_house.pipeline())

        async def is_offered():
            return "Spoken" in (await api.state("select.puck"))["attributes"]["options"]

        await until(is_offered)
        choice = {"entity_id": "select.puck", "option": "Spoken"}
        await api.call("select.select_option", choice, response=False)
        yield SharedHomeAssistant(ha, await Baseline.take(api))


@pytest.fixture
def model(shared_model):
    shared_model.reset()
    return shared_model


@pytest.fixture
async def satellite(api, model):
    """In the kitchen. The camera is exposed to it, and sensor.power is not."""
    entity_id = "assist_satellite.puck"
    device_id = (await api.ws("config/entity_registry/get", entity_id=entity_id))["device_id"]
    pipelines = (await api.ws("assist_pipeline/pipeline/list"))["pipelines"]
    spoken = next(one["id"] for one in pipelines if one["name"] == "Spoken")
    satellite = Satellite(api, model, device_id, entity_id, spoken)
    await satellite.move_to("kitchen")
    await satellite.use()
    await expose(api, "camera.front_door", "weather.home", "sensor.bedroom_temperature")
    await expose(api, "sensor.power", "image.picture_of_the_day", exposed=False)
    yield satellite
    model.may_answer.set()
    await satellite.finish()


@pytest.fixture
async def fridge(satellite, socket_display):
    """A display in the satellite's room."""
    return await socket_display("Fridge", "kitchen")


@pytest.fixture
async def settings(ha):
    """`await settings(display, **values)`. They hold for the house, so they are put back."""

    async def change(display, **values):
        await choose(ha.api, display, assistant=DEFAULT_SETTINGS | values)

    yield change
    spare = await SocketDisplay.connect(ha)
    await spare.hello()
    await change(await spare.pair("Spare"))
    await spare.close()

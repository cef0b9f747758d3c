"""The built-in sentences, spoken to a satellite whose agent is a model."""

from playwright.async_api import expect
import pytest

from script.harness import until
from tests.support.fakes.scripted_model import FALLBACK
from tests.support.fakes.voice_house import expose, until_taken
from tests.support.observing import listed, note_pictures_at_each_ack, stack_of
from tests.support.operating import offers_in, operate
from tests.support.showing import show_message
from tests.support.using import becomes, change, choose

SERVED = {
    "en": {
        "Show the weather.": "weather",
        "Show me the front door": "camera",
        "Please show the front door camera on the screen": "camera",
        "Show me the bedroom temperature!": "stat",
        "Show the history of the bedroom temperature": "chart",
        "Show the bedroom temperature history": "chart",
    },
    "de": {
        "Zeig das Wetter": "weather",
        "Zeig mir die Haustür": "camera",
        "Zeige die Kamera an der Haustür an": "camera",
        "Zeig die Haustürkamera": "camera",
        "Zeig mir die Schlafzimmertemperatur": "stat",
        "Zeig den Verlauf der Schlafzimmertemperatur": "chart",
    },
    "it": {
        "Mostra il meteo": "weather",
        "Mostrami l'ingresso": "camera",
        "Mostrami l’ingresso": "camera",
        "Mostra la telecamera dell’ingresso": "camera",
        "Fammi vedere la temperatura in camera": "stat",
        "Mostra lo storico della temperatura in camera": "chart",
    },
}
# The sentence that clears, then the answers for shown, cleared and offline.
WORDS = {
    "en": ("Clear the screen", "on the screen", "is clear", "not connected"),
    "de": ("Leere den Bildschirm", "auf dem Bildschirm", "ist leer", "nicht verbunden"),
    "it": ("Pulisci lo schermo", "sullo schermo", "è libero", "non è connesso"),
}


async def rename(api, entity_id, **changes):
    await api.ws("config/entity_registry/update", entity_id=entity_id, **changes)


@pytest.fixture(autouse=True)
async def names(api, fridge):
    await rename(api, "camera.front_door", aliases=[None, "Haustür", "ingresso"])
    aliases = [None, "Schlafzimmertemperatur", "temperatura in camera"]
    await rename(api, "sensor.bedroom_temperature", name=None, aliases=aliases)
    await until_taken(api, "Show the Schlafzimmertemperatur")
    await until_taken(api, "Show the power", taken=False)


@pytest.mark.parametrize("language", SERVED)
async def test_they_show_clear_and_say_why_not(api, satellite, model, fridge, language):
    clear, shown, cleared, offline = WORDS[language]
    await satellite.use(language=language)

    for text, component in SERVED[language].items():
        assert shown in await satellite.say(text), text
        assert (await fridge.receive("show"))["document"][-1]["type"] == component, text
    assert cleared in await satellite.say(clear)
    assert await stack_of(api, fridge) == []

    await fridge.close()

    async def is_offline():
        return not (await listed(api, fridge))["connected"]

    await until(is_offline)
    assert offline in await satellite.say(next(iter(SERVED[language])))
    assert model.requests == []


async def test_the_front_door_appears_in_a_browser(satellite, fridge, browser_display):
    hall = await browser_display("Panel", "hall")
    await satellite.move_to("hall")
    await satellite.use(agent="conversation.home_assistant")
    # Asking afterwards could catch the still just as the video takes its place.
    await note_pictures_at_each_ack(hall.page)

    assert await satellite.say("Show me the front door") == "It is on the screen."

    assert await hall.page.evaluate("widths") == [960]
    assert fridge.received("show") == []


async def test_they_do_not_claim_what_did_not_happen(api, satellite, fridge):
    await show_message(api, fridge, "Smoke", priority="high")
    assert "more important" in await satellite.say("Show the weather")

    await satellite.move_to("bedroom")
    assert await satellite.say("Show the weather") == "There is no display in Bedroom."
    assert await satellite.say("Clear the screen") == "There is no display in Bedroom."

    guest = await api.create_user("system-read-only")
    await satellite.move_to("kitchen")
    for text in ("Show the weather", "Clear the screen"):
        answer = await guest.ws("conversation/process", text=text, device_id=satellite.device_id)
        assert answer["response"]["speech"]["plain"]["speech"] == "That is not allowed."
    assert len(fridge.received("show")) == 1


async def test_other_sentences_go_on_to_the_agent(api, satellite, fridge):
    await api.set_state("scene.movie", "unknown", friendly_name="Movie")
    await api.set_state("sensor.odd", 1, friendly_name="Odd (a|b) [c] {d} <e>; 50%")
    await expose(api, "scene.movie", "sensor.odd")
    await until_taken(api, "Show odd a b c d e 50")

    for text in (
        "Show me a recipe for pasta",
        "Show me the power",
        "Show me the movie",
        "Show the weather in Paris",
        "Show the garden camera",
        "Show the bedroom temperature camera",
        "Show the history of Rome",
        "Show the history of the Haustür",
        "Show me the",
        "Clear the shopping list",
        "Zeig mir die Nachrichten",
        "Mostrami una ricetta",
    ):
        assert await satellite.say(text) == FALLBACK, text
    assert fridge.received("show") == []


async def test_they_follow_names_and_exposure(api, satellite):
    await rename(api, "sensor.bedroom_temperature", name="Nursery", aliases=[None])
    await expose(api, "sensor.power")
    await expose(api, "weather.home", exposed=False)

    await until_taken(api, "Show the weather", taken=False)

    assert await satellite.say("Show the nursery") == "It is on the screen."
    assert await satellite.say("Show the power") == "It is on the screen."
    assert await satellite.say("Show the Schlafzimmertemperatur") == FALLBACK


async def test_they_can_be_switched_off(api, satellite, fridge, settings):
    await settings(fridge, sentences=False)
    await until_taken(api, "Clear the screen", taken=False)
    assert await satellite.say("Show the weather") == FALLBACK

    await settings(fridge, sentences=True)
    await until_taken(api, "Clear the screen")

    await api.remove_entry(fridge.entry_id)
    await until_taken(api, "Clear the screen", taken=False)


async def test_a_device_comes_as_its_control_and_a_lock_without_its_keys(api, satellite, fridge):
    await expose(api, "lock.back_door", "light.ceiling")
    await until_taken(api, "Show the back door")
    await choose(api, fridge, guard={"pin": "2580"})

    await satellite.say("Show me the ceiling")
    shown = await fridge.receive("show")
    assert await operate(fridge, "power", True, presentation_id=shown["presentation_id"]) == {
        "accepted": True
    }

    await satellite.say("Show me the back door")
    shown = await fridge.receive("show")
    (lock,) = shown["document"]
    assert (lock["state"], offers_in(lock)) == ([{"value": "Locked"}], {})
    answer = await operate(fridge, "unlock", code="2580", presentation_id=shown["presentation_id"])
    assert answer == {"accepted": False}


async def test_they_know_rooms_lists_calendars_and_what_plays(api, satellite, fridge):
    await expose(api, "calendar.family")
    await choose(api, fridge, shared_space=False)
    await until_taken(api, "Show my calendar")

    for text, component in {
        "Can you show me the temperature in the bedroom?": "stat",
        "Show my calendar": "calendar",
        "Zeig mir die Einkaufsliste": "todo",
        "Show the controls": "grid",
    }.items():
        assert await satellite.say(text) == "It is on the screen.", text
        assert (await fridge.receive("show"))["document"][0]["type"] == component, text
    assert "nothing like that" in await satellite.say("Show the bedroom temperature in the hall")
    assert "no display in Hall" in await satellite.say("Show the weather on the hall display")

    player = {"entity_id": "media_player.kitchen_speaker"}
    await api.call("media_player.media_play", player, response=False)
    title = (await api.state(player["entity_id"]))["attributes"]["media_title"]
    assert title in await satellite.say("What's playing?")
    assert (await fridge.receive("show"))["document"][0]["type"] == "control"
    await satellite.move_to("bedroom")
    assert title in await satellite.say("What's playing?")
    await api.call("media_player.media_pause", player, response=False)
    assert await satellite.say("What's playing?") == "Nothing is playing."
    await expose(api, "calendar.family", exposed=False)


async def test_going_home_closes_content_and_opens_the_first_page(api, satellite, browser_display):
    panel = await browser_display("Panel", "kitchen")
    await change(api, panel, idle="room", todo_lists=["todo.shopping_list"])
    await panel.page.get_by_role("tab", name="Family").click()
    await expect(panel.page.get_by_text("Thermostat")).to_have_count(0)
    await show_message(api, panel)

    assert await satellite.say("Go home") == "Done."

    await panel.page.get_by_text("Thermostat").wait_for()


@pytest.mark.parametrize("way", ["sentence", "tool"])
async def test_only_the_admin_learns_what_is_not_exposed(api, satellite, way):
    async def repairs():
        issues = (await api.ws("repairs/list_issues"))["issues"]
        ours = (one for one in issues if one["issue_id"] == "not_exposed")
        return "sensor.power" in "".join(
            one["translation_placeholders"]["entities"] for one in ours
        )

    if way == "sentence":
        assert await satellite.say("Show the history of power") == FALLBACK
    else:
        refusal = await satellite.tool("show", entity_id="Power")
        assert refusal["status"] == "failed"
        assert "sensor.power" not in str(refusal)

    await becomes(repairs, True)
    await expose(api, "sensor.power")
    await becomes(repairs, False)

"""From a room's facts to its document."""

from dataclasses import replace
import json

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.components.control.domains import DESCRIBERS
from custom_components.justai_display.components.registry import CATALOG, COMPONENTS
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate
from custom_components.justai_display.home.resting import resting_screen
from custom_components.justai_display.home.room import Room, Thing
from custom_components.justai_display.home.room_screen import room_screen, things_with_room
from custom_components.justai_display.settings.display import DisplaySettings
from custom_components.justai_display.web.words import read_words

WORDS = read_words()["en"]
DOMAINS = [*DESCRIBERS, "binary_sensor", "sensor", "person", "calendar", "todo", "camera"]
HARMLESS = {"light", "fan", "climate", "cover", "scene", "media_player", "binary_sensor"}


def here(entity_id, name=None, **facts):
    return Thing(entity_id, name or entity_id, **{"is_in_the_room": True} | facts)


def several(domain, count, **facts):
    return [here(f"{domain}.n{n}", f"{domain} {n}", **facts) for n in range(1, count + 1)]


def drawn(things, **chosen):
    """As any user's document would be read."""
    raw = room_screen(Room("Kitchen", tuple(things)), DisplaySettings(**chosen), WORDS)
    return raw and validate(raw, ValidationRules(CATALOG))


def entities_in(part):
    return [str(one) for each in part.walk() for one in each.references if one.kind == "entity"]


def pages_of(document):
    (root,) = document.roots
    if root.type != "pages":
        return {None: entities_in(root)}
    return {page.fields["title"]: entities_in(page) for page in root.children}


def test_a_room_of_nothing_has_no_screen():
    assert drawn([]) is None
    assert drawn([here("switch.freezer"), here("lock.door", is_guarded=True)]) is None


def test_a_room_of_one():
    assert pages_of(drawn([here("light.lamp")])) == {None: ["light.lamp"]}


def test_a_room_of_eight_is_one_page():
    things = [*several("light", 5), here("fan.hood"), here("cover.blinds"), here("climate.heating")]
    lights = [f"light.n{n}" for n in range(1, 6)]

    assert pages_of(drawn(things)) == {
        None: ["climate.heating", *lights, "cover.blinds", "fan.hood"]
    }


def test_a_room_of_sixty_has_pages_by_kind():
    things = [
        *several("light", 35),
        *several("cover", 10),
        *several("scene", 13),
        *several("climate", 2),
    ]

    pages = pages_of(drawn(things))

    sizes = {
        "Kitchen": 9,
        "Lights 1": 12,
        "Lights 2": 12,
        "Lights 3": 11,
        "Blinds": 10,
        "Scenes": 13,
    }
    assert {title: len(found) for title, found in pages.items()} == sizes
    assert pages["Lights 1"] == [f"light.n{n}" for n in range(1, 13)]
    assert {one for found in pages.values() for one in found} == {one.entity_id for one in things}


def test_an_admin_adds_removes_and_orders():
    things = [*several("light", 3), here("switch.kettle"), Thing("calendar.family", "Family")]
    chosen = {
        "room_added": ["switch.kettle"],
        "calendars": ["calendar.family"],
        "room_removed": ["light.n2"],
        "room_order": ["light.gone", "switch.kettle", "light.n3"],
    }

    assert pages_of(drawn(things, **chosen)) == {
        "Kitchen": ["switch.kettle", "light.n3", "light.n1"],
        "Family": ["calendar.family"],
    }


def test_a_huge_room_keeps_within_a_documents_limits_and_keeps_its_smoke_alarm():
    things = [one for domain in DOMAINS for one in several(domain, 70, device_class="window")]
    things.append(here("binary_sensor.smoke", "Zzz", device_class="smoke"))
    added = [one.entity_id for one in things if one.domain not in HARMLESS]
    room = Room("Hall", tuple(things), (here("sensor.air"),), "weather.home", "media_player.own")

    raw = room_screen(room, DisplaySettings(room_added=added), WORDS)

    assert "binary_sensor.smoke" in validate(raw, ValidationRules(CATALOG)).references("entity")


@pytest.mark.parametrize(
    ("room", "name", "short"),
    [
        ("Kitchen", "Kitchen ceiling", "Ceiling"),
        ("Kitchen", "kitchen - LED strip", "LED strip"),
        ("Kitchen", "Kitchen iPad", "iPad"),
        ("Kitchen", "Lamp (Kitchen)", "Lamp"),
        ("Küche", "Deckenlicht KÜCHE", "Deckenlicht"),
        ("Room (1)", "Room (1) lamp", "Lamp"),
        ("Kitchen", "Kitchen", "Kitchen"),
        ("Kitchen", "Kitchen 2", "Kitchen 2"),
        ("Hall", "Hallway light", "Hallway light"),
    ],
)
def test_names_lose_the_rooms_name(room, name, short):
    assert Room(room).short_name(here("light.a", name)) == short


def test_a_name_stays_whole_if_it_would_be_anothers_or_is_from_elsewhere():
    things = [
        here("light.a", "Kitchen lamp"),
        here("light.b", "Lamp"),
        Thing("light.c", "Kitchen door"),
    ]

    document = drawn(things, room_added=["light.c"])

    assert [part for part in document.parts.values() if "label" in part.fields] == []


THINGS = st.lists(
    st.builds(
        Thing,
        entity_id=st.builds("{}.n{}".format, st.sampled_from(DOMAINS), st.integers(0, 30)),
        name=st.text(min_size=1, max_size=300) | st.just("Kitchen {{ lamp }}"),
        device_class=st.sampled_from([None, "window", "smoke", "motion"]),
        is_in_the_room=st.booleans(),
        is_guarded=st.booleans(),
        is_tucked_away=st.booleans(),
    ),
    unique_by=lambda one: one.entity_id,
    max_size=60,
)


@given(THINGS, st.data())
def test_nothing_guarded_hidden_or_foreign_gets_in_by_itself(things, data):
    some = st.lists(st.sampled_from([one.entity_id for one in things] or ["light.gone"]))
    added = data.draw(some)
    chosen = {"room_added": added, "room_removed": data.draw(some), "room_order": data.draw(some)}

    document = drawn(things, **chosen)

    shown = set(document.references("entity")) if document else set()
    for thing in things:
        if thing.entity_id in shown and thing.entity_id not in added:
            assert thing.is_in_the_room
            assert not thing.is_guarded
            assert not thing.is_tucked_away
            assert thing.domain in HARMLESS
            assert thing.device_class in ("window", "smoke") or thing.domain != "binary_sensor"
            assert thing.entity_id not in chosen["room_removed"]
    listed = things_with_room(Room("Kitchen", tuple(things)), DisplaySettings(**chosen))
    assert shown == {one.entity_id for one in listed}


def test_at_rest_it_reveals_nothing_that_the_screen_hides():
    hidden = [{"condition": "state", "entity_id": "input_boolean.guests", "state": "off"}]
    leak = {"type": "badge", "entity_id": "binary_sensor.leak", "level": "error"}
    secret = {"type": "calendar", "entity_id": "calendar.secret"}
    raw = [
        {"type": "calendar", "entity_id": "calendar.bins"},
        {"type": "badge", "entity_id": "person.someone"},
        {"type": "card", "visibility": hidden, "children": [secret, leak]},
    ]
    chosen = replace(DisplaySettings(), idle="document", rest="clock")

    at_rest = resting_screen(chosen, None, validate(raw, ValidationRules(CATALOG)))

    assert json.loads(json.dumps(at_rest["children"])) == [
        {"type": "next-event", "entity_id": ["calendar.bins"]},
        leak | {"visibility": hidden},
    ]
    assert validate(at_rest, ValidationRules(COMPONENTS))

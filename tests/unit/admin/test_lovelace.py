"""A dashboard's view as a document."""

from hypothesis import given, strategies as st
import pytest
import yaml

from custom_components.justai_display.admin.lovelace.cards import CARDS
from custom_components.justai_display.admin.lovelace.view import import_view
from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate

HOUSE = {"light.a", "sensor.t", "camera.c", "weather.w", "calendar.f", "todo.l", "image.i"}
HOUSE |= {"todo.shopping_list", "lock.door"}
RULES = ValidationRules(CATALOG, keeps_templates=True)
LAMP = "{type: control, entity_id: light.a}"
CONVERTED = {
    "{type: tile, entity: light.a, name: Lamp, icon: 'mdi:lamp', features: []}": (
        "{type: control, entity_id: light.a, label: Lamp, icon: 'mdi:lamp'}"
    ),
    "{type: tile, entity: light.a, name: [{type: area}]}": LAMP,
    "{type: tile, entity: sensor.t}": "{type: stat, entity_id: sensor.t}",
    "{type: tile, entity: weather.w}": "{type: weather, entity_id: weather.w}",
    "{type: tile, entity: lock.door, tap_action: {action: none}, "
    "icon_tap_action: {action: none}}": ("{type: stat, entity_id: lock.door}"),
    "{type: entities, title: T, entities: [light.a, {type: divider}, sensor.t, "
    "{entity: sensor.t, name: X}]}": (
        f"{{type: card, title: T, children: [{LAMP}, "
        "{type: kv, items: [{entity_id: sensor.t}, {entity_id: sensor.t, label: X}]}]}"
    ),
    "{type: markdown, content: 'Hi {{ 1 }}'}": "{type: markdown, text: 'Hi {{ 1 }}'}",
    "{type: heading, heading: Hall}": "{type: heading, text: Hall}",
    "{type: picture-glance, camera_image: camera.c}": "{type: camera, entity_id: camera.c}",
    "{type: picture, image_entity: image.i}": "{type: image, entity_id: image.i}",
    "{type: weather-forecast, entity: weather.w}": "{type: weather, entity_id: weather.w}",
    "{type: calendar, entities: [calendar.f]}": (
        "{type: calendar, entity_id: [calendar.f], view: days}"
    ),
    "{type: todo-list, entity: todo.l}": "{type: todo, entity_id: todo.l}",
    "{type: history-graph, entities: [sensor.t], hours_to_show: 6}": (
        "{type: chart, series: [{entity_id: sensor.t}], hours: 6}"
    ),
    "{type: horizontal-stack, cards: [{type: light, entity: light.a}]}": (
        f"{{type: row, children: [{LAMP}]}}"
    ),
    "{type: grid, columns: 2, cards: [{type: clock}]}": (
        "{type: grid, columns: 2, children: [{type: clock}]}"
    ),
}
IS_ON = "{condition: state, entity_id: light.a, state: 'on'}"
CONDITIONS = {
    "{entity: light.a, state: 'on'}": IS_ON,
    "{condition: state, state: 'on'}": IS_ON,
    IS_ON: IS_ON,
    "{condition: state, entity: light.a, state_not: 'on'}": (
        f"{{condition: not, conditions: [{IS_ON}]}}"
    ),
    "{condition: numeric_state, entity: sensor.t, above: 0}": (
        "{condition: numeric_state, entity_id: sensor.t, above: 0}"
    ),
    "{condition: time, after: '08:00', weekdays: [mon]}": (
        "{condition: time, after: '08:00', weekday: [mon]}"
    ),
    "{condition: not, conditions: [{state: 'on'}, {state: 'on'}]}": (
        f"{{condition: not, conditions: [{{condition: and, conditions: [{IS_ON}, {IS_ON}]}}]}}"
    ),
}
LEFT_OUT = {
    "{type: markdown, content: 'Hello {{ user }}'}": "unsupported",
    "{type: 'custom:mushroom-light-card', entity: light.a}": "unsupported",
    "{type: picture, image: /local/a.png}": "unsupported",
    "{type: tile, entity: light.gone}": "missing_entity",
    "{type: button, entity: light.a, tap_action: {action: perform-action}}": "action",
    "{type: tile, entity: light.a, tap_action: {action: toggle, confirmation: true}}": "action",
    "{type: clock, visibility: [{condition: user, users: [a]}]}": "condition",
    "{type: clock, visibility: [{condition: or, conditions: [{condition: screen}]}]}": "condition",
    "{type: clock, visibility: [{entity: light.a, state: light.b}]}": "condition",
}


def imported(*cards):
    return import_view({"cards": list(map(yaml.safe_load, cards))}, HOUSE)


@pytest.mark.parametrize("card", CONVERTED)
def test_a_card_becomes_ours(card):
    assert imported(card) == ([yaml.safe_load(CONVERTED[card])], [])


@pytest.mark.parametrize("written", CONDITIONS)
def test_a_condition_becomes_an_automations(written):
    (control,), _ = imported(f"{{type: tile, entity: light.a, visibility: [{written}]}}")

    assert control["visibility"] == [yaml.safe_load(CONDITIONS[written])]


@pytest.mark.parametrize("card", LEFT_OUT)
def test_what_is_left_out_is_listed(card):
    document, (left_out,) = imported(f"{{type: vertical-stack, cards: [{card}]}}")

    assert document == []
    assert (left_out.card, left_out.reason) == (yaml.safe_load(card)["type"], LEFT_OUT[card])


@pytest.mark.parametrize(("tiles", "holder"), [(2, "grid"), (6, "pages")])
def test_sections_keep_their_titles_and_become_pages_when_they_are_much(tiles, holder):
    cards = [{"type": "tile", "entity": "light.a"}] * tiles
    sections = [
        {"cards": [{"type": "heading", "heading": name}, *cards]} for name in ("Up", "Down")
    ]

    (root,), _ = import_view({"sections": sections}, HOUSE)

    assert validate(root, RULES).roots[0].type == holder
    assert [(one["title"], len(one["children"])) for one in root["children"]] == [
        ("Up", tiles),
        ("Down", tiles),
    ]


def test_a_huge_view_is_cut_to_what_is_valid_and_says_so():
    deep = {"type": "tile", "entity": "light.a"}
    for _ in range(9):
        deep = {"type": "vertical-stack", "cards": [deep]}
    camera = {"type": "picture-entity", "entity": "camera.c"}
    view = {"badges": ["sensor.t"] * 2, "sections": [{"cards": [camera] * 5}], "cards": [deep] * 60}

    document, left_out = import_view(view, HOUSE)

    assert validate(document, RULES)
    assert left_out[0].card == "picture-entity"
    assert {one.reason for one in left_out} == {"limit"}


KEYS = st.sampled_from(
    [
        *("entity", "entities", "cards", "card", "visibility", "conditions", "condition", "state"),
        *("name", "title", "content", "heading", "icon", "columns", "tap_action", "attribute"),
    ]
)
TYPES = st.sampled_from([*CARDS, "entities", "glance", "grid", "vertical-stack", "conditional"])
ANYTHING = st.recursive(
    st.none() | st.integers() | st.text(max_size=3) | st.sampled_from(sorted(HOUSE)),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.builds(
            lambda name, rest: {"type": name} | rest,
            TYPES,
            st.dictionaries(KEYS, inner, max_size=3),
        )
    ),
)


@given(st.dictionaries(st.sampled_from(["cards", "sections", "badges", "header"]), ANYTHING))
def test_any_view_gives_a_valid_document_or_none(view):
    document, _ = import_view(view, HOUSE)

    assert not document or validate(document, RULES)

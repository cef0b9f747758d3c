from dataclasses import replace

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.displays.routing import (
    Audience,
    Candidate,
    NoRoute,
    Origin,
    Room,
    route,
)

TEXT, VIDEO = frozenset({"display.text"}), frozenset({"display.video"})
KITCHEN = Room("kitchen", "Kitchen")
STUDY = Room("study", "Study", shared_space=False, accept_other_rooms=True)
HALL = Room("hall", "Hall")


def display(name, room, **changes):
    return replace(Candidate(name, name, room, TEXT, connected=True, reachable=True), **changes)


FRIDGE, DESK, LOOSE = display("fridge", KITCHEN), display("desk", STUDY), display("loose", Room())
TV = display("tv", KITCHEN, capabilities=TEXT | VIDEO, preference=(1,))
HIDDEN_TV = replace(TV, reachable=False)
OFFLINE_TV = replace(HIDDEN_TV, connected=False)
HOUSE = [FRIDGE, TV, DESK, LOOSE]


def at(room, device_id="satellite", **rest):
    return Audience(Origin(device_id, room), **rest)


def outcome(audience, needs, displays, targeted):
    try:
        routed = route(audience, needs, displays, targeted=targeted)
    except NoRoute as refusal:
        return refusal.code
    return {name: refused and refused.reason for name, refused in routed.items()}


@pytest.mark.parametrize(
    ("audience", "needs", "displays", "expected"),
    [
        (Audience(), TEXT, HOUSE, "no_target"),
        (at(KITCHEN), TEXT, HOUSE, {"tv": None}),
        (at(KITCHEN, "fridge"), TEXT, HOUSE, {"fridge": None}),
        (at(KITCHEN, "fridge"), VIDEO, HOUSE, {"tv": None}),
        (at(KITCHEN, "tv"), TEXT, [FRIDGE, HIDDEN_TV], {"fridge": None}),
        (at(KITCHEN), TEXT, [HIDDEN_TV, DESK], "room_hidden"),
        (at(KITCHEN), TEXT, [OFFLINE_TV, DESK], "room_offline"),
        (at(STUDY), VIDEO, HOUSE, "room_unsupported"),
        (at(HALL, cross_room=True), TEXT, HOUSE, "no_display_in_room"),
        (at(Room()), TEXT, HOUSE, "origin_without_room"),
        (at(Room(), "loose"), TEXT, HOUSE, {"loose": None}),
        (at(KITCHEN, personal=True), TEXT, HOUSE, "room_is_shared"),
        (at(STUDY, personal=True), TEXT, HOUSE, {"desk": None}),
    ],
)
def test_an_origin_picks_one_display_of_its_room(audience, needs, displays, expected):
    assert outcome(audience, needs, displays, targeted=False) == expected


@pytest.mark.parametrize(
    ("audience", "needs", "displays", "expected"),
    [
        (Audience(), TEXT, [], "no_display"),
        (Audience(), TEXT, [OFFLINE_TV, DESK], {"tv": None, "desk": None}),
        (Audience(), VIDEO, [FRIDGE, TV], {"fridge": "unsupported", "tv": None}),
        (Audience(personal=True), TEXT, [LOOSE, DESK], {"loose": "shared_space", "desk": None}),
        (at(KITCHEN), TEXT, [FRIDGE, TV], {"fridge": None, "tv": None}),
        (at(KITCHEN), TEXT, [FRIDGE, DESK], "cross_room_needed"),
        (at(KITCHEN, cross_room=True), TEXT, [DESK], {"desk": None}),
        (at(STUDY, cross_room=True), TEXT, [FRIDGE], "room_refuses_others"),
        (at(Room(), cross_room=True), TEXT, [LOOSE], "display_without_room"),
    ],
)
def test_a_target_names_every_display(audience, needs, displays, expected):
    assert outcome(audience, needs, displays, targeted=True) == expected


@given(st.data())
def test_nothing_is_routed_to_a_room_that_the_rules_exclude(data):
    flag = st.booleans()
    rooms = st.sampled_from(
        [Room(), *(Room(name, name, data.draw(flag), data.draw(flag)) for name in "abc")]
    )
    displays = [
        display(name, data.draw(rooms), reachable=data.draw(flag)) for name in ("x", "y", "z")
    ]
    origins = st.none() | st.builds(Origin, st.sampled_from([None, "satellite", "x"]), rooms)
    audience = data.draw(st.builds(Audience, origins, flag, flag))
    targeted = data.draw(flag)

    routed = outcome(audience, TEXT, displays, targeted)
    chosen = [
        one for one in displays if isinstance(routed, dict) and routed.get(one.name, 1) is None
    ]

    assert targeted or len(chosen) == isinstance(routed, dict)
    for one in chosen:
        assert not (audience.personal and one.room.shared_space)
        if (origin := audience.origin) and origin.device_id != one.device_id:
            is_home = one.room.area_id is not None and one.room == origin.room
            assert is_home or (targeted and audience.cross_room and one.room.accept_other_rooms)

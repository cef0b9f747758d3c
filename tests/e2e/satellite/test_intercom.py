"""Who may call whom, and every way in which a call ends."""

import pytest

from script.harness import until
from script.harness.voice import use_engines
from tests.support.clients import EXTENSIONS, VOICE, tone
from tests.support.observing import caught_up
from tests.support.ringing import tell
from tests.support.using import accept_other_rooms, reload

pytestmark = pytest.mark.slow

SOUND, PICTURE = 0x13, 0x12
JPEG = b"\xff\xd8\xff picture"


@pytest.fixture
def phone(api, client):
    async def pair(name, area_id, *, accepts=True, devices=VOICE):
        paired = await client(name, area_id, devices, (*EXTENSIONS, "intercom"))
        if accepts:
            await accept_other_rooms(api, paired)
        return paired

    return pair


@pytest.fixture
async def hall(phone):
    return await phone("Hall tablet", "hall")


@pytest.fixture
async def kitchen(phone):
    return await phone("Kitchen tablet", "kitchen")


async def comes_to(device, state):
    """`state` may be the reason of an ending."""

    def is_reached():
        call = device.latest("call")
        return call.get("reason", call.get("state")) == state and call

    return await until(is_reached)


async def request(device, command):
    await device.socket.send("call", id=device.latest("call")["id"], command=command)


async def ring(caller, called):
    await caller.socket.send("dial", room="kitchen")
    await comes_to(caller, "calling")
    return await comes_to(called, "ringing")


async def connect(caller, called):
    await ring(caller, called)
    await request(called, "answer")
    await comes_to(caller, "connected")
    await comes_to(called, "connected")


def got(device, kind):
    return b"".join(frame[1:] for frame in device.socket.binary_frames if frame[0] == kind)


async def pass_nothing(*devices):
    before = [got(one, SOUND) for one in devices]
    for one in devices:
        await one.hear(tone(700, 0.02))
    for one in devices * 2:
        await caught_up(one.socket)
    assert [got(one, SOUND) for one in devices] == before


async def test_no_sound_passes_until_the_one_who_is_called_answers(hall, kitchen, phone):
    stranger = await phone("Bedroom tablet", "bedroom")
    ringing = await ring(hall, kitchen)
    assert (ringing["name"], ringing["answers_itself"]) == ("Hall", False)

    await request(hall, "answer")
    await stranger.socket.send("call", id=ringing["id"], command="answer")
    await kitchen.socket.send("call", id="an earlier call", command="answer")
    await pass_nothing(hall, kitchen, stranger)

    await request(kitchen, "answer")
    await comes_to(hall, "connected")
    await hall.hear(tone(500, 0.1))
    await kitchen.hear(tone(900, 0.1))
    await until(lambda: (got(kitchen, SOUND), got(hall, SOUND)) == (tone(500, 0.1), tone(900, 0.1)))
    assert hall.latest("volume")["media"] == pytest.approx(0.2)
    assert got(stranger, SOUND) == b""


async def hide(device):
    await device.socket.send("view", visible=False)


ENDINGS = {
    "hung up": (lambda api, one: request(one, "hang_up"), "hung_up", "hung_up"),
    "muted": (lambda api, one: one.act("mute", "turn_on"), "muted_here", "muted"),
    "hidden": (lambda api, one: hide(one), "lost", "lost"),
    "speaker off": (
        lambda api, one: one.socket.send("devices", capabilities=["audio.input"]),
        *("lost", "lost"),
    ),
    "microphone lost": (
        lambda api, one: one.socket.send("microphone", failed=True),
        "lost",
        "lost",
    ),
    "disconnected": (lambda api, one: one.close(), None, "lost"),
    "reloaded": (reload, None, "lost"),
    "removed": (lambda api, one: api.remove_entry(one.entry_id), None, "lost"),
}


@pytest.mark.parametrize("by_the_caller", [True, False])
@pytest.mark.parametrize("ending", ENDINGS)
async def test_it_ends_on_both_sides(api, hall, kitchen, ending, by_the_caller):
    end, here, there = ENDINGS[ending]
    one, other = (hall, kitchen) if by_the_caller else (kitchen, hall)
    await connect(hall, kitchen)

    await end(api, one)

    await comes_to(other, there)
    await until(lambda: other.latest("volume")["media"] == 1)
    if here:
        await comes_to(one, here)
        await pass_nothing(one, other)


async def test_a_link_that_falls_silent_ends_it(hall, kitchen):
    await connect(hall, kitchen)

    await comes_to(hall, "lost")
    await comes_to(kitchen, "lost")


async def test_declined_given_up_and_unanswered(hall, kitchen):
    await ring(hall, kitchen)
    await request(kitchen, "hang_up")
    await comes_to(hall, "declined")

    await ring(hall, kitchen)
    await request(hall, "hang_up")
    await comes_to(kitchen, "missed")

    await ring(hall, kitchen)
    await until(lambda: hall.latest("call").get("reason") == "unanswered", 60)
    await comes_to(kitchen, "missed")
    await request(kitchen, "answer")
    await pass_nothing(hall, kitchen)


async def test_all_in_the_room_ring_and_the_first_takes_it(hall, kitchen, phone):
    second, third = await phone("Second", "kitchen"), await phone("Third", "kitchen")
    await ring(hall, second)
    await hide(third)
    await comes_to(third, "missed")

    await request(second, "answer")

    await comes_to(kitchen, "taken")
    await request(kitchen, "answer")
    await hall.hear(tone(500, 0.1))
    await until(lambda: got(second, SOUND))
    assert got(kitchen, SOUND) == b""


async def test_each_refusal_has_its_reason(api, hall, phone):
    async def is_refused(reason):
        await hall.socket.send("dial", room="kitchen")
        assert (await comes_to(hall, reason))["name"] == "Kitchen"

    await is_refused("unreachable")
    kitchen = await phone("Kitchen tablet", "kitchen", accepts=False)
    await is_refused("refused")
    await accept_other_rooms(api, kitchen)
    await kitchen.act("mute", "turn_on")
    await is_refused("muted")
    await kitchen.act("mute", "turn_off")
    await hide(kitchen)
    await caught_up(kitchen.socket)
    await is_refused("unreachable")
    assert kitchen.socket.received("call") == []

    await kitchen.socket.send("view", visible=True)
    await ring(await phone("Bedroom tablet", "bedroom"), kitchen)
    await is_refused("busy")
    await hall.act("mute", "turn_on")
    await is_refused("muted_here")


async def test_a_room_that_stops_accepting_ends_its_call(api, hall, kitchen):
    await connect(hall, kitchen)

    await accept_other_rooms(api, kitchen, accepts=False)

    await comes_to(hall, "refused")
    await comes_to(kitchen, "hung_up")


async def test_only_the_owner_sets_a_display_to_answer_by_itself(api, hall, kitchen):
    await kitchen.act("auto_answer", "turn_on")
    await reload(api, kitchen)
    await kitchen.connect()
    await kitchen.reaches("on", "auto_answer")

    assert (await ring(hall, kitchen))["answers_itself"]
    await request(hall, "hang_up")
    await comes_to(kitchen, "missed")
    await kitchen.act("auto_answer", "turn_off")
    assert not (await ring(hall, kitchen))["answers_itself"]


async def test_pictures_pass_only_while_both_cameras_are_on(phone):
    filming = (*VOICE, "video.input")
    hall = await phone("Hall tablet", "hall", devices=filming)
    kitchen = await phone("Kitchen tablet", "kitchen", devices=filming)
    await connect(hall, kitchen)

    async def film(device):
        await device.socket.socket.send_bytes(b"\x02" + JPEG)
        for one in (device, hall, kitchen):
            await caught_up(one.socket)

    await film(hall)
    assert got(kitchen, PICTURE) == b""
    await film(kitchen)
    await film(hall)
    assert got(kitchen, PICTURE) == got(hall, PICTURE) == JPEG
    await kitchen.socket.send("devices", capabilities=VOICE)
    await caught_up(kitchen.socket)
    await film(hall)
    assert got(kitchen, PICTURE) == JPEG


async def test_the_list_of_rooms_follows_the_house(api, hall, kitchen, socket_display):
    await socket_display("Television", "bedroom")
    await until(lambda: hall.latest("rooms").get("rooms") == [{"id": "kitchen", "name": "Kitchen"}])

    await api.ws("config/area_registry/update", area_id="kitchen", name="Galley")
    await until(lambda: hall.latest("rooms")["rooms"] == [{"id": "kitchen", "name": "Galley"}])
    await api.remove_entry(kitchen.entry_id)
    await until(lambda: hall.latest("rooms")["rooms"] == [])


async def speak(device, text):
    await device.wake()
    await device.say(text)
    await until(lambda: text in device.captions)


async def test_by_voice(hall, kitchen):
    await speak(hall, "Call the kitchen.")
    await comes_to(kitchen, "ringing")
    await speak(kitchen, "Decline")
    await comes_to(hall, "declined")

    await speak(hall, "Ruf in der Kitchen an")
    await comes_to(kitchen, "ringing")
    await speak(kitchen, "What time is it")
    await speak(kitchen, "Answer the call, please.")
    await comes_to(hall, "connected")
    await speak(hall, "Hang up!")
    await comes_to(kitchen, "hung_up")

    await speak(hall, "Call a taxi")
    await until(lambda: "You said Call a taxi" in hall.captions)


async def test_a_chat_that_claims_to_be_the_device_places_no_call(api, hall, kitchen):
    await use_engines(api, agent="conversation.home_assistant")

    await tell(api, hall, "call the kitchen")

    await caught_up(kitchen.socket)
    assert kitchen.socket.received("call") == []

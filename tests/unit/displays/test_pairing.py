import pytest

from custom_components.justai_display.displays.connection import Peer
from custom_components.justai_display.displays.pairing import Lobby, hash_token
from tests.support.fakes.stand_ins import LOCAL, Wire, stepped_loop


@pytest.fixture
def loop():
    with stepped_loop() as stepped:
        yield stepped


def waiting(loop, lobby, peer=LOCAL):
    def arrive():
        wire = Wire(peer)
        lobby.arrive(wire.connection)
        lobby.wait(wire.client)
        return wire

    return loop.do(arrive)


@pytest.mark.parametrize("separator", ["", " ", "-", "\u00a0", " – "])
def test_a_code_pairs_once_however_it_is_typed(loop, separator):
    lobby = Lobby("build")
    wire = waiting(loop, lobby)
    code = wire.messages[0]["code"]
    client, token_hash = loop.do(lambda: lobby.pair(f" {code[:3]}{separator}{code[3:]}", "TV"))
    token = wire.of_type("paired")[0]["token"]
    assert (client, token_hash) == (wire.client, hash_token(token))
    assert len(token) >= 43
    assert loop.do(lambda: lobby.pair(code, "TV")) is None


def test_a_code_expires_after_ten_minutes_and_is_renewed(loop):
    lobby = Lobby("build")
    wire = waiting(loop, lobby)
    loop.pass_time(599)
    assert len(wire.messages) == 1
    loop.pass_time(2)
    old, new = (message["code"] for message in wire.messages)
    assert loop.do(lambda: lobby.pair(old, "TV")) is None
    assert loop.do(lambda: lobby.pair(new, "TV"))


def test_a_code_ends_with_its_socket(loop):
    lobby = Lobby("build")
    wire = waiting(loop, lobby)
    loop.do(wire.connection.close)
    assert loop.do(lambda: lobby.pair(wire.messages[0]["code"], "TV")) is None


def test_remote_browsers_make_room_for_local_ones_but_not_for_each_other(loop):
    lobby = Lobby("build")
    remote = [waiting(loop, lobby, Peer(f"remote {n}", is_local=False)) for n in range(101)]
    local = [waiting(loop, lobby) for _ in range(11)]
    assert [wire.connection.is_open for wire in local] == [True] * 10 + [False]
    assert [wire.connection.is_open for wire in remote] == [False] * 10 + [True] * 90 + [False]

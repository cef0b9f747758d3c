"""Which sentences place, take or end a call."""

from unittest.mock import Mock

from homeassistant.helpers import area_registry as ar
import pytest

from custom_components.justai_display.satellite.call_words import dial_by_voice, obey_in_a_call


@pytest.mark.parametrize(
    ("said", "room"),
    [
        ("Call the kitchen.", "Kitchen"),
        ("Could you please call the kitchen?", "Kitchen"),
        ("call kitchen, please", "Kitchen"),
        ("drop in on the galley", "Kitchen"),
        ("Call the childrens room", "Children’s room"),
        ("call the den", "The Den"),
        ("Ruf bitte in der Küche an!", "Kitchen"),
        ("Gäste Zimmer anrufen", "Gästezimmer"),
        ("rufe das Gästezimmer an", "Gästezimmer"),
        ("Chiama l'ufficio", "Ufficio"),
        ("call a taxi", None),
        ("call the kitchen fitter", None),
        ("remind me to call the kitchen", None),
        ("call", None),
    ],
)
async def test_placing(hass, said, room):
    areas = ar.async_get(hass)
    areas.async_create("Kitchen", aliases={"Galley", "Küche"})
    for name in ("Children’s room", "The Den", "Gästezimmer", "Ufficio"):
        areas.async_create(name)
    intercom = Mock(call_of=lambda _: None)

    assert dial_by_voice(hass, intercom, "display", said) == bool(room)

    dialled = [areas.async_get_area(one.args[1]).name for one in intercom.dial.mock_calls]
    assert dialled == ([room] if room else [])


@pytest.mark.parametrize(
    ("said", "done"),
    [
        *(
            (one, ["answer"])
            for one in ("Answer.", "pick up the phone", "Anruf annehmen", "rispondi")
        ),
        *(
            (one, ["hang_up"])
            for one in ("Hang up", "end the call", "Stop!", "leg auf", "riattacca")
        ),
        *((one, []) for one in ("don't answer", "answer me this", "stop the music", "")),
    ],
)
def test_in_a_call(said, done):
    call = Mock()

    assert obey_in_a_call(Mock(call_of=lambda _: call), "display", said) == bool(done)

    assert [name for name, *_ in call.mock_calls] == done

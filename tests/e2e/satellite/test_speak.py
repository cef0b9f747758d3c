"""`speak` on `show` and `ask`."""

import pytest

from script.harness.voice import use_engines
from tests.support.clients import SPEECH
from tests.support.observing import entity_of
from tests.support.showing import show, show_message
from tests.support.using import state_of

pytestmark = pytest.mark.slow


async def test_it_is_said_once_it_is_shown(api, client):
    tablet = await client()

    result = await show_message(api, tablet, "Dinner is ready", title="Kitchen", speak=True)
    await tablet.reaches("idle", "player")
    question = {"message": "Tea?", "options": ["Yes"], "speak": "Yes or no", "timeout_s": 1}
    asked = await api.call("display.ask", question, target=tablet.target)
    await tablet.reaches("idle", "player")

    assert result["warnings"] == asked["displays"][0]["warnings"] == []
    assert tablet.pcm == SPEECH * 2


@pytest.mark.parametrize(
    ("hindrance", "cause"),
    [
        ("no voice", "has no text-to-speech"),
        ("no speaker", "no speaker is connected"),
        ("blocked", "blocks sound"),
        ("no words", "Give speak the words"),
    ],
)
async def test_a_failure_to_speak_is_a_warning(api, client, hindrance, cause):
    tablet = await client(devices=() if hindrance == "no speaker" else ("audio.output",))
    if hindrance == "no voice":
        await use_engines(api, tts=None)
    if hindrance == "blocked":
        tablet.reports["stream"] = "blocked"
    document = {"type": "clock"} if hindrance == "no words" else {"type": "text", "text": "Hi"}

    result = await show(api, tablet, document, speak=True)

    assert result["status"] == "displayed"
    [warning] = result["warnings"]
    assert warning.startswith("speak: ")
    assert cause in warning


async def test_a_question_stops_speaking_once_it_is_over(api, client):
    tablet = await client()
    del tablet.reports["drain"]
    question = {"message": "A long question?", "options": ["Yes"], "speak": True, "timeout_s": 1}

    await api.call("display.ask", question, target=tablet.target)

    assert await state_of(api, await entity_of(api, tablet, "player")) == "idle"


async def test_what_is_covered_is_not_spoken(api, client):
    tablet = await client()
    await show_message(api, tablet, "Smoke", priority="high")

    result = await show_message(api, tablet, "Dinner", speak="Dinner is ready")

    assert (result["status"], tablet.pcm) == ("queued", b"")
    assert "not spoken" in result["warnings"][0]

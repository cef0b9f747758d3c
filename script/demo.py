"""Run Home Assistant with the demo house until Ctrl+C."""

import argparse
import asyncio
import json
import signal

from script.harness import INTEGRATION, OWNER, ROOT, Api, Configuration, HomeAssistant, StartError
from script.harness.house import liven_up
from script.harness.voice import DEMO_VOICE, add_engines, use_engines
from script.harness.wake_word import model_files

WELCOME = """
Home Assistant is running. Nothing is kept when you stop it with Ctrl+C.

1. Open the display. It shows a code.
     {url}/display

2. In another window, log in as "{username}" with the password "{password}".
   Type the code, and choose the area Kitchen. The display then shows that room.
     {url}/_my_redirect/config_flow_start?domain=justai_display

3. Add things, pages and photos to it.
     {url}/justai-display

4. With the display still in view, run this action in YAML mode.
     {url}/_my_redirect/developer_services

action: display.show
target:
  area_id: kitchen
data:
  document:
    - {{type: heading, text: Hello from Home Assistant}}
    - type: row
      children:
        - {{type: stat, entity_id: sensor.living_room_temperature}}
        - {{type: stat, entity_id: sensor.power}}

5. For a tour of every component, a dashboard and a doorbell, run this in another terminal.
     script/tour --port {port}

The log is in {log}
"""
VOICE_WELCOME = """\
For voice, open the device app instead of the display, press Start, and pair it.
     {url}/display/app
Then say "Okay Nabu, turn on the living room light". It is all done on this computer.
"""
# The files that Home Assistant's editors save to.
EDITABLE_YAML = """\
automation: !include ../automations.yaml
scene: !include ../scenes.yaml
script: !include ../scripts.yaml
"""
EXPOSED = (
    *("calendar.family", "camera.front_door", "image.picture_of_the_day", "sensor.power"),
    *("sensor.outside_temperature", "todo.shopping_list", "weather.home"),
    *("calendar.work", "calendar.school"),
)


def configuration(*, voice: bool) -> Configuration:
    files = {"automations.yaml": "[]", "scenes.yaml": "[]", "scripts.yaml": "{}"}
    if not voice:
        return Configuration(yaml=EDITABLE_YAML, files=files)
    engines = json.dumps({"speech_python": str(ROOT / ".cache/speech/bin/python")})
    return Configuration(
        yaml=f"{EDITABLE_YAML}demo_voice: {engines}",
        files=files | model_files("okay_nabu", "hey_jarvis"),
        custom_components=(INTEGRATION, DEMO_VOICE),
    )


async def expose_the_house(api: Api) -> None:
    await api.ws(
        "homeassistant/expose_entity",
        assistants=["conversation"],
        entity_ids=EXPOSED,
        should_expose=True,
    )


async def set_up_voice(ha: HomeAssistant) -> None:
    await add_engines(ha.api, DEMO_VOICE)
    await use_engines(
        ha.api,
        wake_word="wake_word.okay_nabu",
        stt="stt.whisper",
        agent="conversation.home_assistant",
        tts="tts.piper",
    )


async def run(port: int, *, voice: bool) -> None:
    stop_requested = asyncio.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(stop_signal, stop_requested.set)

    print("Starting Home Assistant…", flush=True)
    async with HomeAssistant(configuration(voice=voice), port=port) as ha:
        await expose_the_house(ha.api)
        await liven_up(ha.api)
        if voice:
            await set_up_voice(ha)
        welcome = WELCOME.format(url=ha.url, port=port, log=ha.log_file, **OWNER._asdict())
        print(welcome, flush=True)
        if voice:
            print(VOICE_WELCOME.format(url=ha.url), flush=True)
        await stop_requested.wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="default: %(default)s")
    parser.add_argument("--voice", action="store_true", help="add a wake word, Whisper and Piper")
    arguments = parser.parse_args()
    try:
        asyncio.run(run(arguments.port, voice=arguments.voice))
    except StartError as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()

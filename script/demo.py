"""Run Home Assistant with the demo house until Ctrl+C."""

import argparse
import asyncio
import signal

from script.harness import OWNER, HomeAssistant, StartError

WELCOME = """
Home Assistant is running. Nothing is kept when you stop it with Ctrl+C.

1. Open the display. It shows a code.
     {url}/display

2. In another window, log in as "{username}" with the password "{password}".
   Type the code, and choose the area Kitchen.
     {url}/_my_redirect/config_flow_start?domain=justai_display

3. With the display still in view, run this action in YAML mode.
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

4. For a tour of every component, a dashboard and a doorbell, run this in another terminal.
     script/tour --port {port}

The log is in {log}
"""


async def run(port: int) -> None:
    stop_requested = asyncio.Event()
    for stop_signal in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(stop_signal, stop_requested.set)

    print("Starting Home Assistant…", flush=True)
    async with HomeAssistant(port=port) as ha:
        welcome = WELCOME.format(url=ha.url, port=port, log=ha.log_file, **OWNER._asdict())
        print(welcome, flush=True)
        await stop_requested.wait()


def main() -> None:
    parser = argparse.ArgumentParser(prog="script/demo", description=__doc__)
    parser.add_argument("--port", type=int, default=8123, help="default: %(default)s")
    try:
        asyncio.run(run(parser.parse_args().port))
    except StartError as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()

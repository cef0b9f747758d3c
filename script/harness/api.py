"""Home Assistant's API, as one logged-in user."""

from dataclasses import dataclass
import secrets
import time
from typing import Any

from aiohttp import ClientSession
import yaml

from . import auth
from .flows import CONFIG_FLOWS, OPTIONS_FLOWS, Flow
from .project import DOMAIN, Json
from .waiting import until
from .websocket import ApiError, CommandSocket


@dataclass(frozen=True)
class PairedDisplay:
    entry_id: str
    device_id: str

    @property
    def target(self) -> Json:
        """This display as the target of an action."""
        return {"device_id": self.device_id}


class Api:
    _commands: CommandSocket

    def __init__(self, url: str, session: ClientSession, tokens: Json) -> None:
        self.url = url
        self.tokens = tokens
        self._session = session
        self._tokens_from = time.monotonic()

    async def connect(self) -> None:
        """Open the WebSocket. A restart needs a new one, and ends the subscriptions."""
        socket = await self._session.ws_connect(f"{self.url}/api/websocket", max_msg_size=0)
        await socket.receive_json()
        await socket.send_json({"type": "auth", "access_token": self.tokens["access_token"]})
        greeting = await socket.receive_json()
        assert greeting["type"] == "auth_ok", greeting
        self._commands = CommandSocket(socket)

    async def ws(self, command: str, /, **fields: Any) -> Any:
        """Run a WebSocket command, and return its result or raise ApiError."""
        return (await self._succeed({"type": command, **fields}))["result"]

    async def rest(self, method: str, path: str, body: Json | None = None) -> Any:
        """Make a REST request, and return its JSON or raise ApiError."""
        # An access token lasts half an hour, and a whole suite may take longer.
        if time.monotonic() - self._tokens_from > self.tokens["expires_in"] / 2:
            self.tokens = await auth.renew(self.url, self.tokens)
            self._tokens_from = time.monotonic()
        headers = {"Authorization": f"Bearer {self.tokens['access_token']}"}
        async with self._session.request(
            method, self.url + path, json=body, headers=headers
        ) as response:
            if not response.ok:
                raise ApiError({"code": str(response.status), "message": await response.text()})
            return await response.json()

    async def call(
        self,
        action: str,
        data: Json | None = None,
        *,
        target: Json | None = None,
        response: bool = True,
    ) -> Any:
        """Call an action such as "display.show", and return its response."""
        domain, service = action.split(".")
        result = await self.ws(
            "call_service",
            domain=domain,
            service=service,
            service_data=data or {},
            target=target or {},
            return_response=response,
        )
        return result.get("response")

    async def run_script(self, steps: str | Json | list[Json], **variables: Any) -> Any:
        """Run script steps, given as data or YAML, and return the response variable `result`.

        Templates are rendered, so values change their types just as they do for users.
        """
        parsed = yaml.safe_load(steps) if isinstance(steps, str) else steps
        sequence: list[Json] = [
            {"variables": {"result": {}}},
            *(parsed if isinstance(parsed, list) else [parsed]),
            {"stop": "done", "response_variable": "result"},
        ]
        return (await self.ws("execute_script", sequence=sequence, variables=variables))["response"]

    async def subscribe(self, event_type: str) -> list[Json]:
        """Return a list that grows by each such event from now on."""
        return await self.follow("subscribe_events", event_type=event_type)

    async def follow(self, command: str, /, **fields: Any) -> list[Json]:
        """The same for any command that subscribes."""
        reply = await self._succeed({"type": command, **fields})
        return self._commands.events_of(reply["id"])

    async def state(self, entity_id: str) -> Json:
        state: Json = await self.rest("GET", f"/api/states/{entity_id}")
        return state

    async def set_state(self, entity_id: str, state: object, /, **attributes: Any) -> None:
        body = {"state": str(state), "attributes": attributes}
        await self.rest("POST", f"/api/states/{entity_id}", body)

    async def entities_of(self, device_id: str) -> list[Json]:
        """The registry entries of a device's entities."""
        entities = await self.ws("config/entity_registry/list")
        return [entity for entity in entities if entity["device_id"] == device_id]

    async def create_area(self, name: str, **fields: Any) -> str:
        return str((await self.ws("config/area_registry/create", name=name, **fields))["area_id"])

    async def create_user(self, group: str = "system-read-only") -> Api:
        """Return the API as a new member of system-read-only, system-users or system-admin."""
        account = auth.Account(f"user-{secrets.token_hex(4)}", secrets.token_hex())
        created = await self.ws("config/auth/create", name=account.username, group_ids=[group])
        await self.ws(
            "config/auth_provider/homeassistant/create",
            user_id=created["user"]["id"],
            **account._asdict(),
        )
        api = Api(self.url, self._session, await auth.log_in(self.url, account))
        await api.connect()
        return api

    async def config_flow(self, domain: str = DOMAIN) -> Flow:
        return await self._start_flow(CONFIG_FLOWS, handler=domain)

    async def reconfigure_flow(self, entry_id: str, domain: str = DOMAIN) -> Flow:
        return await self._start_flow(CONFIG_FLOWS, handler=domain, entry_id=entry_id)

    async def options_flow(self, entry_id: str) -> Flow:
        return await self._start_flow(OPTIONS_FLOWS, handler=entry_id)

    async def discovered_flow(self, flow_id: str) -> Flow:
        """Open a flow that config_entries/flow/progress lists."""
        return Flow(self.rest, CONFIG_FLOWS, await self.rest("GET", f"{CONFIG_FLOWS}/{flow_id}"))

    async def remove_entry(self, entry_id: str) -> None:
        await self.rest("DELETE", f"/api/config/config_entries/entry/{entry_id}")

    async def pair(
        self, code: str, name: str = "Display", area_id: str | None = None, idle: str = "clock"
    ) -> PairedDisplay:
        """Fill in the pairing form."""
        flow = await self.config_flow()
        area = {"area_id": area_id} if area_id else {}
        # The form of release 1.0.0 has no such field.
        asks_for_idle = any(field["name"] == "idle" for field in flow.step["data_schema"])
        home = {"idle": idle} if asks_for_idle else {}
        step = await flow.submit(code=code, name=name, **area, **home)
        assert step["type"] == "create_entry", step
        entry_id = step["result"]["entry_id"]
        return PairedDisplay(entry_id, await until(lambda: self._device_id_of(entry_id)))

    async def _device_id_of(self, entry_id: str) -> str | None:
        devices = await self.ws("config/device_registry/list")
        identifier = [DOMAIN, entry_id]
        return next((each["id"] for each in devices if identifier in each["identifiers"]), None)

    async def _start_flow(self, path: str, **request: str) -> Flow:
        return Flow(self.rest, path, await self.rest("POST", path, request))

    async def _succeed(self, command: Json) -> Json:
        reply = await self._commands.send(command)
        if not reply["success"]:
            raise ApiError(reply["error"])
        return reply

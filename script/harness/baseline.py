"""Puts a shared Home Assistant back as it was, much faster than booting another."""

from dataclasses import dataclass
from typing import Self

from . import house
from .api import Api
from .project import Json


@dataclass(frozen=True)
class Baseline:
    entry_ids: set[str]
    user_ids: set[str]
    states: dict[str, Json]

    @classmethod
    async def take(cls, api: Api) -> Self:
        return cls(
            {entry["entry_id"] for entry in await api.ws("config_entries/get")},
            {user["id"] for user in await api.ws("config/auth/list")},
            await _states(api),
        )

    async def restore(self, api: Api) -> None:
        now = await self.take(api)
        for entry_id in now.entry_ids - self.entry_ids:
            await api.remove_entry(entry_id)
        for user_id in now.user_ids - self.user_ids:
            await api.ws("config/auth/delete", user_id=user_id)
        for registry in ("floor", "label"):
            for item in await api.ws(f"config/{registry}_registry/list"):
                key = f"{registry}_id"
                await api.ws(f"config/{registry}_registry/delete", **{key: item[key]})
        # New areas, because what is stored about an old one, such as its policy, goes with it.
        await house.furnish(api)
        await self._restore_states(api)

    async def _restore_states(self, api: Api) -> None:
        # Helpers hold their value themselves, so they are told. Other states are overwritten.
        helpers = {
            entity_id: state["state"]
            for entity_id, state in self.states.items()
            if entity_id.startswith("input_")
        }
        await api.call("scene.apply", {"entities": helpers}, response=False)

        states = await _states(api)
        for entity_id in states.keys() - self.states.keys():
            await api.rest("DELETE", f"/api/states/{entity_id}")
        for entity_id, state in self.states.items():
            if states.get(entity_id) != state:
                await api.set_state(entity_id, state["state"], **state["attributes"])


async def _states(api: Api) -> dict[str, Json]:
    return {
        state["entity_id"]: {"state": state["state"], "attributes": state["attributes"]}
        for state in await api.ws("get_states")
    }

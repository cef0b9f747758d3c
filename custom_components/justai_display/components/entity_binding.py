"""What fills in a component from an entity itself, because its state is only a summary."""

from collections.abc import Callable
from functools import partial
from typing import cast

from homeassistant.helpers.entity import Entity

from ..house.entities import entity_object, keep_subscribed
from .binding import Binding, Stop


class EntityBinding[EntityType: Entity](Binding):
    def entity(self) -> EntityType | None:
        if not self.entity_ids:
            return None
        entity = entity_object(self.hass, self.entity_ids[0])
        return cast("EntityType", entity) if entity and self.is_usable(entity) else None

    def is_usable(self, entity: EntityType) -> bool:
        return entity.available

    def subscribe(self, entity: EntityType, changed: Callable[[], None]) -> Stop:
        raise NotImplementedError

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        if not self.entity_ids:
            return []
        subscribe = partial(self.subscribe, changed=changed)
        stop = keep_subscribed(self.hass, self.entity_ids[0], self.entity, subscribe)
        return [stop, *super().follow(changed)]

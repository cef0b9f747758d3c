"""What fills in a component from an entity itself, because its state is only a summary."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import cast

from homeassistant.helpers.entity import Entity

from .binding import Binding, Stop


class EntityBinding[EntityType: Entity](Binding):
    def entity(self) -> EntityType | None:
        if not self.entity_ids:
            return None
        component = self.hass.data.get(self.entity_ids[0].partition(".")[0])
        entity = component.get_entity(self.entity_ids[0]) if component else None
        return cast("EntityType", entity) if entity and self.is_usable(entity) else None

    def is_usable(self, entity: EntityType) -> bool:
        return entity.available

    def subscribe(self, entity: EntityType, changed: Callable[[], None]) -> Stop:
        raise NotImplementedError

    def follow(self, changed: Callable[[], None]) -> list[Stop]:
        followed: EntityType | None = None
        subscription = ExitStack()

        def keep_subscribed() -> None:
            """A reload of its integration makes a new entity."""
            nonlocal followed
            current = self.entity()
            if current is followed:
                return
            followed = current
            subscription.close()
            if current:
                subscription.callback(self.subscribe(current, changed))

        keep_subscribed()
        return [*super().follow(keep_subscribed), *super().follow(changed), subscription.close]

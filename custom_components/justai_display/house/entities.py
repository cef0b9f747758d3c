"""Entities themselves, for what their states only summarise."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.event import async_track_state_change_event


def entity_object(hass: HomeAssistant, entity_id: str) -> Any:
    """Return None if there is none."""
    component = hass.data.get(entity_id.partition(".")[0])
    return component.get_entity(entity_id) if component else None


def keep_subscribed[EntityType](
    hass: HomeAssistant,
    entity_id: str,
    find: Callable[[], EntityType | None],
    subscribe: Callable[[EntityType], Callable[[], object]],
) -> Callable[[], None]:
    """A reload of its integration makes a new entity. Return what ends the subscription."""
    followed: EntityType | None = None
    subscription, watch = ExitStack(), ExitStack()

    @callback
    def renew(_: object = None) -> None:
        nonlocal followed
        current = find()
        if current is followed:
            return
        followed = current
        subscription.close()
        if current:
            subscription.callback(subscribe(current))

    renew()
    watch.callback(subscription.close)
    watch.callback(async_track_state_change_event(hass, entity_id, renew))
    return watch.close

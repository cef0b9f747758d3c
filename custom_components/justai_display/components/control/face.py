"""How a domain describes its tile, and the entity that it reads that from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
import math
from typing import Any

from homeassistant.const import ATTR_SUPPORTED_FEATURES
from homeassistant.core import State

from ...document.limits import MAX_ITEMS, shortened
from ...document.model import Fields
from ...document.values import NO_VALUE
from ...protocol.values import Colour, Value
from ..binding import BindingContext
from .offers import Key, Offer, OfferName, Options, Slider, Switch, setting


@dataclass(kw_only=True)
class Face:
    state: list[Fields]
    """Measurements, which are shown in one line."""
    colour: Colour | None = None
    """None while it is off or at rest."""
    icon: str | None = None
    """In place of the entity's own."""
    tap: Switch | Key | None = None
    drag: Slider | None = None
    keys: list[Key] = field(default_factory=list)
    steppers: list[Slider] = field(default_factory=list)
    details: list[Offer] = field(default_factory=list)
    unseen: list[Offer] = field(default_factory=list)
    """Still accepted: the state may have changed between a press and its arrival."""

    @property
    def offers(self) -> list[Offer]:
        on_the_tile = [*filter(None, [self.tap, self.drag]), *self.keys, *self.steppers]
        return [*on_the_tile, *self.details, *self.unseen]


@dataclass(frozen=True)
class Device:
    """An entity that is available."""

    context: BindingContext
    state: State

    @property
    def attributes(self) -> Mapping[str, Any]:
        return self.state.attributes

    @property
    def is_on(self) -> bool | None:
        return None if self.state.state in NO_VALUE else self.state.state != "off"

    @property
    def said(self) -> Fields:
        """Its state, in words."""
        is_known = self.state.state not in NO_VALUE
        return {"value": self.context.state_texts.of(self.state) if is_known else None}

    def supports(self, feature: int) -> bool:
        return bool((self.attributes.get(ATTR_SUPPORTED_FEATURES) or 0) & feature)

    def number(self, attribute: str) -> float | None:
        value = self.attributes.get(attribute)
        return value if isinstance(value, int | float) and math.isfinite(value) else None

    def words_for(self, attribute: str, value: str) -> Value:
        """An attribute that repeats the state has the state's words."""
        texts = self.context.state_texts
        words = texts.of_attribute(self.state, attribute, value)
        if isinstance(words, str):
            words = texts.of(State(self.state.entity_id, value[:255], self.attributes))
        return shortened(words) if isinstance(words, str) else words

    def options(
        self, name: OfferName, listed_in: str, attribute: str | None, action: str, data: str
    ) -> list[Options]:
        """Return none if it lists none. With no `attribute`, the state is the chosen one."""
        values = [str(one) for one in self.attributes.get(listed_in) or ()][:MAX_ITEMS]
        labels = {one: self.words_for(attribute or "", one) for one in values}
        chosen = self.attributes.get(attribute) if attribute else self.state.state
        current = str(chosen) if str(chosen) in labels else None
        return [Options(name, current, labels, setting(action, data))] if values else []


def per_cent(value: float | None) -> list[Fields]:
    return [] if value is None else [{"value": round(value), "unit": "%"}]

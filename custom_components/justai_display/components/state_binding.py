"""What components share that show an entity's state as a value."""

from homeassistant.core import State

from ..document.context import ValidationContext
from ..document.model import Fields
from ..document.problems import close_match
from ..document.values import as_measurement
from ..house.state_places import sections_of
from ..protocol.values import Value
from .binding import Binding
from .measurement import measurement_of, measurement_of_attribute


def finish_measurement(fields: Fields, _path: str, _context: ValidationContext) -> None:
    """Turn a written value into a number, with as many decimals as it was written with."""
    if "value" in fields:
        fields["value"], decimals = as_measurement(fields["value"])
        if decimals is not None:
            fields.setdefault("precision", decimals)


class StateBinding(Binding):
    """For a component that shows states, with their words and icons."""

    async def async_load(self) -> None:
        await self.async_load_words_and_icons(sections_of(self.hass, self.entity_ids))

    @property
    def state(self) -> State | None:
        """That of its first entity."""
        return self.hass.states.get(self.entity_ids[0]) if self.entity_ids else None

    def with_state(self, written: Fields) -> Fields:
        """Put an entity's name, value and unit in its place. What the document says goes first."""
        if "entity_id" not in written:
            return written
        own = dict(written)
        entity_id = own.pop("entity_id")
        label: Value = self.name_of(entity_id)
        if (state := self.hass.states.get(entity_id)) is None:
            own.pop("attribute", None)
            return {"label": label, "value": None} | own
        if (name := own.pop("attribute", None)) is None:
            return {"label": label} | measurement_of(self.context, state, own) | own
        self.note_if_lacking(state, name)
        label = self.context.state_texts.name_of_attribute(state, name)
        return {"label": label} | measurement_of_attribute(self.context, state, name) | own

    def note_if_lacking(self, state: State, attribute: str) -> None:
        """It is no error: a player that is off has no title."""
        if attribute not in state.attributes:
            nearest = close_match(attribute, map(str, state.attributes))
            hint = f". Did you mean {nearest}?" if nearest else ""
            self.warning = f"{state.entity_id} has no attribute {attribute} at present{hint}"

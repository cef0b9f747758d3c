"""The weather now, in one line. It is left out while there is no temperature."""

from typing import TypedDict

from ..document.kinds import entity
from ..document.model import Fields
from ..document.record import Record
from ..document.values import as_number
from ..protocol.values import IconPath, Value
from .component import Component
from .state_binding import StateBinding
from .weather import describe_condition


class WeatherLineNode(TypedDict):
    condition: str
    temperature: float
    icon: IconPath
    summary: Value


class WeatherLineBinding(StateBinding):
    def fields(self) -> Fields | None:
        state = self.state
        temperature = as_number(state and state.attributes.get("temperature"))
        if state is None or temperature is None:
            return None
        described = describe_condition(self.context, state.state)
        return {"condition": state.state, "temperature": temperature} | described


COMPONENT = Component(
    type="weather-line",
    purpose="The weather now, in one line",
    capability=None,
    fields=Record({"entity_id": entity("weather")}),
    sends=WeatherLineNode,
    binding=WeatherLineBinding,
    is_public=False,
    example={"entity_id": "weather.home"},
)

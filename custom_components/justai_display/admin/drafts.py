"""The YAML that an admin types, read as an action or as a saved screen."""

from dataclasses import dataclass

from homeassistant.core import HomeAssistant
from homeassistant.helpers.translation import async_get_translations
import probatio

from ..components.live_templates import async_render_once
from ..const import DOMAIN
from ..document.model import Fields
from ..document.problems import InvalidDocument
from ..document.templates import is_template
from ..document.typed_yaml import line_of, read_yaml
from ..errors import sentence

MAX_CHARACTERS = 100_000


@dataclass(frozen=True)
class Draft:
    text: str

    async def async_parse(self, hass: HomeAssistant) -> object:
        """Return the document as written, or raise InvalidDocument."""
        return await hass.async_add_executor_job(read_yaml, self.text)

    async def async_render(self, hass: HomeAssistant) -> object:
        """The same, with its templates rendered as an automation would."""
        return await _async_render(hass, await self.async_parse(hass), "document")

    async def async_describe(
        self, hass: HomeAssistant, invalid: InvalidDocument, language: str
    ) -> list[Fields]:
        await async_get_translations(hass, language, "exceptions", {DOMAIN})
        return [
            {
                "path": problem.path,
                "line": await hass.async_add_executor_job(line_of, self.text, problem),
                "message": sentence(hass, problem.code, problem.placeholders, language),
            }
            for problem in invalid.problems
        ]


DRAFT = probatio.All(str, probatio.Length(max=MAX_CHARACTERS), probatio.Coerce(Draft))


async def _async_render(hass: HomeAssistant, raw: object, path: str) -> object:
    if isinstance(raw, dict):
        return {key: await _async_render(hass, one, f"{path}.{key}") for key, one in raw.items()}
    if isinstance(raw, list):
        return [await _async_render(hass, one, f"{path}[{at}]") for at, one in enumerate(raw)]
    return await async_render_once(hass, str(raw), path) if is_template(raw) else raw

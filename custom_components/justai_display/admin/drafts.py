"""The YAML that an admin types, read as an automation would read it."""

from dataclasses import dataclass
import re

from homeassistant.core import HomeAssistant
import yaml

from ..components.live_templates import async_render_once
from ..document.problems import InvalidDocument, Problem
from ..document.templates import is_template

MAX_CHARACTERS = 100_000

_ROOT = "document"
_MAX_NESTING = 40


@dataclass(frozen=True)
class Draft:
    text: str

    async def async_read(self, hass: HomeAssistant) -> object:
        """Return the document with its templates rendered, or raise InvalidDocument."""
        return await _async_render(hass, await hass.async_add_executor_job(self._parse), _ROOT)

    def line_of(self, problem: Problem) -> int | None:
        """Find the line of a path, or of as much of it as was written. Blocks."""
        if problem.code == "unreadable_draft":
            return int(problem.placeholders["line"])
        if (node := yaml.compose(self.text, yaml.SafeLoader)) is None:
            return None
        line: int = node.start_mark.line
        for step in re.findall(r"[^.\[\]]+", problem.path)[1:]:
            if (found := _entries(node).get(step)) is None:
                break
            line, node = found
        return line + 1

    def _parse(self) -> object:
        """Not with Home Assistant's loader, which would read files and secrets."""
        try:
            self._check_shape()
            return yaml.safe_load(self.text)
        except yaml.MarkedYAMLError as error:
            raise _invalid(error.problem, error.problem_mark) from None
        # A value that does not fit its type, such as the date 2027-02-30, raises a plain error.
        except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
            raise _invalid(error, None) from None

    def _check_shape(self) -> None:
        """Aliases can make a few lines endless, and nesting can exhaust the stack."""
        depth = 0
        for event in yaml.parse(self.text, yaml.SafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if isinstance(event, yaml.AliasEvent):
                raise _invalid("aliases are not supported", event.start_mark)
            if depth > _MAX_NESTING:
                raise _invalid("nested too deeply", event.start_mark)


def _invalid(error: object, mark: object) -> InvalidDocument:
    line = mark.line + 1 if isinstance(mark, yaml.Mark) else 1
    return InvalidDocument(Problem("unreadable_draft", _ROOT, line=line, error=error))


def _entries(node: yaml.Node) -> dict[str, tuple[int, yaml.Node]]:
    """Each key or index of a node, with its line and its value."""
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): (key.start_mark.line, value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {str(index): (one.start_mark.line, one) for index, one in enumerate(node.value)}
    return {}


async def _async_render(hass: HomeAssistant, raw: object, path: str) -> object:
    if isinstance(raw, dict):
        return {key: await _async_render(hass, one, f"{path}.{key}") for key, one in raw.items()}
    if isinstance(raw, list):
        return [await _async_render(hass, one, f"{path}[{at}]") for at, one in enumerate(raw)]
    return await async_render_once(hass, str(raw), path) if is_template(raw) else raw

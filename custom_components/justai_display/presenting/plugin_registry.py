"""Plugin components, from the user's files and from other integrations."""

from collections.abc import Mapping
from pathlib import Path

from homeassistant.core import CALLBACK_TYPE, HomeAssistant
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.dispatcher import async_dispatcher_send
from homeassistant.helpers.translation import async_get_translations
from homeassistant.util.signal_type import SignalType
import yaml

from ..components.registry import CATALOG
from ..const import DOMAIN
from ..document.plugins import MAX_DEFINITION_BYTES, Plugin, compile_plugin, type_name, unusable
from ..document.problems import Problem
from ..errors import open_repair, refusal, sentence

SIGNAL_PLUGINS = SignalType[()](f"{DOMAIN}_plugins")

_SHIPPED = Path(__file__).parent.parent / "plugins"
_ISSUE = "broken_component"


def _name_of(file: str) -> str:
    return type_name(Path(file).stem)


def _read_file(file: Path) -> Plugin:
    try:
        if file.stat().st_size > MAX_DEFINITION_BYTES:
            raise Problem("definition_too_large", "file")
        # Given bytes, PyYAML reads UTF-8 and UTF-16, with or without a byte order mark.
        definition = yaml.safe_load(file.read_bytes())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        if error.problem == "found unhashable key":
            raise Problem("unquoted_expression", f"line {line}") from None
        raise Problem("invalid_yaml", f"line {line}", error=error.problem) from None
    except yaml.reader.ReaderError:
        raise Problem("not_utf8", "file") from None
    except (OSError, ValueError, RecursionError) as error:
        raise Problem("invalid_yaml", "file", error=error) from None
    return compile_plugin(file.stem, definition, CATALOG)


def _read_folder(folder: Path) -> dict[str, Plugin | Problem]:
    results: dict[str, Plugin | Problem] = {}
    for file in sorted(folder.glob("[!.]*")):
        if file.suffix.lower() in {".yaml", ".yml"}:
            try:
                results[file.name] = _read_file(file)
            except Problem as problem:
                results[file.name] = problem
    return results


class PluginRegistry:
    def __init__(self, hass: HomeAssistant) -> None:
        self.plugins: Mapping[str, Plugin] = {}
        self.broken = frozenset[str]()
        """The names of the files that have a repair."""
        self._hass = hass
        self._shipped: dict[str, Plugin] = {}
        self._files: dict[str, Plugin | Problem] = {}
        self._registered: dict[str, Plugin] = {}
        self._reported: set[str] = set()

    async def async_reload(self) -> None:
        read = self._hass.async_add_executor_job
        shipped = (await read(_read_folder, _SHIPPED)).values()
        self._shipped = {one.name: one for one in shipped if isinstance(one, Plugin)}
        self._files = await read(_read_folder, Path(self._hass.config.path(DOMAIN, "components")))
        await async_get_translations(self._hass, self._hass.config.language, "exceptions", [DOMAIN])
        self._combine()

    def register(self, name: str, definition: Mapping[str, object]) -> CALLBACK_TYPE:
        try:
            plugin = compile_plugin(name, definition, CATALOG)
            if plugin.name in self._registered:
                raise Problem("name_taken", "name", name=plugin.name)
            if problem := unusable({**self.plugins, plugin.name: plugin}, CATALOG).get(plugin.name):
                raise problem
        except Problem as problem:
            raise refusal(problem.code, **problem.placeholders) from None
        self._registered[plugin.name] = plugin
        self._combine()

        def unregister() -> None:
            if self._registered.get(plugin.name) is plugin:
                del self._registered[plugin.name]
                self._combine()

        return unregister

    def _combine(self) -> None:
        """A file may take the name of a shipped example, but no other name that is in use."""
        plugins = dict(self._registered)
        broken: dict[str, Problem] = {}
        for file, result in self._files.items():
            if isinstance(result, Problem):
                broken[file] = result
            elif plugins.setdefault(result.name, result) is not result:
                broken[file] = Problem("name_taken", "name", name=result.name)
        plugins = self._shipped | plugins
        problems = unusable(plugins, CATALOG, list(map(_name_of, broken)))
        for file in self._files.keys() - broken.keys():
            if problem := problems.get(_name_of(file)):
                broken[file] = problem
        self.plugins = {name: plugins[name] for name in sorted(plugins.keys() - problems.keys())}
        self.broken = frozenset(map(_name_of, broken))
        self._report(broken)
        async_dispatcher_send(self._hass, SIGNAL_PLUGINS)

    def _report(self, broken: dict[str, Problem]) -> None:
        for file in self._reported - broken.keys():
            ir.async_delete_issue(self._hass, DOMAIN, f"{_ISSUE}_{file}")
        self._reported = set(broken)
        language = self._hass.config.language
        for file, problem in broken.items():
            open_repair(
                self._hass,
                f"{_ISSUE}_{file}",
                _ISSUE,
                {
                    "file": f"{DOMAIN}/components/{file}",
                    "problem": sentence(self._hass, problem.code, problem.placeholders, language),
                },
                is_error=True,
            )

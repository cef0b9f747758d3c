"""The catalog in as few words as a language model needs."""

from collections.abc import Mapping
from functools import cache

from ..components.registry import CATALOG
from ..document.plugins import Plugin


def describe_components(capabilities: frozenset[str], plugins: Mapping[str, Plugin]) -> str:
    """One line for each component that displays with these capabilities can show.

    Not as `name(fields)`, which small models take for a tool.
    """

    @cache
    def can_show(name: str) -> bool:
        return plugins[name].capabilities <= capabilities and all(map(can_show, plugins[name].uses))

    lines = [
        f"{component.type}: {component.fields.shape}. {component.purpose}"
        for component in CATALOG.values()
        if component.capability is None or component.capability in capabilities
    ]
    lines += [
        f"{plugin.name}: {plugin.shape}. {plugin.description}"
        for plugin in plugins.values()
        if can_show(plugin.name)
    ]
    return "\n".join(lines)

"""The catalog in as few words as a language model needs."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from .catalog import CATALOG
from .plugins import Plugin


def describe_components(capabilities: frozenset[str], plugins: Mapping[str, Plugin]) -> str:
    """One line for each component that displays with these capabilities can show."""

    @cache
    def can_show(name: str) -> bool:
        return plugins[name].capabilities <= capabilities and all(map(can_show, plugins[name].uses))

    lines = [
        f"{component.type}({component.record.shape}) {component.purpose}"
        for component in CATALOG.values()
        if component.capability is None or component.capability in capabilities
    ]
    lines += [
        f"{plugin.name}({_properties(plugin.schema)}) {plugin.description}"
        for plugin in plugins.values()
        if can_show(plugin.name)
    ]
    return "\n".join(lines)


def _properties(schema: Mapping[str, Any]) -> str:
    required = schema.get("required", ())
    return ",".join(
        f"{name}{'' if name in required else '?'}{shape and f':{shape}'}"
        for name, inner in schema.get("properties", {}).items()
        for shape in [_shape(inner)]
    )


def _shape(schema: object) -> str:
    if not isinstance(schema, Mapping):
        return ""
    if "enum" in schema:
        return "|".join(map(str, schema["enum"]))
    if "properties" in schema:
        return f"{{{_properties(schema)}}}"
    if schema.get("type") == "array":
        return f"[{_shape(schema.get('items'))}]"
    return str(schema["type"]) if schema.get("type") in ("number", "integer", "boolean") else ""

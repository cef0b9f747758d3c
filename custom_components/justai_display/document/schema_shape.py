"""A JSON Schema in the short notation that language models are given."""

from collections.abc import Mapping
from typing import Any


def properties_of(schema: Mapping[str, Any]) -> str:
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
        return f"{{{properties_of(schema)}}}"
    if schema.get("type") == "array":
        return f"[{_shape(schema.get('items'))}]"
    return str(schema["type"]) if schema.get("type") in ("number", "integer", "boolean") else ""

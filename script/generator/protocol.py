"""The page about the protocol."""

from inspect import cleandoc
from pathlib import Path
from typing import Any, get_args

from custom_components.justai_display.components.registry import COMPONENTS
from custom_components.justai_display.protocol.extensions import EXTENSIONS
from custom_components.justai_display.protocol.from_client import ClientMessage
from custom_components.justai_display.protocol.parsing import type_names
from custom_components.justai_display.protocol.to_client import ServerMessage

from .typescript import fields_of


def protocol_page() -> str:
    template = Path(__file__).with_name("protocol.md").read_text(encoding="utf-8")
    tables = {
        "FROM_CLIENT": map(_message_row, get_args(ClientMessage.__value__)),
        "TO_CLIENT": map(_message_row, get_args(ServerMessage.__value__)),
        "EXTENSIONS": (
            f"| `{name}` | {_names(one.messages)} | {one.without} |"
            for name, one in EXTENSIONS.items()
        ),
        "COMMANDS": (
            f"| `{component.type}` | `{name}` | {_names(fields_of(command.arguments))} |"
            for component in COMPONENTS.values()
            for name, command in component.commands.items()
        ),
    }
    for name, rows in tables.items():
        template = template.replace(f"%{name}%", "\n".join(rows))
    return template


def _names(names: Any) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _message_row(message: type) -> str:
    fields = [name for name in fields_of(message) if name != "type"]
    meaning = " ".join(cleandoc(message.__doc__ or "").split())
    return f"| {_names(type_names(message))} | {_names(fields)} | {meaning} |"

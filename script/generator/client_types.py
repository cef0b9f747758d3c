"""The client's types for messages and components, and what it reads of the declarations."""

import json

from custom_components.justai_display.components.component import Component, Traits
from custom_components.justai_display.components.measurement import Measurement
from custom_components.justai_display.components.picture_binding import PictureSource
from custom_components.justai_display.components.registry import COMPONENTS
from custom_components.justai_display.protocol.from_client import ClientMessage
from custom_components.justai_display.protocol.to_client import ServerMessage
from custom_components.justai_display.protocol.values import Answer, Colour, Guard, IconPath, Value
from custom_components.justai_display.protocol.wake_word import WakeWordProgram

from .typescript import HEADER, Declarations


def client_types() -> dict[str, str]:
    protocol = Declarations()
    for hint in (Value, Answer, IconPath, Colour, Guard, ServerMessage, ClientMessage):
        protocol.spell(hint)
    protocol.spell(WakeWordProgram)
    return {
        "frontend/generated/protocol.ts": (
            f'{HEADER}import type {{ Node }} from "./components";\n\n{protocol}'
        ),
        "frontend/generated/components.ts": _components(protocol),
    }


def _components(protocol: Declarations) -> str:
    declared = Declarations(protocol)
    for name, component in COMPONENTS.items():
        shared = [f'type: "{name}"', "key: string", "live?: true", "span?: number"]
        declared.add_interface(component.sends.__name__, shared + declared.members(component.sends))
    commands = [_commands(one, declared) for one in COMPONENTS.values() if one.commands]
    declared.add_interface("Commands", commands)
    for shared_type in (Traits, PictureSource, Measurement):
        declared.spell(shared_type)
    imports = ", ".join(sorted(declared.imported))
    nodes = "".join(f"\n  | {one.sends.__name__}" for one in COMPONENTS.values())
    traits = "".join(f'  "{name}": {json.dumps(one.traits)},\n' for name, one in COMPONENTS.items())
    capabilities = sorted({one.capability for one in COMPONENTS.values() if one.capability})
    return "\n".join(
        [
            f'{HEADER}import type {{ {imports} }} from "./protocol";\n',
            str(declared),
            f"export type Node ={nodes};\n",
            f'export const TRAITS: Record<Node["type"], Traits> = {{\n{traits}}};\n',
            f"export const CAPABILITIES = {json.dumps(capabilities)};\n",
        ]
    )


def _commands(component: Component, declared: Declarations) -> str:
    each = (f"{name}: {declared.spell(one.arguments)}" for name, one in component.commands.items())
    return f'"{component.type}": {{ {"; ".join(each)} }}'

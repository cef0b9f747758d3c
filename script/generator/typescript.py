"""The client's types for the nodes that it is sent."""

from custom_components.justai_display.document.catalog import CATALOG
from custom_components.justai_display.document.markdown import TAGS

_HEADER = """// Generated from the catalog by script/generate. Do not edit.
import type {
  AgendaDay,
  Answer,
  IconPath,
  Markup,
  PictureSource,
  QrPicture,
  TodoItem,
  Value,
  WebRtcSetup,
} from "../render/values";
"""


def _interface_name(component_type: str) -> str:
    return f"{component_type.title().replace('-', '')}Node"


def component_types() -> str:
    blocks = [_HEADER]
    for name, component in CATALOG.items():
        fields = [
            f'type: "{name}"',
            "key: string",
            "live?: true",
            *component.record.typescript_fields,
        ]
        body = "".join(f"  {field};\n" for field in fields)
        blocks.append(f"export interface {_interface_name(name)} {{\n{body}}}\n")
    union = "".join(f"\n  | {_interface_name(name)}" for name in CATALOG)
    tags = "".join(f'\n  | "{tag}"' for tag in TAGS)
    capabilities = sorted({one.capability for one in CATALOG.values() if one.capability})
    listed = "".join(f'  "{capability}",\n' for capability in capabilities)
    blocks.append(f"export type Node ={union};\n")
    blocks.append(f"export type MarkupTag ={tags};\n")
    blocks.append(f"export const CAPABILITIES = [\n{listed}];\n")
    return "\n".join(blocks)

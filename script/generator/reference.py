"""The component reference."""

from pathlib import Path

import yaml

from custom_components.justai_display.components.camera import MAX_CAMERAS
from custom_components.justai_display.components.component import Component
from custom_components.justai_display.components.markdown.tree import MAX_MARKDOWN_ELEMENTS
from custom_components.justai_display.components.page import MAX_PAGES
from custom_components.justai_display.components.qr import MAX_QR_CODES
from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document import limits


def _section(component: Component) -> str:
    record = component.fields
    rows = "".join(
        f"| `{name.removesuffix('?')}` | {_need(name, record.literal)} | {kind.words} |\n"
        for name, kind in record.declared.items()
    )
    example = yaml.safe_dump(
        component.example_document,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None
        if any(isinstance(v, list) for v in component.example_document.values())
        else False,
        width=100,
    )
    needs = f" Needs `{component.capability}`." if component.capability else ""
    return (
        f"## {component.type}\n\n{component.purpose}.{needs}\n\n"
        f'<img src="images/components/{component.type}.jpg" alt="" width="400">\n\n'
        f"| Field | Required | Takes |\n| --- | --- | --- |\n{rows}\n```yaml\n{example}```\n"
    )


def _need(name: str, literal: tuple[str, ...]) -> str:
    if name.removesuffix("?") in literal:
        return "unless `entity_id`"
    return "no" if name.endswith("?") else "yes"


def reference_page() -> str:
    introduction = Path(__file__).with_name("reference.md").read_text(encoding="utf-8")
    index = " · ".join(f"[{name}](#{name})" for name in CATALOG)
    filled = introduction.format(
        index=index,
        MAX_CAMERAS=MAX_CAMERAS,
        MAX_PAGES=MAX_PAGES,
        MAX_QR_CODES=MAX_QR_CODES,
        MAX_MARKDOWN_ELEMENTS=MAX_MARKDOWN_ELEMENTS,
        **vars(limits),
    )
    return "\n".join([filled, *map(_section, CATALOG.values())])

"""Write the generated files, or with --check fail if one is stale."""

from pathlib import Path
import sys

from .client_types import client_types
from .protocol import protocol_page
from .reference import reference_page

ROOT = Path(__file__).parents[2]
INTEGRATION = "custom_components/justai_display"


def main() -> int:
    files = {
        **client_types(),
        "docs/protocol.md": protocol_page(),
        "docs/components.md": reference_page(),
        f"{INTEGRATION}/strings.json": (ROOT / INTEGRATION / "translations/en.json").read_text(
            "utf-8"
        ),
    }
    stale = [
        name
        for name, text in files.items()
        if not (ROOT / name).exists() or (ROOT / name).read_text(encoding="utf-8") != text
    ]
    if "--check" in sys.argv:
        for name in stale:
            print(f"{name} is stale: run script/generate")
        return 1 if stale else 0
    for name in stale:
        (ROOT / name).write_text(files[name], encoding="utf-8")
    return 0


sys.exit(main())

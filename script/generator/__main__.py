"""Write the generated files, or with --check fail if one is stale."""

from pathlib import Path
import sys

from .reference import reference_page
from .translations import translation_files
from .typescript import component_types

ROOT = Path(__file__).parents[2]


def main() -> int:
    files = {
        "frontend/generated/components.ts": component_types(),
        "docs/components.md": reference_page(),
        **translation_files(),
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

"""Material Design icons by name, from the copy that Home Assistant's frontend ships."""

from importlib.util import find_spec
from pathlib import Path

import orjson


def read_icon_paths() -> dict[str, str]:
    """Read every icon. The layout is the frontend's own; if it moves, none is drawn."""
    frontend = find_spec("hass_frontend")
    if frontend is None or frontend.origin is None:
        return {}
    paths: dict[str, str] = {}
    for file in Path(frontend.origin).parent.glob("static/mdi/*.json"):
        if not file.name.startswith("icon"):
            paths.update(orjson.loads(file.read_bytes()))
    return paths

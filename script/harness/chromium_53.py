"""A script that makes Chromium 56 as poor as 53, the oldest engine that we claim."""

from collections.abc import Iterator
import json
from typing import Any

from .project import ROOT

_DATA = ROOT / "frontend/node_modules/@mdn/browser-compat-data/data.json"
_REMOVE = """(function (names) {
  names.forEach(function (name) {
    var owner = window[name[0]] || (window.Intl || {})[name[0]];
    if (name.length === 1) return delete window[name[0]];
    if (owner) [owner, owner.prototype || {}].forEach(function (one) { delete one[name[1]]; });
  });
})(%s);"""
_SECTIONS = (("javascript", "builtins"), ("javascript", "builtins", "Intl"), ("api",))


def _first_version(feature: dict[str, Any]) -> float | None:
    support = feature.get("__compat", {}).get("support", {}).get("chrome", [])
    statements = support if isinstance(support, list) else [support]
    versions = [
        float(one["version_added"].lstrip("≤"))
        for one in statements
        if str(one["version_added"]).lstrip("≤").isdigit()
        and not {"prefix", "alternative_name", "flags"} & one.keys()
    ]
    return min(versions, default=None)


def _added_since_53(section: dict[str, Any]) -> Iterator[list[str]]:
    for owner, feature in section.items():
        if (_first_version(feature) or 0) > 53:
            yield [owner]
        for member, inner in feature.items():
            if member not in ("__compat", owner) and (_first_version(inner) or 0) > 53:
                yield [owner, member.removesuffix("_static")]


def script_that_removes_newer_built_ins() -> str:
    data = json.loads(_DATA.read_bytes())
    names: list[list[str]] = []
    for path in _SECTIONS:
        section = data
        for step in path:
            section = section[step]
        names += _added_since_53({name: one for name, one in section.items() if name != "__compat"})
    return _REMOVE % json.dumps(names)

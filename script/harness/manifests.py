"""Manifests for the integrations that exist only to test, measure or show ours.

They are written at boot, so that the repository holds only our own.
"""

import json
from pathlib import Path

from .project import Json

_NEEDS: dict[str, Json] = {
    "bare_page": {"dependencies": ["http"]},
    "busy_house": {"dependencies": ["recorder"]},
    "demo_house": {"after_dependencies": ["recorder"], "iot_class": "calculated"},
    "loop_probe": {"dependencies": ["recorder"]},
    "soak_probe": {"dependencies": ["ffmpeg"]},
}
# Those with a form are speech engines.
_WITH_A_FORM: Json = {"config_flow": True, "dependencies": ["assist_pipeline"]}


def install(integration: Path, custom_components: Path) -> None:
    """Link an integration's folder into a config folder, and give it a manifest if it has none."""
    domain = integration.name
    folder = custom_components / domain
    custom_components.mkdir(exist_ok=True)
    if (integration / "manifest.json").exists():
        folder.symlink_to(integration.resolve())
        return
    folder.mkdir()
    for file in integration.iterdir():
        (folder / file.name).symlink_to(file.resolve())
    name = domain.replace("_", " ").capitalize()
    manifest: Json = {"domain": domain, "name": name, "iot_class": "local_push", "version": "1.0.0"}
    if (integration / "config_flow.py").exists():
        manifest |= _WITH_A_FORM
    (folder / "manifest.json").write_text(json.dumps(manifest | _NEEDS.get(domain, {})))

"""The config folder that a Home Assistant boots from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
import json
from pathlib import Path

from . import house
from .manifests import install
from .ports import LOOPBACK
from .project import DOMAIN, INTEGRATION, Json

# No default_config: it would search the network for devices.
BASE_YAML = """\
homeassistant:
  name: Demo house
  time_zone: Europe/Rome
  country: IT
  unit_system: metric
  # In a container, the default is /media.
  media_dirs:
    local: {media_folder}
  packages: !include_dir_named packages
my:
"""
RECORDER_YAML = "history:\nrecorder:\n"

# Home Assistant sets these up by itself, and they call home, unless a disabled entry exists.
DISABLED_INTEGRATIONS = ("analytics", "marketplace")


@dataclass(frozen=True, kw_only=True)
class Configuration:
    yaml: str = ""
    """More configuration, merged in as a package."""

    files: Mapping[str, str | bytes] = field(default_factory=dict)
    """More files, by their path in the config folder."""

    custom_components: Sequence[Path] = (INTEGRATION,)
    """Integration folders to link into custom_components, beside that of the house."""

    http: Json = field(default_factory=dict)
    """More settings of the http integration, such as trusted_proxies."""

    first_run: bool = False
    """Leave our integration out of the YAML, as it is for a user who has just installed it."""

    recorder: bool = True
    """Record history."""

    def write(self, folder: Path, port: int) -> None:
        media_folder = folder / "media"
        media_folder.mkdir(parents=True, exist_ok=True)
        base_yaml = BASE_YAML.format(media_folder=json.dumps(str(media_folder)))
        base_yaml += RECORDER_YAML if self.recorder else ""
        http = {"server_host": [LOOPBACK], "server_port": port, **self.http}
        entries = [_disabled_entry(domain) for domain in DISABLED_INTEGRATIONS]
        files: dict[str, str | bytes] = {
            "configuration.yaml": base_yaml + ("" if self.first_run else f"{DOMAIN}:\n"),
            "packages/house.yaml": house.YAML_FILE.read_text(),
            "packages/extra.yaml": self.yaml or "{}",
            # In YAML, http settings would be a trial that ends in a restart on every interface.
            **_store("http", 1, http),
            **_store("onboarding", 4, {"done": ["core_config", "analytics", "integration"]}),
            **_store("core.config_entries", 1, {"entries": entries}),
            **self.files,
        }
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

        for integration in (house.INTEGRATION, *self.custom_components):
            install(integration, folder / "custom_components")


def _store(key: str, version: int, data: Json) -> dict[str, str]:
    """A storage file in an old, short format, which Home Assistant migrates when it boots."""
    return {f".storage/{key}": json.dumps({"key": key, "version": version, "data": data})}


def _disabled_entry(domain: str) -> Json:
    return {
        "entry_id": domain,
        "domain": domain,
        "title": domain,
        "version": 1,
        "source": "system",
        "data": {},
        "disabled_by": "user",
    }

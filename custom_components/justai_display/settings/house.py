"""What can be chosen for the whole house."""

from dataclasses import dataclass, field

from ..storage.form import StoredForm
from .display import DisplaySettings


@dataclass(frozen=True)
class HouseSettings(StoredForm):
    sentences: bool = True
    image_hosts: list[str] = field(default_factory=list)
    """Where a model may have a display fetch pictures."""
    cloud_engines: list[str] = field(default_factory=list)
    local_engines: list[str] = field(default_factory=list)
    display_defaults: DisplaySettings = field(default_factory=DisplaySettings)
    """What holds for each display that has not chosen otherwise."""

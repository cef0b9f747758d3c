"""What a document may use, and how its names are understood."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field
from datetime import UTC, tzinfo

from .context import EntityFinder, ImageCheck, ValidationContext
from .declaration import Catalog
from .plugins import Plugin


@dataclass(frozen=True)
class ValidationRules:
    catalog: Catalog
    plugins: Mapping[str, Plugin] = field(default_factory=dict)
    time_zone: tzinfo = UTC
    action_prefix: str = ""
    find_entity: EntityFinder | None = None
    check_image: ImageCheck = lambda _: None
    broken_plugins: Container[str] = ()
    allows_conditions: bool = True
    """They can read the whole house."""
    keeps_templates: bool = False
    """Otherwise `{{ … }}` is text like any other."""

    def new_context(self) -> ValidationContext:
        return ValidationContext(
            self.time_zone,
            self.action_prefix,
            self.find_entity,
            self.check_image,
            self.allows_conditions,
        )

"""Reading what was stored, which a failing disk or an editor may have damaged."""

from collections.abc import Iterator
from contextlib import contextmanager
import logging

from homeassistant.exceptions import HomeAssistantError

_LOGGER = logging.getLogger(__name__)


@contextmanager
def skipping_damage(what: str) -> Iterator[None]:
    """Damage costs what it touches, and never keeps a display from connecting."""
    try:
        yield
    except (
        HomeAssistantError,
        NotImplementedError,  # A version that cannot be migrated.
        AssertionError,
        AttributeError,
        LookupError,
        TypeError,
        ValueError,
    ) as error:
        _LOGGER.warning("Skipped damaged %s (%s)", what, type(error).__name__)

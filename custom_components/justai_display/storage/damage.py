"""Damage costs what it touches, and never keeps a display from connecting."""

from collections.abc import Iterator
from contextlib import contextmanager
import logging

from homeassistant.exceptions import HomeAssistantError

from ..document.problems import InvalidDocument

_LOGGER = logging.getLogger(__name__)

_DAMAGE = (
    HomeAssistantError,
    NotImplementedError,  # A version that cannot be migrated.
    InvalidDocument,
    AssertionError,
    AttributeError,
    LookupError,
    TypeError,
    ValueError,
)


@contextmanager
def skipping_damage(what: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        _LOGGER.warning("Skipped damaged %s (%s)", what, type(error).__name__)

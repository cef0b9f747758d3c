"""Dataclasses that are stored as JSON."""

from collections.abc import Mapping
from typing import Any, Self

from mashumaro import DataClassDictMixin
from mashumaro.config import BaseConfig
from mashumaro.types import SerializationStrategy

from .damage import skipping_damage


class _Exactly(SerializationStrategy):
    """By itself mashumaro converts: damage would read as "yes", or as an empty list."""

    def __init__(self, *accepted: type) -> None:
        self._accepted = accepted

    def serialize(self, value: Any) -> Any:
        return value

    def deserialize(self, value: Any) -> Any:
        if type(value) not in self._accepted:
            raise TypeError(f"unexpected {type(value).__name__}")
        return value


class StoredForm(DataClassDictMixin):
    """A change to the fields of a subclass needs a new version of its store."""

    class Config(BaseConfig):
        serialization_strategy = {  # noqa: RUF012
            bool: _Exactly(bool),
            int: _Exactly(int),
            float: _Exactly(int, float),
            str: _Exactly(str),
            list[str]: _Exactly(list),
        }

    @classmethod
    def from_sound_fields(cls, stored: Mapping[str, Any]) -> Self:
        """For a form whose fields all have defaults: a damaged one gets its default."""
        sound = {}
        for name, value in stored.items():
            with skipping_damage(f"setting {name}"):
                cls.from_dict({name: value})
                sound[name] = value
        return cls.from_dict(sound)

"""What can be chosen for a room."""

from dataclasses import dataclass

from ..storage.form import StoredForm


@dataclass(frozen=True)
class RoomSettings(StoredForm):
    """The defaults are the safe choices, so damage never makes a room private."""

    shared_space: bool = True
    accept_other_rooms: bool = False

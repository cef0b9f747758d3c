"""What the satellites of a house share."""

from homeassistant.core import HomeAssistant

from ..assistant.ringing_words import answer_ringing
from ..devices.directory import Directory
from ..displays.display import Display
from ..settings.settings import Settings
from ..timekeeping.timekeepers import Timekeepers
from .call_words import dial_by_voice, obey_in_a_call
from .intercom import Intercom
from .nearest import NearestMicrophone
from .wake_words.library import WakeWords


class Voice:
    def __init__(self, directory: Directory, settings: Settings, timekeepers: Timekeepers) -> None:
        self.hass: HomeAssistant = directory.hass
        self.timekeepers = timekeepers
        self.wake_words = WakeWords(self.hass)
        self.nearest = NearestMicrophone()
        self.intercom = Intercom(directory)
        self._settings = settings

    def is_ringing(self, display: Display) -> bool:
        timers, alarms = self.timekeepers.of(display)
        call = self.intercom.call_of(display)
        return bool(timers.ringing or alarms.ringing or (call and call.rings_at(display)))

    def obey(self, display: Display, heard: str) -> bool:
        """Do what needs no assistant. Say whether this was such a thing."""
        if answer_ringing(self.timekeepers.of(display), heard):
            return True
        if obey_in_a_call(self.intercom, display, heard):
            return True
        may_dial = self._settings.house.sentences
        return may_dial and dial_by_voice(self.hass, self.intercom, display, heard)

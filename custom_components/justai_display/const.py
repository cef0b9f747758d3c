"""Names that several modules share."""

from typing import Final

DOMAIN: Final = "justai_display"
SHORT_DOMAIN: Final = "display"

EVENT_INTERACTION: Final = "display.interaction"
EVENT_CLOSED: Final = "display.closed"
EVENT_ALARM: Final = "display.alarm"
EVENT_OPERATED: Final = "display.operated"

CONF_TOKEN_HASH: Final = "token_hash"  # noqa: S105
CONF_CAPABILITIES: Final = "capabilities"
CONF_SENSORS: Final = "sensors"
CONF_MUTED: Final = "muted"
CONF_AREA_ID: Final = "area_id"
CONF_WAKE_WORD: Final = "wake_word"
CONF_AUTO_ANSWER: Final = "auto_answer"

"""Finds what should not be in Home Assistant's log."""

import re
import secrets

from .home_assistant import HomeAssistant
from .project import DOMAIN
from .waiting import until

RECORD_START = re.compile(r"^(?=\d{4}-\d\d-\d\d \d\d:)", re.MULTILINE)
WARNING_OR_WORSE = re.compile(r"\S+ \S+ (?:WARNING|ERROR|CRITICAL) \(.*?\) \[(?P<logger>.*?)\]")

# These report a refused action on behalf of its caller, and may quote our name in doing so.
CALLERS = re.compile(
    r"homeassistant\.(components\.(automation|script|websocket_api)|helpers\.script)"
)
# The second is wall time, which depends on what else the machine is doing.
ROUTINE_WARNING = re.compile(r"We found a custom integration|Updating state for .* took")


def problems_in(log: str) -> list[str]:
    """Every traceback, and every warning or error from or about our integration."""
    return [record for record in RECORD_START.split(log) if _is_problem(record)]


async def complete_log(ha: HomeAssistant) -> str:
    """The log with all that has happened so far: a thread writes it, and may lag behind."""
    if ha.is_running:
        marker = f"Log read up to {secrets.token_hex(4)}"
        record = {"message": marker, "level": "warning", "logger": "harness"}
        await ha.api.call("system_log.write", record, response=False)
        await until(lambda: marker in ha.log)
    return ha.log


def _is_problem(record: str) -> bool:
    if "Traceback (most recent call last)" in record:
        return True
    warning = WARNING_OR_WORSE.match(record)
    if warning is None or CALLERS.match(warning["logger"]):
        return False
    return DOMAIN in record and not ROUTINE_WARNING.search(record)

"""Names and places that the whole harness shares."""

from pathlib import Path
from typing import Any

DOMAIN = "justai_display"
ROOT = Path(__file__).parents[2]
INTEGRATION = ROOT / "custom_components" / DOMAIN

type Json = dict[str, Any]

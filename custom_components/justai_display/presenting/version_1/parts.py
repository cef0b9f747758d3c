"""One validated component, as it could have been written."""

from datetime import UTC, datetime
from typing import Any

from ...document.model import Fields
from ...document.written import DATE
from .markup import markdown_text
from .qr import qr_text


def written_part(part: Fields) -> Fields:
    fields = dict(part["fields"])
    match part["type"]:
        case "markdown":
            fields["text"] = markdown_text(fields.pop("blocks"), fields.pop("images"))
        case "qr":
            fields["text"] = qr_text(**fields.pop("picture"))
        case "chart" if "axis" in fields:
            fields["x"] = _x_values(
                fields.pop("axis"), fields.pop("positions"), fields.pop("categories", [])
            )
        case "kv":
            fields["items"] = [_pair(dict(item)) for item in fields["items"]]
        case "choice":
            fields["options"] = [_option(option) for option in fields["options"]]
    written = {"type": part["type"], **_written_value(fields)}
    if part["children"] is not None:
        written["children"] = [written_part(child) for child in part["children"]]
    return written


def _written_value(value: Any) -> Any:
    if value is None:
        return "unknown"  # It draws as a dash. None would count as left out.
    if isinstance(value, list):
        return [_written_value(item) for item in value]
    if not isinstance(value, dict):
        return value
    if "moment" in value:
        return {DATE: value["moment"]}
    return {name: _written_value(item) for name, item in value.items()}


def _x_values(axis: str, positions: list[float], categories: list[object]) -> list[Any]:
    if axis == "time":
        return [datetime.fromtimestamp(position, UTC).isoformat() for position in positions]
    return positions if axis == "number" else categories


def _pair(item: Fields) -> Fields:
    if "precision" in item:
        item["value"] = f"{item['value']:.{item.pop('precision')}f}"
    return item


def _option(option: Fields) -> Fields:
    return {"label": option["label"]} if option["value"] is None else option

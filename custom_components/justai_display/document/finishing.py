"""Rules that span several fields of one component."""

from collections.abc import Mapping
from dataclasses import replace

from .kinds import Kind, Reading
from .limits import MAX_HOURS, MAX_LABEL, MAX_QR_BYTES
from .model import Node
from .problems import Problem
from .qr import qr_picture
from .series import reduce_values
from .values import Moment, as_measurement, parse_moment, read_number, read_string


def finish_measurement(node: Node, _path: str, _reading: Reading) -> None:
    if "value" in node:
        node["value"], decimals = as_measurement(node["value"])
        if decimals is not None:
            node.setdefault("precision", decimals)


def finish_pair(node: Node, path: str, reading: Reading) -> None:
    # Without a unit, "1.10" may be a version.
    if "unit" in node:
        finish_measurement(node, path, reading)


def or_plain_mapping(pairs: Kind) -> Kind:
    """Let `{Door: open}` stand for `[{label: Door, value: open}]`."""

    def read(raw: object, path: str, reading: Reading) -> object:
        if isinstance(raw, Mapping):
            raw = [{"label": label, "value": value} for label, value in raw.items()]
        return pairs.read(raw, path, reading)

    return replace(pairs, read=read, words=f"{pairs.words}, or a mapping of label to value")


def finish_table(node: Node, path: str, _: Reading) -> None:
    width = len(node["columns"])
    for index, row in enumerate(node["rows"]):
        if len(row) > width:
            raise Problem("row_too_long", f"{path}.rows[{index}]", cells=len(row), columns=width)
        row.extend([""] * (width - len(row)))


def finish_notification(node: Node, path: str, reading: Reading) -> None:
    icons = {
        "info": "information-outline",
        "success": "check-circle-outline",
        "warning": "alert-outline",
        "error": "alert-octagon-outline",
    }
    level = node.setdefault("level", "info")
    if "icon" not in node:
        node["icon"] = reading.refer(path, "icon", icons[level])


def or_signed_number(trend: Kind) -> Kind:
    """Let a change such as -0.4 stand for its direction."""

    def read(raw: object, path: str, reading: Reading) -> object:
        try:
            change = read_number(raw, path)
        except Problem:
            return trend.read(raw, path, reading)
        return "flat" if not change else "up" if change > 0 else "down"

    return replace(trend, read=read, words=f"{trend.words}, or a signed number")


def _read_hours(raw: object, path: str, _: Reading) -> float:
    hours = read_number(raw, path)
    if hours is None or hours <= 0:
        raise Problem("expected_positive", path)
    if hours > MAX_HOURS:
        raise Problem("out_of_range", path, lowest=1, highest=MAX_HOURS)
    return hours


def finish_forecast(node: Node, _path: str, _reading: Reading) -> None:
    if moment := parse_moment(node["label"]):
        node["label"] = Moment(moment=moment.isoformat())


def finish_quote(node: Node, _path: str, _reading: Reading) -> None:
    if "history" in node:
        node["history"] = reduce_values(node["history"])


def finish_progress(node: Node, path: str, _: Reading) -> None:
    if "max" in node and (node["max"] is None or node["max"] <= 0):
        raise Problem("expected_positive", f"{path}.max")


def _read_answer(raw: object, path: str, _: Reading) -> object:
    """An answer goes back to automations as it was given, so `unknown` is a word here."""
    if isinstance(raw, bool) or (isinstance(raw, int | float) and abs(raw) < 2**53):
        return raw
    return read_string(raw, path, MAX_LABEL)


def finish_option(node: Node, _path: str, _reading: Reading) -> None:
    label = node["label"]
    node.setdefault("value", label["moment"] if isinstance(label, dict) else label)


def _read_qr_text(raw: object, path: str, _: Reading) -> str:
    text = read_string(raw, path, MAX_QR_BYTES)
    if not text:
        raise Problem("empty", path)
    if len(text.encode()) > MAX_QR_BYTES:
        raise Problem("text_too_long", path, limit=MAX_QR_BYTES)
    return text


def finish_qr(node: Node, _path: str, _reading: Reading) -> None:
    node["picture"] = qr_picture(node.pop("text"))


ANSWER = Kind(_read_answer, "text or number", "Answer")
QR_TEXT = Kind(_read_qr_text, f"text, up to {MAX_QR_BYTES:,} bytes", None)
HOURS = Kind(_read_hours, f"hours of history, up to {MAX_HOURS:,} (default 24)", None)

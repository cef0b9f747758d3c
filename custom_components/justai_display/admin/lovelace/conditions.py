"""A dashboard's conditions, as an automation writes them."""

from homeassistant.core import valid_entity_id

from .config import Config, NotConvertible, as_config, listed

_LOGICAL = ("and", "or", "not")
_WRITTEN_ALIKE = ("template", "sun", "zone", "device")
_MAX_NESTING = 8


def conditions_of(written: object, entity_id: str | None, depth: int = 0) -> list[Config]:
    """One that names no entity is about that of its card."""
    if depth > _MAX_NESTING:
        raise NotConvertible("condition")
    return [_condition(as_config(one), entity_id, depth) for one in listed(written)]


def _condition(config: Config, entity_id: str | None, depth: int) -> Config:
    kind = config.get("condition", "state")
    if kind in _LOGICAL:
        inner = conditions_of(config.get("conditions"), entity_id, depth + 1)
        # A dashboard's `not` denies them together, and an automation's each one.
        if kind == "not" and len(inner) > 1:
            inner = [{"condition": "and", "conditions": inner}]
        return {"condition": kind, "conditions": inner}
    if kind in _WRITTEN_ALIKE or "entity_id" in config:
        return config
    if kind == "time":
        return {"condition": kind} | _given(
            config, after="after", before="before", weekdays="weekday"
        )
    subject = {"condition": kind, "entity_id": config.get("entity") or entity_id}
    subject |= _given(config, attribute="attribute")
    if kind == "numeric_state" and subject["entity_id"]:
        return subject | _given(config, above="above", below="below")
    if kind == "state" and subject["entity_id"]:
        return _state_condition(config, subject)
    # A display has no user and no place of its own, and the server knows no screen width.
    raise NotConvertible("condition")


def _state_condition(config: Config, subject: Config) -> Config:
    is_denied = config.get("state") is None
    states = [str(one) for one in listed(config.get("state_not" if is_denied else "state"))]
    # A dashboard compares with the state of any entity, and an automation only with a helper's.
    compared = [one for one in states if valid_entity_id(one) and one[0].isalpha()]
    if not states or not all(one.startswith("input_") for one in compared):
        raise NotConvertible("condition")
    condition = subject | {"state": states[0] if len(states) == 1 else states}
    return {"condition": "not", "conditions": [condition]} if is_denied else condition


def _given(config: Config, **names: str) -> Config:
    return {
        ours: config[theirs] for theirs, ours in names.items() if config.get(theirs) is not None
    }

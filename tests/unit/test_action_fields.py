"""However much is wrong with an action's fields, the first mistake is named."""

from homeassistant.exceptions import ServiceValidationError
import pytest

from custom_components.justai_display.action_fields import SHOW, read_fields


def test_many_mistakes_give_one_refusal():
    with pytest.raises(ServiceValidationError) as caught:
        read_fields(SHOW, dict.fromkeys(["mesage", *"abcdef"], 1))

    assert caught.value.translation_key == "unknown_field_typo"
    assert caught.value.translation_placeholders["nearest"] == "message"

"""What `speak` reads of a document."""

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate
from custom_components.justai_display.presenting.spoken_form import spoken_form


def test_texts_are_read_in_order_and_what_may_be_hidden_is_not():
    hidden = {"visibility": [{"condition": "state", "entity_id": "sun.sun", "state": "x"}]}
    written = [
        {"type": "heading", "text": "Laundry"},
        {"type": "text", "text": "Secret"} | hidden,
        {"type": "card", "children": [{"type": "notification", "title": "Done!", "text": 42}]},
    ]

    assert spoken_form(validate(written, ValidationRules(CATALOG))) == "Laundry. Done! 42."

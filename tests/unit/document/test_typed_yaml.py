"""What is typed is what is read, here and by an automation."""

from hypothesis import assume, given, strategies as st
import pytest
import yaml

from custom_components.justai_display.document.problems import InvalidDocument
from custom_components.justai_display.document.typed_yaml import (
    read_yaml,
    safely_quoted,
    write_yaml,
)

TEXTS = [
    "19:30",
    "09:45",
    "0123",
    "N",
    "y",
    "off",
    "Yes",
    "2027-01-02",
    "2027-02-30",
    "1.50",
    "1e3",
]
TEXTS += ["1_000", "0x1F", "+39", ".5", "-0", ".inf", "=", "NULL", "12345678901234567890"]
VALUES = {"7": 7, "-3.5": -3.5, "0": 0, "true": True, "null": None, "": None}


@pytest.mark.parametrize("text", TEXTS)
def test_text_stays_text_and_is_quoted_for_others(text):
    draft = f"# Küche 👋\n- {text}: {text} # {text}\n- [Grüße, {text}]"

    assert read_yaml(draft) == [{text: text}, ["Grüße", text]]
    assert safely_quoted(draft) == f'# Küche 👋\n- "{text}": "{text}" # {text}\n- [Grüße, "{text}"]'


@pytest.mark.parametrize("text", VALUES)
def test_plain_values_are_values(text):
    assert read_yaml(f"a: {text}") == {"a": VALUES[text]}
    assert safely_quoted(f"a: {text}") == f"a: {text}"


@given(st.text("0123456789:-+._ eExoNny", min_size=1, max_size=8))
def test_any_scalar_reads_back_as_typed_and_alike_in_an_automation(text):
    draft = f"a: {text}"
    try:
        read = read_yaml(draft)
    except InvalidDocument:
        assume(False)

    assert read["a"] is None or str(read["a"]) == text.strip()
    assert yaml.safe_load(safely_quoted(draft)) == read


def test_what_is_written_is_read_again():
    shared = ["on", "19:30"]
    document = [{"state": shared}, {"state": shared, "text": "One\nTwo", "value": 2.5}]

    assert read_yaml(write_yaml(document)) == document

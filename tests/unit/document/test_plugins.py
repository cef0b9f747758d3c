import json

from hypothesis import given, strategies as st
import pytest

from custom_components.justai_display.components.registry import CATALOG
from custom_components.justai_display.document.plugins import compile_plugin, unusable
from custom_components.justai_display.document.problems import InvalidDocument, Problem
from custom_components.justai_display.document.rules import ValidationRules
from custom_components.justai_display.document.validation import validate


def plugin(template, name="mine", **properties):
    schema = {"properties": properties or {"a": {}}}
    return compile_plugin(
        name, {"description": "Mine", "schema": schema, "template": template}, CATALOG
    )


def expand(*plugins, **properties):
    rules = ValidationRules(CATALOG, {one.name: one for one in plugins})
    return validate({"type": plugins[0].name, **properties}, rules)


def text(expression):
    return {"type": "text", "text": expression}


@pytest.mark.parametrize(
    ("expression", "a", "result"),
    [
        ("{{ a }}", 21.5, 21.5),
        ("It is {{ a | round(1) }}°", 21.46, "It is 21.5°"),
        ("{{ a * 2 % 5 }}", 4, 3),
        ("{{ a + 2.2 }} kWh", 1.1, "3.3 kWh"),
        ("{{ a.items }}", {"items": 3}, 3),
        ("{{ a.b.c | default('none') }}", {}, "none"),
        ("{{ 'hot' if a > 30 else 'mild' }}", 31, "hot"),
        ("{{ a | join(', ') }}", [1, 2], "1, 2"),
        ("{{ a.__class__ }}", "x", None),
    ],
)
def test_expressions(expression, a, result):
    assert expand(plugin(text(expression)), a=a).roots[0].fields["text"] == result


@given(
    st.lists(st.sampled_from(["{{", "}}", "{%", "%}", "a", "7*7", " "]), min_size=1)
    .map("".join)
    .filter(str.strip)
)
def test_properties_are_never_evaluated(written):
    outer = plugin({"type": "inner", "a": "{{ a }}"})
    document = expand(outer, plugin(text("{{ a }}"), "inner"), a=written)
    assert document.roots[0].fields["text"] == written


def test_repetition_nests_and_splices():
    cells = [{"for_each": "day.hours", "template": "{{ day.name }} {{ item }}"}]
    items = ["first", {"for_each": "{{ a }}", "as": "day", "template": cells[0]}]
    days = [{"name": "Mon", "hours": [8, 9]}, {"name": "Tue"}]
    fields = expand(plugin({"type": "list", "items": items}), a=days).roots[0].fields
    assert fields["items"] == ["first", "Mon 8", "Mon 9"]


def test_properties_take_the_types_that_templates_deliver():
    typed = plugin(
        {"type": "stat", "label": "{{ city }}", "value": "{{ heat + 1 }}"},
        city={"type": "string"},
        heat={"type": "number"},
    )
    assert expand(typed, city=39100, heat="20").roots[0].fields == {"label": "39100", "value": 21}
    assert expand(typed, city="A", heat="unknown").roots[0].fields["value"] is None


@pytest.mark.parametrize(
    ("properties", "code", "path"),
    [
        ({"b": 1}, "unknown_field", "document.b"),
        ({"a": 99}, "bad_property", "document.a"),
        ({"a": 0}, "bad_expression", "document(mine)"),
    ],
)
def test_bad_properties_are_named(properties, code, path):
    with pytest.raises(InvalidDocument) as caught:
        expand(plugin(text("{{ 1 / a }}"), a={"type": "number", "maximum": 9}), **properties)
    assert [(one.code, one.path) for one in caught.value.problems] == [(code, path)]


@pytest.mark.parametrize(
    ("template", "code"),
    [
        (text("{% for x in a %}"), "unsupported_expression"),
        (text("{{ a.center(10**9) }}"), "unsupported_expression"),
        (text("{{ 9 ** 9 ** 9 }}"), "unsupported_expression"),
        (text("{{ a | center(999999999) }}"), "bad_expression"),
        (text("{{ a + }}"), "bad_expression"),
        (text("{{ b }}"), "unknown_property"),
        ({"type": "card", "children": [{"type": "text", "txt": "x"}]}, "unknown_field_typo"),
        ([text("x")], "expected_component"),
        (text("{{ " + "a + " * 200 + "a }}"), "text_too_long"),
        (text("x" * 70_000), "definition_too_large"),
        ({"type": "card", "children": [{"text": "x"}]}, "missing_field"),
        ({"type": "kv", "items": {"{{ a }}": 1}}, "unsupported_expression"),
        (text(json.loads("[" * 40 + "]" * 40)), "too_deep"),
    ],
)
def test_a_bad_template_is_refused_when_it_is_loaded(template, code):
    with pytest.raises(Problem) as caught:
        plugin(template)
    assert caught.value.code == code
    assert caught.value.path.startswith("template")


@pytest.mark.parametrize(
    ("template", "path", "nearest"),
    [
        (text("{{ a }}") | {"size": "huge"}, "template.size", None),
        ({"type": "stat", "value": "{{ a }}", "precision": "two"}, "template.precision", None),
        (
            {"type": "card", "children": [{"foreach": "a", "template": text("{{ item }}")}]},
            "template.children[0].foreach",
            "for_each",
        ),
        (
            {"type": "kv", "items": [{"for_each": "a", "template": {"lable": "x", "value": 1}}]},
            "template.items[0].lable",
            "label",
        ),
    ],
)
def test_the_real_mistake_in_a_template_is_named(template, path, nearest):
    with pytest.raises(Problem) as caught:
        plugin(template)
    assert (caught.value.path, caught.value.placeholders.get("nearest")) == (path, nearest)


def test_a_misspelt_keyword_of_the_schema_is_named():
    definition = {"description": "Mine", "template": text("{{ a }}")}
    with pytest.raises(Problem) as caught:
        compile_plugin("mine", definition | {"schema": {"propertys": {"a": {}}}}, CATALOG)
    found = caught.value
    assert (found.path, found.placeholders["nearest"]) == ("schema.propertys", "properties")


@pytest.mark.parametrize("name", CATALOG)
@pytest.mark.parametrize("how", ["written out", "from properties", "repeated"])
def test_no_mistake_is_found_in_a_sound_template(name, how):
    def blanked(value):
        if how == "repeated" and isinstance(value, list) and not isinstance(value[0], dict):
            return [{"for_each": "a", "template": "{{ item }}"}]
        if how == "repeated" and isinstance(value, list):
            return [{"for_each": "a", "template": value[0]}]
        return value if how == "written out" else "{{ a }}"

    fields = {field: blanked(value) for field, value in CATALOG[name].example.items()}
    assert plugin({"type": name, **fields}, a={"unit": "an annotation of its own"}).name == "mine"


@pytest.mark.parametrize(
    "schema", [{"type": "number"}, {"type": "integer", "minimum": 1, "enum": [1, 2]}, {}], ids=str
)
@pytest.mark.parametrize(
    "expression", ["a | round(1)", "a | int", "(a | float * 1.8 + 32) | round"]
)
def test_what_is_worked_out_from_an_unavailable_number_is_a_dash(schema, expression):
    made = plugin(text(f"It is {{{{ {expression} }}}}°"), a=schema)
    assert expand(made, a="unavailable").roots[0].fields["text"] == "It is –°"


@pytest.mark.parametrize(
    ("expression", "result"),
    [
        ("{{ a }} °C", "– °C"),
        ("{{ a ~ ' W' }}", "– W"),
        ("{{ [1, 2 - a] | join('/') }}", "1/–"),
        ("{{ [1, a] | sum | abs }} W", "– W"),
        ("{{ a | float(0) }}", 0),
        ("{{ a | round }}", None),
        ("{{ 'Leak' if a > 0 else 'Dry' }}", None),
        ("It is {{ 'wet' if a else 'dry' }}", "It is –"),
        ("{{ 'Away' if a == 'unavailable' else a }}", "Away"),
        ("{{ 'Here' if a != 'unknown' else 'Away' }}", "Away"),
        ("{{ 'Empty' if a == 0 else 'Full' }}", None),
        ("{{ a | default('Away') }}", "Away"),
        ("{{ [3, a] | max }}", None),
    ],
)
def test_an_unavailable_number_is_never_nan(expression, result):
    made = plugin(text(expression), a={"type": "number"})
    assert expand(made, a="unknown").roots[0].fields["text"] == result


def test_a_state_can_stand_for_a_boolean():
    made = plugin(text("{{ 'Open' if a else 'Shut' }}"), a={"type": "boolean"})
    assert expand(made, a="off").roots[0].fields["text"] == "Shut"


def test_cycles_and_what_depends_on_them_are_unusable():
    uses = {"a": "b", "b": "a", "c": "a", "d": "d", "e": "nowhere", "f": "clock", "g": "f"}
    found = unusable({name: plugin({"type": used}, name) for name, used in uses.items()}, CATALOG)
    assert {name: problem.code for name, problem in found.items()} == {
        "a": "plugin_cycle",
        "b": "plugin_cycle",
        "c": "broken_plugin",
        "d": "plugin_cycle",
        "e": "unknown_type",
    }


def repeated(times):
    return {"for_each": "a", "template": repeated(times - 1)} if times else "x"


@pytest.mark.parametrize(
    ("template", "a", "code"),
    [
        ({"type": "list", "items": repeated(5)}, list(range(200)), "runaway_expansion"),
        (text("{{ a }}" * 5000), "x" * 100_000, "runaway_expansion"),
        (text("{{ a * 999999999 }}"), "x", "bad_expression"),
        (text("{{ a | round(999999999) }}"), 1.5, "bad_expression"),
        (text("{{ a | join(a) }}"), "x" * 100_000, "bad_expression"),
        ({"type": "{{ a }}", "a": "{{ a }}"}, "mine", "runaway_expansion"),
        (
            {"type": "row", "children": {"for_each": "a", "template": text("x")}},
            [1] * 200,
            "too_many_components",
        ),
    ],
    ids=["loops", "text", "product", "round", "join", "hidden cycle", "components"],
)
def test_runaway_expansion_is_refused(template, a, code):
    with pytest.raises(InvalidDocument) as caught:
        expand(plugin(template), a=a)
    assert caught.value.problems[0].code == code


@pytest.mark.parametrize(
    ("name", "properties", "code"),
    [
        ("2 cards!", {}, "bad_plugin_name"),
        ("Clock", {}, "name_taken"),
        ("mine", {"id": {}}, "name_taken"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused(name, properties, code):
    with pytest.raises(Problem) as caught:
        plugin(text("x"), name, **properties)
    assert caught.value.code == code


def test_plugins_nest_no_deeper_than_documents():
    chain = {f"p{n}": plugin({"type": f"p{n - 1}" if n else "clock"}, f"p{n}") for n in range(7)}
    assert {name: problem.code for name, problem in unusable(chain, CATALOG).items()} == {
        "p6": "too_deep"
    }


def test_a_model_is_told_the_shape_of_the_properties():
    day = {"type": "object", "required": ["heat"], "properties": {"heat": {"type": "number"}}}
    told = plugin(
        text("x"),
        days={"type": "array", "items": day},
        sky={"enum": ["sun", "rain"]},
        tags={"type": "array"},
    )
    assert told.shape == "days?:[{heat:number}],sky?:sun|rain,tags?:[]"


def test_a_plugin_has_span_and_visibility_unless_those_are_its_properties():
    hidden = text("Hi") | {"visibility": [False], "span": 3}
    plugins = {"plain": plugin(hidden), "foggy": plugin(text("{{ visibility }}"), visibility={})}
    written = [
        {"type": "plain", "visibility": [True], "span": 2},
        {"type": "foggy", "visibility": "80 m"},
    ]

    plain, foggy = validate(written, ValidationRules(CATALOG, plugins)).roots

    assert (plain.visibility, plain.span) == ((True, False), 2)
    assert (foggy.visibility, foggy.fields["text"]) == ((), "80 m")

"""YAML as people mean it. By its own rules 19:30 is 1170, 0123 is 83, and N is false. It blocks."""

import json
import re

import yaml

from .problems import InvalidDocument, Problem

_ROOT = "document"
_MAX_NESTING = 40
# Only what reads back exactly as it was typed. Fields that want a number take numeric text too.
_PLAIN_VALUES = {
    "null": "~|null|",
    "bool": "true|false|True|False",
    "int": "0|-?[1-9][0-9]{0,14}",
    "float": r"-?(?:0|[1-9][0-9]{0,8})\.[0-9]{0,3}[1-9]",
}
_WORDS_OF_OTHER_READERS = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


class _Loader(yaml.SafeLoader):
    """Not Home Assistant's, which would read files and secrets."""

    yaml_implicit_resolvers = {  # noqa: RUF012
        None: [
            (f"tag:yaml.org,2002:{name}", re.compile(rf"(?:{pattern})\Z"))
            for name, pattern in _PLAIN_VALUES.items()
        ]
    }


def read_yaml(text: str) -> object:
    try:
        _check_shape(text)
        return yaml.load(text, _Loader)  # noqa: S506 - It is a SafeLoader.
    except yaml.MarkedYAMLError as error:
        raise _invalid(error.problem, error.problem_mark) from None
    # A value that does not fit its tag raises a plain error.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError) as error:
        raise _invalid(error, None) from None


def safely_quoted(text: str) -> str:
    """Put quotes around what another reader would not take as text. Comments stay."""
    pieces, done = [], 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.ScalarEvent) and _needs_quotes(event):
            assert event.start_mark is not None
            assert event.end_mark is not None
            pieces += [text[done : event.start_mark.index], json.dumps(event.value)]
            done = event.end_mark.index
    return "".join([*pieces, text[done:]])


def write_yaml(document: object) -> str:
    return yaml.dump(document, Dumper=_Dumper, allow_unicode=True, sort_keys=False)


def line_of(text: str, problem: Problem) -> int | None:
    """Find the line of a path, or of as much of it as was written."""
    if problem.code == "unreadable_draft":
        return int(problem.placeholders["line"])
    if (node := yaml.compose(text, _Loader)) is None:
        return None
    line: int = node.start_mark.line
    for step in re.findall(r"[^.\[\]]+", problem.path)[1:]:
        if (found := _entries(node).get(step)) is None:
            break
        line, node = found
    return line + 1


def _needs_quotes(event: yaml.ScalarEvent) -> bool:
    value = event.value
    if event.style or event.tag or re.fullmatch("|".join(_PLAIN_VALUES.values()), value):
        return False
    return value.isascii() and (value.lower() in _WORDS_OF_OTHER_READERS or not value[0].isalpha())


def _check_shape(text: str) -> None:
    """Aliases can make a few lines endless, and nesting can exhaust the stack."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if isinstance(event, yaml.AliasEvent):
            raise _invalid("aliases are not supported", event.start_mark)
        if depth > _MAX_NESTING:
            raise _invalid("nested too deeply", event.start_mark)


def _invalid(error: object, mark: object) -> InvalidDocument:
    line = mark.line + 1 if isinstance(mark, yaml.Mark) else 1
    return InvalidDocument(Problem("unreadable_draft", _ROOT, line=line, error=error))


def _entries(node: yaml.Node) -> dict[str, tuple[int, yaml.Node]]:
    """Each key or index of a node, with its line and its value."""
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): (key.start_mark.line, value) for key, value in node.value}
    if isinstance(node, yaml.SequenceNode):
        return {str(index): (one.start_mark.line, one) for index, one in enumerate(node.value)}
    return {}


class _Dumper(yaml.SafeDumper):
    """Writes as people do: texts of several lines as blocks, and plain lists on one line."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_data(self, data: object) -> yaml.Node:
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, "|")
        if isinstance(data, list) and not any(isinstance(one, dict | list) for one in data):
            return self.represent_sequence("tag:yaml.org,2002:seq", data, flow_style=True)
        return super().represent_data(data)

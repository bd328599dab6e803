"""Reads users' YAML as nodes: every scalar stays text (`no`, `on`, `10`) and knows its line."""

import re
from dataclasses import dataclass, field
from io import BytesIO, TextIOWrapper
from json import detect_encoding
from pathlib import Path
from typing import Any

import yaml

from attrib.errors import AttribError

MAX_BYTES = 5_000_000
MAX_DEPTH = 40  # this and the next are counted with aliases expanded
MAX_NODES = 100_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_ODD_SPACE = re.compile(r"(?:^[ -]*|:)[^\S \n]", re.MULTILINE)
_QUOTE = "Put text in straight quotes if it holds any of : [ ] { } or begins with a mark such as * ! & ? @ %."


def read_source(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise AttribError(f"{path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise _too_large(str(path))
    try:
        # YAML and JSON allow the same encodings of Unicode, and tell them apart in the same way.
        return TextIOWrapper(BytesIO(data), detect_encoding(data)).read()
    except UnicodeError:
        raise AttribError(f"{path}: not UTF-8 text. Save it again as UTF-8.") from None


def line_of(item: yaml.Node | yaml.Event) -> int:
    return item.start_mark.line + 1 if item.start_mark else 1


def error_at(name: str, node: yaml.Node | yaml.Event, cause: str) -> AttribError:
    """The cause may quote text that has line breaks in it."""
    return AttribError(f"{name}, line {line_of(node)}: {' '.join(cause.splitlines())}")


def compose(source: str, name: str) -> yaml.MappingNode:
    """Parse a file that holds one mapping, refusing duplicate keys and anything past the limits."""
    if len(source) > MAX_BYTES:
        raise _too_large(name)
    if control := yaml.reader.Reader.NON_PRINTABLE.search(source):
        line = source.count("\n", 0, control.start()) + 1
        raise AttribError(f"{name}, line {line}: holds the control character U+{ord(control[0]):04X}. Delete it.")
    try:
        _vet(source, name)
        root = yaml.compose(source, _Loader)
    except yaml.MarkedYAMLError as error:
        raise _invalid(source, name, error) from None
    if root is None:
        raise AttribError(f"{name}: the file is empty, or holds only comments.")
    if not isinstance(root, yaml.MappingNode):
        raise AttribError(f"{name}, line 1: expected lines of the form 'key: value'.")
    return root


def plain(node: yaml.Node) -> Any:
    """A node as dicts, lists and strings."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: plain(value) for key, value in node.value}
    return [plain(item) for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def _too_large(name: str) -> AttribError:
    return AttribError(f"{name}: larger than the limit of {MAX_BYTES:,} bytes for a YAML file.")


def _invalid(source: str, name: str, error: yaml.MarkedYAMLError) -> AttribError:
    line = error.problem_mark.line if error.problem_mark else 0
    begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
    rows = "\n".join(source.split("\n")[max(line - 1, 0) : line + 1])  # a fault may show only on the next line
    if _ODD_SPACE.search(rows):
        advice = "Write plain spaces, not tabs or no-break spaces, to indent and after ':' and '-'."
    elif "```" in rows:
        advice = "Delete the lines of ``` around the text."
    else:
        advice = f"Check the indentation and the brackets. {_QUOTE}"
    return AttribError(f"{name}, line {line + 1}: not valid YAML: {error.problem}{begun}. {advice}")


@dataclass
class _Open:
    """A list or mapping whose end has not been read yet."""

    start: yaml.CollectionStartEvent
    nodes_before: int
    height: int = 1
    items: int = 0
    keys: dict[str, int] = field(default_factory=dict)


def _vet(source: str, name: str) -> None:
    """Read the events alone, and stop at the first fault: composing recurses, and builds the whole file."""
    stack: list[_Open] = []
    anchors: dict[str | None, tuple[int, int]] = {}  # the nodes and the height of each
    nodes = height = 0
    for event in yaml.parse(source, _Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            done = stack.pop()
            height = done.height
            anchors[done.start.anchor] = nodes - done.nodes_before, height
        elif isinstance(event, yaml.NodeEvent):
            if stack:
                _vet_item(stack[-1], event, name)
            size, height = 1, 0
            if isinstance(event, yaml.CollectionStartEvent):
                stack.append(_Open(event, nodes))
            elif not isinstance(event, yaml.AliasEvent):
                anchors[event.anchor] = size, height
            elif event.anchor in anchors:
                size, height = anchors[event.anchor]
            else:
                raise error_at(name, event, f"'*{event.anchor}' is an alias of nothing above it. {_QUOTE}")
            nodes += size
            if nodes > MAX_NODES:
                raise error_at(name, event, f"expands to more than {MAX_NODES:,} values.")
            if len(stack) + height > MAX_DEPTH:
                raise error_at(name, event, f"nested more than {MAX_DEPTH} levels deep.")
        if height and stack:
            stack[-1].height = max(stack[-1].height, height + 1)


def _vet_item(parent: _Open, event: yaml.NodeEvent, name: str) -> None:
    tag = getattr(event, "tag", None)
    if tag and not tag.startswith("tag:yaml.org,"):
        raise error_at(name, event, f"YAML reads '{tag}' as a tag and drops it. {_QUOTE}")
    parent.items += 1
    if isinstance(parent.start, yaml.MappingStartEvent) and parent.items % 2:
        if not isinstance(event, yaml.ScalarEvent):
            raise error_at(name, event, "a key must be plain text.")
        if event.value in parent.keys:
            raise error_at(name, event, f"duplicate key '{event.value}', first on line {parent.keys[event.value]}.")
        parent.keys[event.value] = line_of(event)

"""Reads users' YAML as nodes: every scalar stays text (`no`, `on`, `10`) and knows its line."""

from pathlib import Path
from typing import Any

import yaml

from attrib.errors import AttribError

MAX_BYTES = 10_000_000
MAX_DEPTH = 40
MAX_NODES = 1_000_000  # counted with aliases expanded

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def read_source(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise AttribError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes for a YAML file.")
        return path.read_text("utf-8-sig")
    except UnicodeDecodeError:
        raise AttribError(f"{path}: not UTF-8 text. Save it again as UTF-8.") from None
    except OSError as error:
        raise AttribError(f"{path}: {error.strerror}.") from None


def error_at(name: str, node: yaml.Node, cause: str) -> AttribError:
    return AttribError(f"{name}, line {node.start_mark.line + 1}: {cause}")


def compose(source: str, name: str) -> yaml.MappingNode:
    """Parse a file that holds one mapping, refusing duplicate keys and anything past the limits."""
    try:
        _check_depth(source, name)
        root = yaml.compose(source, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = f" ({error.context} from line {error.context_mark.line + 1})" if error.context_mark else ""
        raise AttribError(f"{name}, line {line}: not valid YAML: {error.problem}{begun}.") from None
    except yaml.YAMLError:
        raise AttribError(f"{name}: not valid YAML: it holds control characters. Save it again as UTF-8.") from None
    if not isinstance(root, yaml.MappingNode):
        raise AttribError(f"{name}, line 1: expected lines of the form 'key: value'.")
    _check_size(root, name, {}, 0)
    return root


def plain(node: yaml.Node) -> Any:
    """A node as dicts, lists and strings."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: plain(value) for key, value in node.value}
    return [plain(item) for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def _check_depth(source: str, name: str) -> None:
    """Run before composing, which recurses."""
    depth = 0
    for event in yaml.parse(source, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise AttribError(f"{name}: nested more than {MAX_DEPTH} levels deep.")


def _check_size(node: yaml.Node, name: str, sizes: dict[int, int], depth: int) -> int:
    if isinstance(node, yaml.ScalarNode):
        return 1
    if depth > MAX_DEPTH:
        raise error_at(name, node, f"aliases nest more than {MAX_DEPTH} levels deep.")
    if id(node) not in sizes:
        children = node.value
        if isinstance(node, yaml.MappingNode):
            _check_keys(node, name)
            children = [value for _, value in node.value]
        sizes[id(node)] = 1 + sum(_check_size(child, name, sizes, depth + 1) for child in children)
    if sizes[id(node)] > MAX_NODES:
        raise error_at(name, node, f"expands to more than {MAX_NODES:,} values.")
    return sizes[id(node)]


def _check_keys(node: yaml.MappingNode, name: str) -> None:
    seen = set()
    for key, _ in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise error_at(name, key, "a key must be plain text.")
        if key.value in seen:
            raise error_at(name, key, f"duplicate key '{key.value}'.")
        seen.add(key.value)
